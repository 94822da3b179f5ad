#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "api/command.hpp"
#include "study/job_table.hpp"

namespace scalescout::api {

/// `options`, followed by --jobs, --risk and --cores.
[[nodiscard]] std::vector<Option> with_jobs_options(std::vector<Option> options);

/// Empty without --jobs. Throws InputError on a bad table, and on flags that do not go with it. Call it before the
/// work.
[[nodiscard]] std::optional<JobTable> read_job_table(const Arguments& arguments, const Measurements& measurements);

/// What to request for the jobs.
[[nodiscard]] Result answer_jobs(const Arguments& arguments, JobTable table, const std::shared_ptr<Input>& input);

}  // namespace scalescout::api
