#pragma once

#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// Takes regions and parameters from the names of Google Benchmark, gives times in seconds, and drops aggregates.
[[nodiscard]] Sheet parse_benchmark_names(const Sheet& sheet, Source& source);

}  // namespace scalescout::formats
