#pragma once

#include <vector>

#include "formats/table/column.hpp"

namespace scalescout::formats {

/// Gives every column its role, from the options, the format's hints or `role_rules`, and says what it assumed. Where
/// that is unclear, throws InputError with the flags for each likely reading.
void assign_roles(std::vector<Column>& columns, const Sheet& sheet, Source& source);

}  // namespace scalescout::formats
