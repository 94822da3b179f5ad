#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "formats/profiles/profile.hpp"
#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// Text in no known format.
struct UnknownText {
    std::string text;
};

/// Extra-P's formats and Cube's give measurements, and a profiler's file a profile; all others give a table.
using Content = std::variant<Measurements, Sheet, Profile, UnknownText>;

/// Tells a file's format from its bytes, and reads it.
[[nodiscard]] Content read_content(std::string bytes, Source& source);

/// Unpacked if need be, decoded, and without the colours of a terminal.
[[nodiscard]] std::string text_of_log(std::string bytes, const Source& source);

[[nodiscard]] bool has_hdf5_mark(std::string_view bytes);

}  // namespace scalescout::formats
