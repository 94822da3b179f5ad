#include <fmt/format.h>
#include <scalescout/error.hpp>
#include <scalescout/model.hpp>

#include <algorithm>
#include <cmath>

#include "base/order.hpp"
#include "modeler/laws/shown.hpp"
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
    // Runs that were set aside still happen: where they fill the tail, the limit must hold them.
    const double tail = (1 - level) / 2;
    const auto slow = static_cast<std::size_t>(tail * static_cast<double>(sample_count));
    const double run_high =
        link.value(run.quantile(1 - tail)) * (slow < known.slowdowns.size() ? known.slowdowns[slow] : 1);
    return {link.value(mean.quantile(0.5)), link.value(mean.quantile((1 - level) / 2)),
            link.value(mean.quantile((1 + level) / 2)), run_high};
}

std::vector<WeightedFormula> Model::alternatives() const {
    if (!posterior) {
        return {};
    }
    const auto& findings = posterior->surface->findings();
    const auto& laws = findings.laws;
    const modeler::Places places(laws, findings.observations);
    std::vector<WeightedFormula> found;
    std::vector<std::string> shapes;
    double total = 0;
    const auto shapes_of = [&](const Formula& one) {
        std::string text;
        for (const auto& term : one.terms) {
            text += shape_of(term, parameters) + '+';
        }
        return text;
    };
    const auto probability_of = [&](std::size_t law) { return findings.probabilities[law].sum(); };
    for (const auto index : modeler::order_by(laws.laws.size(), [&](auto law) { return -probability_of(law); })) {
        const auto& law = laws.laws[index];
        const bool is_shown = laws.key(law) == laws.key(findings.shown);
        const auto fitted = is_shown ? findings.shown : refitted(law, laws, places, findings.observations);
        // A law may be probable only with its deviation, and is then no formula for the runs.
        if (!is_shown && misfit_of(fitted, laws, places, findings.observations) > (1.5 * fit_error) + noise) {
            continue;
        }
        auto own = posterior->formula_of(fitted, parameters);
        const auto shape = shapes_of(own);
        const auto place = static_cast<std::size_t>(std::ranges::find(shapes, shape) - shapes.begin());
        if (place == shapes.size()) {
            shapes.push_back(shape);
            found.push_back({std::move(own)});
        }
        found[place].probability += probability_of(index);
        total += probability_of(index);
    }
    for (auto& alternative : found) {
        alternative.probability = total > 0 ? alternative.probability / total : 1;
    }
    std::ranges::stable_sort(found, std::greater{}, &WeightedFormula::probability);
    return found;
}

}  // namespace scalescout
