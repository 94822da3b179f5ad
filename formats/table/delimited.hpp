#pragma once

#include <optional>
#include <string>

#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// The table in decoded text, without titles, comments, empty rows and repeated headers. The sheet takes the text
/// over. Empty if the text is no table, or a log with a table in it.
[[nodiscard]] std::optional<Sheet> split_sheet(std::string& text, Source& source);

}  // namespace scalescout::formats
