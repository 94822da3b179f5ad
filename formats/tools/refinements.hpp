#pragma once

#include "formats/table/sheet.hpp"

/// What the rules of `known_tools` cannot say. Each takes the sheet that those rules give.
namespace scalescout::formats {

inline constexpr Hint varying_parameter{Role::parameter, true};

/// The parameters that a row has values for.
[[nodiscard]] Labels parameters_in(const Sheet& sheet, std::size_t row);

/// hyperfine stores commands with their values filled in. Puts "{name}" back, so that each is one region.
[[nodiscard]] Sheet restore_commands(const Sheet& sheet, Source& source);

/// pytest: "test_sort[quick-10]" is the region "test_sort". Values that are objects get their ids.
[[nodiscard]] Sheet split_test_names(const Sheet& sheet, Source& source);

/// JMH: "B.sort:gc.count" is the metric "gc.count" of the region "B.sort".
[[nodiscard]] Sheet split_jmh_labels(const Sheet& sheet, Source& source);

/// "sort/quick/100" is the region "sort/quick" at the value 100, and "find size=8" the region "find" at size=8.
[[nodiscard]] Sheet split_criterion_ids(const Sheet& sheet, Source& source);

/// BenchmarkDotNet: "N=100&Kind=fast" gives two parameters, and "B.Scan: Job [N=100]" a job.
[[nodiscard]] Sheet split_dotnet_parameters(const Sheet& sheet, Source& source);

/// Nextflow: "align (s1)" is the region "align" with the tag "s1". Bare times are in ms, and a MB is a MiB.
[[nodiscard]] Sheet split_task_names(const Sheet& sheet, Source& source);

/// "Stream %nodes=4 /ab12 @system" is the region "Stream" at nodes=4. A run that only missed its reference is good.
[[nodiscard]] Sheet split_reframe_names(const Sheet& sheet, Source& source);

/// nvbench: an axis that holds numbers in one benchmark is a parameter there, even if it holds words in another.
[[nodiscard]] Sheet split_mixed_axes(const Sheet& sheet, Source& source);

}  // namespace scalescout::formats
