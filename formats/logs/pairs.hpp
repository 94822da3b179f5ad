#pragma once

#include <optional>
#include <string_view>

#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// A row per line, where every line holds pairs such as "n=100 time=1.5 s", as ReFrame 3's logs do. Else empty.
[[nodiscard]] std::optional<Sheet> pairs_sheet(std::string_view text, const Source& source);

}  // namespace scalescout::formats
