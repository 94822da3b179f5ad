#include "answers/fit/expectations.hpp"

#include <map>
#include <tuple>

namespace scalescout::answers {

void check_expectations(const std::vector<Expectation>& expectations, const Measurements& measurements,
                        FitResult& result) {
    std::map<std::size_t, const Expectation*> last_of;
    for (const auto& expectation : expectations) {
        for (const auto index : expectation.series) {
            last_of[index] = &expectation;
        }
    }
    // The regions of one pattern and metric are judged together.
    std::map<std::tuple<const Expectation*, std::string, Labels>, std::vector<std::size_t>> families;
    for (const auto& [index, expectation] : last_of) {
        if (const auto& model = result.regions[index].model; model.error.empty()) {
            families[{expectation, model.metric, model.categories}].push_back(result.expectations.size());
        }
        result.expectations.push_back(
            {.region = index, .bound = "O(" + expectation->bound.text() + ")", .failed = true});
    }
    for (const auto& [key, checks] : families) {
        const auto& expectation = *std::get<0>(key);
        std::vector<std::size_t> series;
        std::vector<Model> models;
        for (const auto check : checks) {
            series.push_back(result.expectations[check].region);
            models.push_back(result.regions[series.back()].model);
        }
        const auto excesses = analysis::excesses_over(measurements, series, models, expectation.bound,
                                                      result.targets.empty() ? Point{} : result.targets[0]);
        const auto impact_of = [&](std::size_t member) {
            const auto& region = result.regions[series[member]];
            return excesses[member].size * region.share / region.cost;
        };
        // Where small excesses add up to half of the run, none is negligible.
        double scattered = 0;
        for (std::size_t member = 0; member < checks.size(); ++member) {
            const bool is_small = impact_of(member) < expectation.least_impact;
            scattered += is_small && excesses[member].probability >= result.level ? impact_of(member) : 0;
        }
        for (std::size_t member = 0; member < checks.size(); ++member) {
            auto& check = result.expectations[checks[member]];
            check.excess = excesses[member];
            check.is_negligible = impact_of(member) < expectation.least_impact && scattered < 0.5;
            check.failed = check.excess.probability >= result.level && !check.is_negligible;
        }
    }
}

}  // namespace scalescout::answers
