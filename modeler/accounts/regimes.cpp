#include "modeler/accounts/regimes.hpp"

#include <algorithm>

#include "modeler/accounts/account.hpp"
#include "modeler/accounts/segmentation.hpp"
#include "modeler/search/formulas.hpp"
#include "modeler/search/misfit.hpp"

namespace scalescout::modeler {
namespace {

/// The prior probability of each change, wherever it lies. A judgement.
constexpr double change_prior = 0.15;

// Three terms in one parameter can mimic a change.
bool may_have_regimes(const Observations& observations, const Component& formula) {
    return misfits(formula, observations) || (observations.varied.size() == 1 && formula.hypothesis.term_count > 2);
}

Explanation fit_regimes(const Observations& observations, const Component& formula) {
    const auto changes = find_changes(observations, formula);
    if (changes.borders.empty()) {
        return {};
    }
    auto account = explain_in_regimes(observations, changes.parameter, changes.borders);
    const auto places =
        static_cast<double>(observations.axes[changes.parameter].values.size() + 1 - (2 * shortest_regime));
    account.log_evidence += static_cast<double>(changes.borders.size()) * std::log(change_prior / places);
    return account;
}

}  // namespace

const Account regimes_account{may_have_regimes, fit_regimes};

// The regimes are independent, so the evidence is the product of theirs.
Explanation explain_in_regimes(const Observations& observations, std::size_t parameter,
                               std::span<const double> borders) {
    const double greatest = observations.axes[parameter].values.back();
    Explanation whole{.log_evidence = 0};
    double after = -INFINITY;
    for (std::size_t index = 0; after < greatest; ++index) {
        const double last = index < borders.size() && borders[index] < greatest ? borders[index] : INFINITY;
        std::vector<std::size_t> kept;
        for (std::size_t point = 0; point < observations.size(); ++point) {
            if (const double value = observations.value(parameter, point); value > after && value <= last) {
                kept.push_back(point);
            }
        }
        if (kept.empty()) {
            continue;
        }
        auto part = weigh_formulas(observations.subset(kept));
        if (part.leaders.empty()) {
            return {};
        }
        whole.log_evidence += part.log_evidence;
        whole.components.reserve(whole.components.size() + part.components.size());
        for (auto& component : part.components) {
            whole.components.emplace_back(std::move(component)).stretch = {parameter, after, last};
        }
        whole.leaders.emplace_back(part.leaders.front()).stretch = {parameter, after, last};
        after = last;
    }
    return whole;
}

}  // namespace scalescout::modeler
