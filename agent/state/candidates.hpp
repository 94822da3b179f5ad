#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "agent/state/grid.hpp"
#include "study/ledger.hpp"

namespace scalescout::agent {

/// No run is planned that has less of a chance to give a value or marks.
inline constexpr double least_chance_of_value = 1.0 / 3;

/// Whether a run is likely to give a value, judged by the outcomes near it.
class Reliability {
public:
    /// Where the strategy `stops_runs`, a timeout is a stop before the first mark, and shows nothing wrong with a
    /// point.
    Reliability(const Study& study, const Ledger& ledger, bool stops_runs = false);

    [[nodiscard]] double chance(std::size_t candidate, const Steps& steps) const;
    /// While no run has given a value, none is tried twice, nor is one that a timeout shows to be too slow.
    [[nodiscard]] bool is_worth_trying(std::size_t candidate, const Steps& steps) const;

private:
    struct Outcomes {
        std::size_t candidate;
        Steps steps;
        Tally tally;
        /// Whether a larger point has worked, so that failures here are not for being too large.
        bool is_passed = false;
    };

    const Study& study_;
    /// Empty while nothing has failed.
    std::vector<Outcomes> outcomes_;
};

/// The candidates that the limits, the pending runs and the failures leave open, rising. Of a large study, the ladder
/// and a seeded sample that favours the target's line and the edges of the grid, where the most telling runs lie.
[[nodiscard]] std::vector<std::size_t> open_candidates(const Study& study, const Grid& grid, const Ledger& ledger,
                                                       const Reliability& reliability, std::uint64_t seed);

/// Why a study that has no value yet can go no further.
[[nodiscard]] std::string why_no_opening(const Ledger& ledger);

}  // namespace scalescout::agent
