#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/profiles/profile_set.hpp"
#include "runner/runs/run_folder.hpp"

namespace scalescout::runner {

/// The word of a command that stands for the profiler.
inline constexpr std::string_view profiler_mark = "{profile}";

/// Short runs need many samples a second, and long ones would fill the disk with them. `budget` is in seconds.
[[nodiscard]] double sample_period_for(std::optional<double> budget);

/// The words of an order's step "profile", with its profiler in place of the mark. Each process that they start leaves
/// its profile in the run's folder. Throws InputError if the profiler cannot run that program.
[[nodiscard]] std::vector<std::string> profiled_words(const Order& order, const Step& step, const RunFolder& folder);

/// Throws InputError, with the remedy, for what would leave a run without a useful profile. The tool itself is tried
/// only if the run will be on this machine.
void require_profiler(const Order& order, const RunFolder& folder, bool runs_here);

/// Gives the values of a finished run's profiles. Throws InputError if there are none, or if one is faulty.
void read_profiles(const RunFolder& folder, const formats::RankProfiles::Take& take);

}  // namespace scalescout::runner
