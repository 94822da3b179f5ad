#include "agent/strategies/ladder.hpp"

#include <algorithm>

namespace scalescout::agent {
namespace {

/// A rule that leaps needs this many rounds, after the first, to learn the costs on its way.
constexpr int rounds_to_climb = 4;

std::optional<std::size_t> if_allowed(const Round& round, std::size_t offer) {
    return std::ranges::binary_search(round.allowed(), offer) ? std::optional{offer} : std::nullopt;
}

}  // namespace

std::size_t next_rung(const Round& round) {
    const auto& offers = round.offers();
    const auto turn = [](const Offer& offer) { return std::pair(offer.repetitions, offer.rung); };
    return std::ranges::min_element(offers, {}, turn) - offers.begin();
}

std::optional<std::size_t> opening_rung(const Round& round) {
    if (round.picked().runs == 0) {
        return std::ranges::min(round.allowed(), {}, [&](std::size_t offer) { return round.offer(offer).rung; });
    }
    const bool enough = round.rounds_left() > 1 && round.picked().runs + round.rounds_left() > rounds_to_climb + 1;
    return enough ? std::nullopt : if_allowed(round, next_rung(round));
}

std::optional<std::size_t> Ladder::choose(const Round& round) const {
    if (!round.costs().has_timings()) {
        return opening_rung(round);
    }
    const auto next = next_rung(round);
    // The rungs are the same however they fall into rounds, but a round that ends in time learns their costs.
    const bool enough = round.fit_score(next) < 1 || round.cost_pace() >= 1 || round.run_pace() >= 1;
    const bool waits = round.rounds_left() > 1 && round.picked().runs > 0 && enough;
    return waits || round.precise_enough() ? std::nullopt : if_allowed(round, next);
}

}  // namespace scalescout::agent
