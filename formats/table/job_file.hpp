#pragma once

#include <scalescout/measurements.hpp>
#include <scalescout/read_options.hpp>

#include <filesystem>

#include "study/job_table.hpp"

namespace scalescout::formats {

/// Reads a table with a column for each parameter that varies in `measured`. Of `options`, the decimal mark and the
/// encoding count. Throws InputError with the file and line.
[[nodiscard]] JobTable read_jobs(const std::filesystem::path& path, const Measurements& measured,
                                 const ReadOptions& options = {});

}  // namespace scalescout::formats
