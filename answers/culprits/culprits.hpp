#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <string>
#include <vector>

#include "answers/culprits/causes.hpp"
#include "answers/culprits/options.hpp"

namespace scalescout {

/// A call path, or a function with all its paths, that loses time of its own.
struct Culprit {
    std::string region;
    /// For a function: the paths that lose the time, the worst first.
    std::vector<std::string> paths;
    /// The time beyond the ideal at the target.
    double lost = 0;
    double low = 0;
    double high = 0;
    /// `lost` over the time of the whole run there.
    double share = 0;
    /// That it scales worse than the ideal.
    double probability = 0;
    Cause cause;
    /// For a suspect: the smallest run that would settle it.
    Point next_run;
};

/// Of one set of categories.
struct CulpritList {
    Labels categories;
    /// The worst first.
    std::vector<Culprit> culprits;
    /// Regions that may matter: it is in doubt whether they lose time, or how much.
    std::vector<Culprit> suspects;
    /// The culprits beyond the end of the list.
    std::size_t omitted = 0;
    /// The whole run at the target, the time that it loses, and the share of that which `culprits` lose.
    double total = 0;
    double lost = 0;
    double explained = 0;
};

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
/// There are no lists unless the measurements are a profile and the target lies beyond them.
[[nodiscard]] Culprits find_culprits_unasked(const Measurements& measured, const Point& target,
                                             std::optional<std::size_t> named, std::optional<bool> weak, double level,
                                             const FittedModels& fitted);

}  // namespace scalescout
