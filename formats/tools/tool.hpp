#pragma once

#include <optional>
#include <span>

#include "formats/json/json.hpp"
#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// The table in a known tool's JSON, with the names and roles that its rules give; empty for other JSON.
[[nodiscard]] std::optional<Sheet> tool_sheet(std::span<const Json> documents, Source& source);

/// The same for a delimited file, which is left as it is if no known tool wrote it.
void apply_tool_rules(Sheet& sheet, Source& source);

}  // namespace scalescout::formats
