#include "experiments/calibration/machine_pairs.hpp"

#include <map>

#include "base/order.hpp"
#include "experiments/calibration/backtest.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/fit_with.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout::calibration {
namespace {

using modeler::LikenessOdds;

constexpr std::size_t new_points_per_parameter = 3;

/// The likelihood of each grade, and the pair's share of its data set.
struct Pair {
    LikenessOdds likelihoods;
    double weight = 1;
};

/// The most probable odds under a Dirichlet prior of half a data set per grade, by expectation-maximisation.
LikenessOdds mixture_weights(const std::vector<Pair>& pairs) {
    using Odds = Eigen::Array<double, modeler::likeness_grades, 1>;
    LikenessOdds result{};
    auto odds = Odds::Map(result.data());
    odds = 1;
    for (int iteration = 0; iteration < 200; ++iteration) {
        Odds counts = Odds::Constant(0.5);
        for (const auto& pair : pairs) {
            const Odds joint = odds * Odds::Map(pair.likelihoods.data());
            counts += pair.weight * joint / joint.sum();
        }
        odds = counts / counts.sum();
    }
    return result;
}

}  // namespace

Likeness learn_likeness(std::span<const Measurements* const> sets, const std::regex& machine,
                        const modeler::Calibration& calibration, Random random) {
    const auto fit = [&](const Measurements& set, const Series& series, const FitOptions& options = {}) {
        return modeler::fit_with(calibration, set, {&series, 1}, options).front();
    };
    std::vector<Pair> pairs;
    std::vector<double> with;
    std::vector<double> without;
    double held = 0;
    for (const auto* set : sets) {
        std::map<std::pair<std::string, std::string>, std::vector<const Series*>> codes;
        for (const auto& series : set->series) {
            codes[{std::regex_replace(series.region, machine, "*"), series.metric}].push_back(&series);
        }
        const auto first = pairs.size();
        for (const auto& [code, machines] : codes) {
            for (std::size_t index = 0; machines.size() > 1 && index < machines.size(); ++index) {
                auto few = *machines[(index + 1) % machines.size()];
                auto old = fit(*set, *machines[index]);
                old.region = few.region;
                const auto largest = std::ranges::max(analysis::values_by_point(few), {},
                                                      [&](const auto& at) { return set->points[at.point]; });
                std::erase_if(few.samples, [&](const Sample& sample) { return sample.point == largest.point; });
                keep_few_points(few, set->points, new_points_per_parameter * set->parameters.size(), random);
                const auto carried = fit(*set, few, {.priors = {old}});
                if (!carried.posterior || !carried.posterior->other_machine) {
                    continue;
                }
                const auto prediction = carried.predict(set->points[largest.point]);
                with.push_back(std::abs(std::log(prediction.value / largest.median())));
                without.push_back(
                    std::abs(std::log(fit(*set, few).predict(set->points[largest.point]).value / largest.median())));
                held += prediction.low <= largest.median() && largest.median() <= prediction.high ? 1 : 0;
                // The odds are for predicting, so they are fitted to the small runs together with the largest.
                few.samples.push_back({largest.point, largest.median()});
                pairs.push_back({fit(*set, few, {.priors = {old}}).posterior->other_machine->likelihoods()});
            }
        }
        for (auto index = first; index < pairs.size(); ++index) {
            pairs[index].weight = 1 / static_cast<double>(pairs.size() - first);
        }
    }
    Likeness likeness{mixture_weights(pairs), pairs.size()};
    if (!pairs.empty()) {
        likeness.error_with = modeler::quantile_of(with);
        likeness.error_without = modeler::quantile_of(without);
        likeness.coverage = held / static_cast<double>(pairs.size());
    }
    return likeness;
}

}  // namespace scalescout::calibration
