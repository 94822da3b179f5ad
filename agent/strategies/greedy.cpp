#include "agent/strategies/greedy.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "agent/strategies/ladder.hpp"
#include "modeler/numeric/distributions.hpp"

namespace scalescout::agent {

std::optional<std::size_t> Greedy::choose(const Round& round) const {
    if (!round.costs().has_timings()) {
        return opening_rung(round);
    }
    const bool paced = round.cost_pace() >= settings_.cost_pace || round.run_pace() >= settings_.run_pace;
    if (round.precise_enough() || (paced && round.rounds_left() > 1)) {
        return std::nullopt;
    }
    return std::ranges::max(round.allowed(), {}, [&](std::size_t index) {
        const auto& offer = round.offer(index);
        const double worth = -std::log1p(-offer.model_gain) - (settings_.cost_model * std::log1p(-offer.cost_gain));
        const double cost =
            (offer.cost * std::exp(settings_.caution * offer.doubt) / round.allowance()) + settings_.price;
        const double fit = round.fit_score(index);
        return std::tuple(!leaps_too_far(round, index, settings_.boldness), fit >= 0,
                          modeler::normal_below(fit) * worth / cost);
    });
}

}  // namespace scalescout::agent
