#pragma once

#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// A row per job, with its GPUs, the peak memory of its steps, and whether one of them failed. Where a job's steps
/// differ in size, each is a run. Takes the sheet that the rules of `known_tools` give.
[[nodiscard]] Sheet merge_job_steps(const Sheet& sheet, Source& source);

}  // namespace scalescout::formats
