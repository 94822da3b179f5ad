#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/files/source.hpp"
#include "formats/json/json.hpp"

namespace scalescout::formats {

[[nodiscard]] bool is_extrap_text(std::string_view text);
[[nodiscard]] Measurements read_extrap_text(std::string_view text, Source& source);

/// Extra-P's JSON, JSON Lines or TaLPas. Other JSON is left in `documents`.
[[nodiscard]] std::optional<Measurements> read_extrap_records(std::string text, Source& source,
                                                              std::vector<Json>& documents);
/// In either layout.
[[nodiscard]] Measurements read_extrap_json(const Json& document, Source& source);

[[nodiscard]] Measurements read_experiment(std::string_view bytes, Source& source);

[[nodiscard]] bool is_extrap3(std::string_view bytes);
[[nodiscard]] Measurements read_extrap3(std::string_view bytes, Source& source);

/// Takes the first 512 bytes.
[[nodiscard]] bool is_tar(std::string_view start);
/// Folders of runs, folders of one run, or profiles.
[[nodiscard]] Measurements read_cube(std::span<const std::filesystem::path> paths, Source& source);
[[nodiscard]] Measurements read_cube_bytes(std::string bytes, Source& source);

}  // namespace scalescout::formats
