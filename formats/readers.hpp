#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/files/source.hpp"
#include "formats/json/json.hpp"

namespace scalescout::formats {

/// Unlike the others, applies `source.options` itself, as they may name any column.
[[nodiscard]] Measurements read_csv(std::string text, Source& source);

[[nodiscard]] bool is_extrap_text(std::string_view text);
[[nodiscard]] Measurements read_extrap_text(std::string_view text, Source& source);

/// Any of the formats that are JSON or close to it.
[[nodiscard]] Measurements read_json(std::string text, Source& source);
/// In either layout.
[[nodiscard]] Measurements read_extrap_json(const Json& document, Source& source);
[[nodiscard]] Measurements read_google_benchmark(const Json& document, Source& source);
[[nodiscard]] Measurements read_hyperfine(const Json& document, Source& source);

[[nodiscard]] Measurements read_experiment(std::string_view bytes, Source& source);

[[nodiscard]] bool is_extrap3(std::string_view bytes);
[[nodiscard]] Measurements read_extrap3(std::string_view bytes, Source& source);

/// Takes the first 512 bytes.
[[nodiscard]] bool is_tar(std::string_view start);
/// A folder of runs, the folder of one run, or one profile.
[[nodiscard]] Measurements read_cube(const std::filesystem::path& path, Source& source);
[[nodiscard]] Measurements read_cube_bytes(std::string bytes, Source& source);

}  // namespace scalescout::formats
