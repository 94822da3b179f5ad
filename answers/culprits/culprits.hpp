#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "answers/culprits/listing.hpp"
#include "answers/culprits/options.hpp"

namespace scalescout {

struct Culprits {
    CulpritOptions options;
    std::vector<std::string> parameters;
    std::string unit;
    std::vector<CulpritList> lists;
    std::vector<std::string> warnings;
};

/// The regions that scale worse than the ideal and matter at the target. At most one in ten is expected to be
/// innocent. Throws InputError if there is no time, or no runs differ in the parameter alone.
[[nodiscard]] Culprits find_culprits(const Measurements& measured, CulpritOptions options,
                                     const FittedModels& fitted = {});

/// The same for a user who did not ask. Given `weak`, it is along the `named` parameter. Otherwise it is along one that
/// counts cores, the named one if it does, and as weak scaling unless the run gets faster.
/// A profiler's paths are searched along a size too. There are no lists unless there are several regions and the target
/// lies beyond them.
[[nodiscard]] Culprits find_culprits_unasked(const Measurements& measured, CulpritOptions options,
                                             std::optional<std::size_t> named, std::optional<bool> weak,
                                             const FittedModels& fitted = {});

}  // namespace scalescout
