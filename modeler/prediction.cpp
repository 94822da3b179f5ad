#include <fmt/format.h>
#include <scalescout/error.hpp>
#include <scalescout/model.hpp>

#include <algorithm>
#include <cmath>

#include "modeler/predictive/posterior.hpp"

namespace scalescout {

Prediction Model::predict(const Point& point, double level) const {
    const auto& known = modeler::posterior_for(*this, point);
    if (!(level > 0 && level < 1)) {
        throw InputError(fmt::format("the level {} is no probability: give one between 0 and 1, such as 0.9", level));
    }
    const auto& observations = known.observations();
    if (observations.within.squares == 0 &&
        std::ranges::all_of(observations.means, [](double mean) { return mean == 0; })) {
        return {};
    }
    const auto mean = known.at(point);
    auto run = mean;
    run.upper = std::hypot(mean.upper, modeler::normal_95 * noise);
    const auto& link = known.link();
    return {link.value(mean.quantile(0.5)), link.value(mean.quantile((1 - level) / 2)),
            link.value(mean.quantile((1 + level) / 2)), link.value(run.quantile((1 + level) / 2))};
}

std::vector<WeightedFormula> Model::alternatives() const {
    if (!posterior) {
        return {};
    }
    const auto& formulas = posterior->surface->formulas();
    std::vector<WeightedFormula> found;
    std::vector<std::uint64_t> keys;
    double total = 0;
    for (const auto& component : formulas.components()) {
        if (!std::isinf(component.stretch.last) || std::isinf(component.stretch.after) != regimes.empty()) {
            continue;
        }
        const auto key = component.hypothesis.key();
        const auto index = static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
        if (index == keys.size()) {
            keys.push_back(key);
            found.push_back(
                {posterior->in_metric(formula_of(component, parameters, formulas.user_terms()), parameters)});
        }
        found[index].probability += component.probability;
        total += component.probability;
    }
    for (auto& alternative : found) {
        alternative.probability /= total;
    }
    std::ranges::stable_sort(found, std::greater{}, &WeightedFormula::probability);
    if (found.empty()) {
        found.push_back({formula, 1});
    }
    return found;
}

}  // namespace scalescout
