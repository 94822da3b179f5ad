#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "answers/culprits/causes.hpp"
#include "answers/culprits/flames.hpp"
#include "answers/culprits/options.hpp"

namespace scalescout {

class Losses;

/// A call path, or a function with all its paths, that loses time of its own.
struct Culprit {
    std::string region;
    /// For a function: the paths that lose the time, the worst first.
    std::vector<std::string> paths;
    /// In a profiler's paths: the user's function that calls it, with its place as `frame_of` reads it.
    std::string caller;
    /// The time beyond the ideal at the target.
    double lost = 0;
    double low = 0;
    double high = 0;
    /// `lost` over the time of the whole run there.
    double share = 0;
    /// Its part of the largest run.
    double measured_share = 0;
    /// Where it first takes longer than all that is not listed. Empty if that is before the largest run, or beyond the
    /// target.
    Point takes_over;
    /// That it scales worse than the ideal.
    double probability = 0;
    /// Whether it matters only if its growth goes on, which its model doubts.
    bool may_fade = false;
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
    /// The largest run, and the call tree there and at the target.
    Point largest;
    std::vector<Flame> flames;
};

/// Makes one entry of the paths that lose time for one reason, and lists those that matter. `series` are those of
/// `losses`, which has a line.
[[nodiscard]] CulpritList list_culprits(const Losses& losses, const Measurements& measured,
                                        std::span<const std::size_t> series, const CulpritOptions& options);

}  // namespace scalescout
