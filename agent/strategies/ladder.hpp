#pragma once

#include "agent/strategies/run_by_run.hpp"

namespace scalescout::agent {

/// What a sensible person does: climbs `Grid::ladder`, each point once, until the budget ends. Then the points beside
/// it, and then all again.
class Ladder final : public RunByRun {
public:
    [[nodiscard]] std::optional<std::size_t> choose(const Round& round) const override;
};

/// The offer that the ladder takes next, allowed or not.
[[nodiscard]] std::size_t next_rung(const Round& round);

/// How the other rules open a study: the lowest rung alone, or a few where few rounds are left to climb in.
[[nodiscard]] std::optional<std::size_t> opening_rung(const Round& round);

/// A cost may explode where no run has been. So a leap may be one step, and `boldness` more for each that the runs
/// span.
[[nodiscard]] inline bool leaps_too_far(const Round& round, std::size_t offer, double boldness) {
    return round.leap(round.offer(offer).steps) > 1 + (boldness * round.steps_spanned());
}

}  // namespace scalescout::agent
