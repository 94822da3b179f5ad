#pragma once

#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "report/answers/answers.hpp"

namespace scalescout::cli {

/// `options`, followed by --jobs, --risk and --cores.
[[nodiscard]] std::vector<Option> with_jobs_options(std::vector<Option> options);

/// Empty without --jobs. Throws InputError on a bad table, and on flags that do not go with it. Call it before the
/// work.
[[nodiscard]] std::optional<JobTable> read_job_table(const Arguments& arguments, const Measurements& measurements);

/// Prints what to request for the jobs, and the warnings that `evidence` lacks.
void show_jobs(const Arguments& arguments, JobTable table, const report::Evidence& evidence);

}  // namespace scalescout::cli
