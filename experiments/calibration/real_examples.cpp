#include "experiments/calibration/real_examples.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>

#include "answers/backtest.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout::calibration {
namespace {

constexpr std::size_t least_scored_values = 4;
constexpr double single_run_doubt = 0.02;
constexpr std::size_t examples_per_cut = 48;
/// About 64 times.
constexpr double greatest_distance = 4.2;

// How often a cut takes each turn.
constexpr double downward_share = 0.08;
constexpr double alone_share = 0.2;
constexpr double single_run_share = 0.1;
constexpr double several_parameters_share = 0.3;
constexpr double sparse_share = 0.25;
constexpr double every_other_share = 0.2;
constexpr double late_start_share = 0.25;

double doubt_of(const std::vector<double>& values) {
    const Eigen::ArrayXd logs = Eigen::ArrayXd::Map(values.data(), std::ssize(values)).log();
    const auto count = static_cast<double>(values.size());
    return count < 2 ? single_run_doubt : std::sqrt((logs - logs.mean()).square().sum() / (count - 1) / count);
}

/// Which values of one parameter are shown.
struct Cut {
    std::size_t parameter = 0;
    bool downward = false;
    std::size_t hidden = 0;
    std::size_t stride = 1;
    double skipped_share = 0;

    /// False if fewer than two values are left.
    bool apply(const Measurements& measurements, Series& series) const {
        auto values = analysis::measured_values(measurements, series, parameter);
        if (!downward) {
            std::ranges::reverse(values);
        }
        std::vector<double> shown;
        const auto end = values.size() - static_cast<std::size_t>(skipped_share * static_cast<double>(values.size()));
        for (auto index = hidden; index < end; index += stride) {
            shown.push_back(values[index]);
        }
        std::erase_if(series.samples, [&](const Sample& sample) {
            return std::ranges::count(shown, measurements.points[sample.point][parameter]) == 0;
        });
        return shown.size() >= 2;
    }
};

std::vector<Cut> draw_cuts(const Measurements& measurements, Random& random) {
    const auto count = measurements.parameters.size();
    const auto chosen = random.below(count);
    const bool several = random.uniform() < several_parameters_share;
    const bool downward = random.uniform() < downward_share;
    std::vector<Cut> cuts;
    for (std::size_t parameter = 0; parameter < count; ++parameter) {
        const auto& example = measurements.series[random.below(measurements.series.size())];
        const auto values = static_cast<double>(analysis::measured_values(measurements, example, parameter).size());
        if (parameter == chosen || several) {
            cuts.push_back({.parameter = parameter,
                            .downward = downward,
                            .hidden = static_cast<std::size_t>(random.log_uniform(1, std::max(values - 1.5, 2.0))),
                            .stride = values > 6 && random.uniform() < every_other_share ? 2U : 1U,
                            .skipped_share = random.uniform() < late_start_share ? random.uniform(0, 0.5) : 0});
        }
    }
    return cuts;
}

std::vector<Example> one_backtest(const Measurements& measurements, Random random) {
    const auto cuts = draw_cuts(measurements, random);
    const bool alone = random.uniform() < alone_share;
    const bool single_runs = random.uniform() < single_run_share;
    const bool sparse = measurements.parameters.size() > 1 && random.uniform() < sparse_share;
    const auto few = static_cast<std::size_t>(random.log_uniform(4, 40));
    Measurements shown{measurements.parameters, measurements.points};
    std::vector<const Series*> whole;
    for (const auto& series : measurements.series) {
        auto part = series;
        if (!std::ranges::all_of(cuts, [&](const Cut& cut) { return cut.apply(measurements, part); })) {
            continue;
        }
        if (single_runs) {
            std::ranges::stable_sort(part.samples, {}, &Sample::point);
            part.samples.erase(std::ranges::unique(part.samples, {}, &Sample::point).begin(), part.samples.end());
        }
        if (sparse) {
            auto same_points = random;
            keep_few_points(part, measurements.points, few, same_points);
        }
        // Series of different metrics learn nothing from each other.
        part.unit += alone ? std::to_string(whole.size()) : "";
        shown.series.push_back(std::move(part));
        whole.push_back(&series);
    }
    const auto models = fit(shown);

    std::vector<std::pair<std::size_t, analysis::PointValues>> questions;
    for (std::size_t index = 0; index < whole.size(); ++index) {
        for (auto& values : analysis::values_by_point(*whole[index])) {
            questions.emplace_back(index, std::move(values));
        }
    }
    random.shuffle(questions);
    std::vector<Example> examples;
    for (const auto& [index, values] : questions) {
        const auto& point = measurements.points[values.point];
        auto example = example_of(models[index], point, values.median(), doubt_of(values.values));
        if (!example) {
            continue;
        }
        const auto& legs = example->extrapolation.legs;
        const auto too_far = [](const modeler::Leg& leg) { return leg.distance > greatest_distance; };
        const auto& axes = models[index].posterior->observations().axes;
        const auto unknown = [&](const Cut& cut) { return !axes[cut.parameter].varies(); };
        const bool before_start = !cuts[0].downward && std::ranges::any_of(cuts, [&](const Cut& cut) {
            return point[cut.parameter] < axes[cut.parameter].values.front();
        });
        if (std::ranges::none_of(legs, too_far) && std::ranges::none_of(cuts, unknown) && !before_start) {
            // Users ask for what lies beyond all that they could measure, so the largest values count most.
            const auto all = analysis::measured_values(measurements, *whole[index], cuts[0].parameter);
            const auto larger = all.end() - std::ranges::upper_bound(all, point[cuts[0].parameter]);
            example->weight = cuts[0].downward ? 1 : 1 / std::sqrt(1 + static_cast<double>(larger));
            // Near points are the more numerous.
            example->weight *= 1 + std::min(std::ranges::max(legs, {}, &modeler::Leg::distance).distance, 3.0);
            examples.push_back(std::move(*example));
        }
        if (examples.size() == examples_per_cut) {
            break;
        }
    }
    return examples;
}

}  // namespace

void keep_positive(Measurements& measurements) {
    for (auto& series : measurements.series) {
        std::erase_if(series.samples, [&](const Sample& sample) {
            return !(sample.value > 0) || std::ranges::count(measurements.points[sample.point], 0) > 0;
        });
    }
    std::erase_if(measurements.series, [](const Series& series) { return series.samples.empty(); });
}

std::vector<ScoredBacktest> scored_backtests(const Measurements& measurements, double ratio) {
    std::vector<ScoredBacktest> backtests;
    for (std::size_t rank = 1; rank <= (measurements.parameters.size() == 1 ? 3 : 1); ++rank) {
        Measurements shown{measurements.parameters, measurements.points};
        std::vector<std::pair<const Series*, double>> targets;
        for (const auto& series : measurements.series) {
            const auto values = analysis::measured_values(measurements, series, 0);
            if (values.size() >= least_scored_values + rank &&
                values[least_scored_values - 1] * ratio <= values[values.size() - rank]) {
                const double target = targets.emplace_back(&series, values[values.size() - rank]).second;
                std::erase_if(shown.series.emplace_back(series).samples, [&](const Sample& sample) {
                    return measurements.points[sample.point][0] * ratio > target;
                });
            }
        }
        const auto models = fit(shown);
        for (std::size_t index = 0; index < models.size(); ++index) {
            auto& backtest = backtests.emplace_back(shown.series[index]);
            for (const auto& values : analysis::values_by_point(*targets[index].first)) {
                const auto& point = measurements.points[values.point];
                const double ruler =
                    point[0] == targets[index].second ? analysis::ruler_at(shown, shown.series[index], 0, point) : NAN;
                auto example = ruler > 0 ? example_of(models[index], point, values.median(), doubt_of(values.values))
                                         : std::nullopt;
                if (example) {
                    example->ruler = std::log(models[index].posterior->reciprocal ? 1 / ruler : ruler);
                    backtest.targets.push_back({point, values.median(), std::move(*example)});
                }
            }
        }
    }
    std::erase_if(backtests, [](const ScoredBacktest& backtest) { return backtest.targets.empty(); });
    return backtests;
}

std::vector<Example> random_backtests(const Measurements& measurements, std::size_t cuts, const Random& random) {
    std::vector<Example> examples;
    for (std::size_t cut = 0; cut < cuts; ++cut) {
        std::ranges::move(one_backtest(measurements, random.substream(cut)), std::back_inserter(examples));
    }
    return examples;
}

}  // namespace scalescout::calibration
