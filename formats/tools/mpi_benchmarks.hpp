#pragma once

#include <optional>
#include <string_view>

#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// The tables in the output of the OSU micro-benchmarks or of Intel's MPI Benchmarks; empty for other text.
[[nodiscard]] std::optional<Sheet> mpi_benchmark_sheet(std::string_view text, const Source& source);

}  // namespace scalescout::formats
