#pragma once

#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// Settles numbers, units, roles and statuses for any table, and applies `source.options`.
[[nodiscard]] Measurements read_rows(const Sheet& sheet, Source& source);

}  // namespace scalescout::formats
