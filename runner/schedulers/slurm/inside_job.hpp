#pragma once

#include <memory>

#include "runner/runs/job.hpp"

namespace scalescout::runner {

/// The Slurm job that this process is the script of.
[[nodiscard]] std::unique_ptr<Job> own_slurm_job();

}  // namespace scalescout::runner
