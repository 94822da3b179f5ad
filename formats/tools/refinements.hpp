#pragma once

#include "formats/table/sheet.hpp"

/// What the rules of `known_tools` cannot say. Each takes the sheet that those rules give.
namespace scalescout::formats {

/// hyperfine stores commands with their values filled in. Puts "{name}" back, so that each is one region.
[[nodiscard]] Sheet restore_commands(const Sheet& sheet, Source& source);

/// pytest: "test_sort[quick-10]" is the region "test_sort". Values that are objects get their ids.
[[nodiscard]] Sheet split_test_names(const Sheet& sheet, Source& source);

/// "sort/quick/100" is the region "sort/quick" at the value 100.
[[nodiscard]] Sheet split_criterion_ids(const Sheet& sheet, Source& source);

/// "Stream %nodes=4 /ab12 @system" is the region "Stream" at nodes=4.
[[nodiscard]] Sheet split_reframe_names(const Sheet& sheet, Source& source);

/// sacct: a row per job, with the peak memory of its steps. Where a job's steps differ in size, each is a run.
[[nodiscard]] Sheet merge_job_steps(const Sheet& sheet, Source& source);

/// nvbench: an axis that holds numbers in one benchmark is a parameter there, even if it holds words in another.
[[nodiscard]] Sheet split_mixed_axes(const Sheet& sheet, Source& source);

}  // namespace scalescout::formats
