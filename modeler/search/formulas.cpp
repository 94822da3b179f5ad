#include "modeler/search/formulas.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "modeler/search/misfit.hpp"
#include "modeler/search/refit.hpp"
#include "modeler/search/search.hpp"
#include "modeler/search/structures.hpp"
#include "modeler/search/subsets.hpp"

namespace scalescout::modeler {
namespace {

constexpr int most_widenings = 4;
/// Where a step leaves more than this share of the misfit, no formula is true, and further steps predict no better.
constexpr double telling_gain = 0.6;
/// On a line, the subsets hold the longer formulas that can be told apart above this misfit.
constexpr double widened_misfit_on_line = 0.02;
/// The searches see a sample of the points, so that their time does not grow with them.
constexpr std::size_t most_searched_points = 640;
constexpr std::size_t most_subset_points = 96;
/// A formula that is further from single runs than this is not exact, and no neighbour of it is.
constexpr double nearly_exact = 0.003;
/// A point's error counts as growing by this share for each factor of e below the largest values.
constexpr double fading = 0.35;

bool misfits(const Fitted& formula, const Observations& observations) {
    return misfits(residuals_of(formula.values(observations), observations), formula.hypothesis.term_count,
                   observations);
}

/// Whether a line ends more steeply than a square.
bool ends_steeply(const Observations& line) {
    const auto last = line.size() - 1;
    return line.positive && last > 1 &&
           std::log(line.means[last] / line.means[last - 1]) >
               2 * (line.coordinate(line.varied[0], last) - line.coordinate(line.varied[0], last - 1));
}

struct Searched {
    std::optional<Fitted> leader;
    std::vector<Finalist> finalists;
};

Searched search_with(const Observations& observations, double expected_noise, std::size_t count) {
    const auto likelihood = independent_errors(observations, expected_noise);
    Search search(observations, likelihood);
    const auto leader = [&]() -> std::optional<Fitted> {
        const auto best = search.finalists(1);
        return best.empty()
                   ? std::nullopt
                   : refit(best[0].hypothesis, best[0].log_mass - best[0].log_evidence, observations, likelihood);
    };
    const bool is_line = observations.varied.size() == 1;
    if (is_line && ends_steeply(observations)) {
        search.try_steep_factors();
    }
    auto best = leader();
    double limit = is_line && expected_noise > 0 ? widened_misfit_on_line : INFINITY;
    for (int step = 0; step < most_widenings && best && best->misfit <= limit && misfits(*best, observations); ++step) {
        limit = telling_gain * best->misfit;
        search.widen();
        best = leader();
    }
    if (search.prune()) {
        best = leader();
    }
    return {best, count > 1 ? search.finalists(count) : std::vector<Finalist>{}};
}

Observations sampled(const Observations& observations, std::size_t most) {
    return observations.size() > most ? observations.subset(observations.sample(most)) : observations;
}

/// Whether it has each power that the user assumes, and no other factor in those parameters.
bool meets_assumptions(const Hypothesis& hypothesis, const Observations& observations) {
    return std::ranges::all_of(observations.varied, [&](std::size_t parameter) {
        const auto power = observations.axes[parameter].assumed_power;
        const auto differs = [&](const Slot& slot) { return slot.axis == parameter && slot.shape() != Shape{*power}; };
        return !power ||
               (hypothesis.slots_on(parameter) != 0 && std::ranges::none_of(hypothesis.used_slots(), differs));
    });
}

/// The product of the assumed powers: the one formula that always meets them.
Hypothesis assumed_product(const Observations& observations) {
    Hypothesis product;
    product.add_term(0);
    for (const auto parameter : observations.varied) {
        if (const auto power = observations.axes[parameter].assumed_power) {
            product.terms[0] |=
                only(product.add_slot({.number = *power, .axis = static_cast<std::uint16_t>(parameter)}));
        }
    }
    return product;
}

}  // namespace

Observations weighted_toward_end(Observations observations) {
    for (std::size_t point = 0; point < observations.size(); ++point) {
        double depth = 0;
        for (const auto parameter : observations.varied) {
            const auto& axis = observations.axes[parameter];
            depth += axis.coordinate_at(axis.values.size() - 1) - observations.coordinate(parameter, point);
        }
        depth /= static_cast<double>(std::max<std::size_t>(observations.varied.size(), 1));
        observations.repetitions[point] = std::pow(1 + (fading * depth), -2);
    }
    return observations;
}

std::vector<Fitted> plausible_formulas(const Observations& observations, std::size_t breadth) {
    const auto searched = sampled(observations, most_searched_points);
    auto [leader, finalists] = search_with(searched, priors::usual_noise, breadth / 2);
    const auto likelihood = independent_errors(observations, priors::usual_noise);
    const auto refit_all = [&](const Hypothesis& hypothesis, double log_prior) {
        return refit(hypothesis, log_prior, observations, likelihood);
    };
    if (leader && searched.size() < observations.size()) {
        leader = refit_all(leader->hypothesis, log_structure_prior(leader->hypothesis, observations.varied.size()));
    }
    if (!leader) {
        return {};
    }
    const bool deviates = misfits(*leader, observations);
    const auto weighted = deviates ? weighted_toward_end(searched) : searched;
    auto formulas = best_subsets(sampled(weighted, most_subset_points), *leader,
                                 std::max<std::size_t>(deviates ? breadth : breadth / 2, 4));
    if (!formulas.empty()) {
        const auto& simple = formulas.front().hypothesis;
        const auto rival = refit_all(simple, log_structure_prior(simple, observations.varied.size()));
        leader = rival && rival->log_density > leader->log_density ? rival : leader;
    }
    // Counts have no noise at all, which single runs cannot show except by fitting exactly.
    if (!observations.within.known() && !is_exact(*leader, observations) &&
        (leader->misfit < nearly_exact || observations.kind == MetricKind::count)) {
        if (const auto exact = search_with(searched, 0, 1).leader; exact && is_exact(*exact, searched)) {
            leader = refit_all(exact->hypothesis, 0).value_or(*leader);
        }
    }

    formulas.resize(breadth > 0 ? formulas.size() : 0);
    formulas.reserve(formulas.size() + finalists.size() + 2);
    formulas.insert(formulas.begin(), *leader);
    finalists.push_back({assumed_product(observations)});
    for (const auto& finalist : finalists) {
        if (const auto solution = solve(term_values(finalist.hypothesis, weighted), weighted)) {
            formulas.push_back({finalist.hypothesis, solution->coefficients});
            if (solution->squares < nearly_exact * nearly_exact && formulas.front().misfit > exact_misfit) {
                const auto precise = refit_all(polished(finalist.hypothesis, searched), 0);
                formulas.front() = precise && is_exact(*precise, observations) ? *precise : formulas.front();
            }
        }
    }
    std::erase_if(formulas, [&](const Fitted& one) { return !meets_assumptions(one.hypothesis, observations); });
    if (!formulas.empty() && std::isinf(formulas.front().log_density)) {
        formulas.front() = refit_all(formulas.front().hypothesis, 0).value_or(formulas.front());
    }
    formulas.resize(breadth > 0 ? formulas.size() : std::min<std::size_t>(formulas.size(), 1));
    return formulas;
}

}  // namespace scalescout::modeler
