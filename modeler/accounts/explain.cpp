#include "modeler/accounts/explain.hpp"

#include <utility>

#include "modeler/accounts/account.hpp"
#include "modeler/accounts/disturbance.hpp"
#include "modeler/search/formulas.hpp"

namespace scalescout::modeler {
namespace {

/// The first round's formula was drawn by the disturbed points, so among many points a second may judge better.
constexpr std::size_t least_points_for_second_round = 24;

Explanation weigh_accounts(const Observations& observations) {
    auto explanation = weigh_formulas(observations);
    if (explanation.leaders.empty()) {
        return explanation;
    }
    const auto formula = explanation.leaders.front();
    for (const auto& account : {regimes_account, knee_account}) {
        if (account.applies(observations, formula)) {
            explanation = blend(std::move(explanation), account.fit(observations, formula));
        }
    }
    return explanation;
}

}  // namespace

Explanation explain(const Observations& observations) {
    auto explanation = weigh_accounts(observations);
    std::vector<std::size_t> set_aside;
    for (int round = 0;
         round < (observations.size() < least_points_for_second_round ? 1 : 2) && !explanation.leaders.empty();
         ++round) {
        const auto disturbance = find_disturbance(explanation.leaders, observations);
        if (disturbance.set_aside.empty() || disturbance.set_aside == std::exchange(set_aside, disturbance.set_aside)) {
            break;
        }
        auto rest = weigh_accounts(observations.subset(disturbance.kept));
        rest.log_evidence += disturbance.log_evidence;
        for (const auto point : disturbance.set_aside) {
            rest.set_aside.push_back(observations.points[point]);
        }
        explanation = blend(std::move(explanation), std::move(rest));
    }
    return explanation;
}

}  // namespace scalescout::modeler
