#pragma once

#include <scalescout/measurements.hpp>

#include <filesystem>

#include "study/job_table.hpp"

namespace scalescout::formats {

/// Reads a table with a column for each parameter that varies in `measured`. `decimal` is as in `ReadOptions`. Throws
/// InputError with the file and line.
[[nodiscard]] JobTable read_jobs(const std::filesystem::path& path, const Measurements& measured, char decimal = 0);

}  // namespace scalescout::formats
