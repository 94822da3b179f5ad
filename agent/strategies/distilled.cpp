#include "agent/strategies/distilled.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <tuple>

#include "agent/strategies/ladder.hpp"

namespace scalescout::agent {

std::size_t Distilled::next_run(const Round& round) const {
    enum class Move : std::uint8_t { scout, leap, fill, gamble, beside, last_resort };
    const auto move_to = [&](std::size_t index) {
        const auto& offer = round.offer(index);
        const int skipped = std::max(round.leap(offer.steps) - 1, 0);
        const double share = std::ldexp(offer.whole.cost, skipped) / round.left().cost;
        if (round.marks() && (offer.limit < 1 || offer.glimpse.mark_margin < 0)) {
            return Move::last_resort;
        }
        if (offer.repetitions > 0 || offer.rung >= static_cast<double>(round.grid().ladder().size())) {
            return Move::beside;
        }
        if (offer.distance >= round.nearest()) {
            return share <= 1 ? Move::fill : Move::beside;
        }
        if (share <= rule_.leap_share && !leaps_too_far(round, index, 1)) {
            return share <= rule_.scout_share && round.rounds_left() > 1 ? Move::scout : Move::leap;
        }
        if (round.marks()) {
            return Move::leap;
        }
        return skipped == 0 ? Move::gamble : Move::beside;
    };
    return std::ranges::min(round.allowed(), {}, [&](std::size_t index) {
        const auto& offer = round.offer(index);
        const auto move = move_to(index);
        return std::tuple(move, offer.repetitions, move >= Move::beside ? offer.rung : offer.distance);
    });
}

std::optional<std::size_t> Distilled::choose(const Round& round) const {
    if (!round.costs().has_timings()) {
        return opening_rung(round);
    }
    const bool ends = round.precise_enough() || (round.rounds_left() > 1 && round.picked().runs > 0);
    return ends ? std::nullopt : std::optional{next_run(round)};
}

}  // namespace scalescout::agent
