#include "agent/strategies/largest.hpp"

#include <algorithm>
#include <tuple>

#include "agent/strategies/ladder.hpp"

namespace scalescout::agent {
namespace {

/// From trials on replays of real series. Of the budget that is left, what one run may take; and as in `leaps_too_far`.
constexpr double largest_share = 0.7;
constexpr double largest_boldness = 0.3;

}  // namespace

std::optional<std::size_t> Largest::choose(const Round& round) const {
    if (!round.costs().has_timings()) {
        return opening_rung(round);
    }
    if (round.precise_enough() || (round.rounds_left() > 1 && round.picked().runs > 0)) {
        return std::nullopt;
    }
    return std::ranges::min(round.allowed(), {}, [&](std::size_t index) {
        const auto& offer = round.offer(index);
        const double excess = offer.whole.cost / round.left().cost;
        return std::tuple(leaps_too_far(round, index, largest_boldness), std::max(excess, largest_share),
                          offer.repetitions, offer.distance + round.grid().off_line(offer.steps));
    });
}

}  // namespace scalescout::agent
