#include "experiments/calibration/real_cuts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "base/order.hpp"
#include "experiments/calibration/examples.hpp"
#include "modeler/data/cuts.hpp"

namespace scalescout::calibration {
namespace {

constexpr std::size_t least_scored_values = 4;
/// Even many repetitions share an offset that no model can know.
constexpr double least_learned_doubt = 0.01;
constexpr std::size_t most_series_on_line = 12;
constexpr std::size_t most_series_on_grid = 5;
constexpr std::array cut_ratios{1.001, 1.001, 1.001, 2.0, 4.0, 4.0, 8.0, 16.0, 16.0, 32.0, 64.0, 64.0, 256.0};

// How often a cut takes each turn.
constexpr double first_parameter_share = 0.4;
constexpr double downward_share = 0.04;
constexpr double inward_share = 0.06;
constexpr double alone_share = 0.15;
constexpr double single_run_share = 0.1;
constexpr double several_parameters_share = 0.15;
constexpr double sparse_share = 0.25;
constexpr double every_other_share = 0.15;
constexpr double late_start_share = 0.2;
constexpr double two_values_share = 0.1;

/// How to cut any series in one parameter.
struct CutRule {
    std::size_t parameter = 0;
    bool downward = false;
    /// All values are shown but the one that is asked for.
    bool inward = false;
    /// How far from the end that one lies, as a share of the values.
    double depth = 0;
    double ratio = 1;
    std::size_t stride = 1;
    double skipped_share = 0;
    std::size_t least_values = 3;

    /// Leaves the shown part in `series`. The cut asks for nothing if too few values are left.
    analysis::Cut apply(const Measurements& measurements, Series& series) const {
        auto values = analysis::measured_values(measurements, series, parameter);
        if (!downward) {
            std::ranges::reverse(values);
        }
        if (values.size() <= least_values) {
            return {parameter};
        }
        const double target =
            values[static_cast<std::size_t>(depth * static_cast<double>(values.size() - least_values))];
        // A series that is too short for the ratio is cut as far below as it can be.
        const auto is_near = [&](double value) { return (downward ? value / target : target / value) < ratio; };
        auto first = static_cast<std::size_t>(std::ranges::find_if_not(values, is_near) - values.begin());
        first = inward ? 0 : std::min(first, values.size() - least_values - (values.size() > 6 ? 1 : 0));
        const auto spare = values.size() - first - least_values;
        const auto end = values.size() - static_cast<std::size_t>(skipped_share * static_cast<double>(spare));
        std::set<double> shown;
        for (auto index = first; index < end; index += end - first > 6 ? stride : 1) {
            shown.insert(values[index]);
        }
        shown.erase(target);
        const analysis::Cut cut{parameter, {shown.begin(), shown.end()}, std::vector(shown.size() < 2 ? 0 : 1, target)};
        series = analysis::shown_part(measurements, std::move(series), {&cut, 1});
        return cut;
    }
};

std::vector<CutRule> draw_rules(std::size_t parameters, Random& random) {
    const auto chosen = random.uniform() < first_parameter_share ? 0 : random.below(parameters);
    const bool several = random.uniform() < several_parameters_share;
    const bool downward = random.uniform() < downward_share;
    const bool inward = random.uniform() < inward_share;
    std::vector<CutRule> rules;
    for (std::size_t parameter = 0; parameter < parameters; ++parameter) {
        if (parameter == chosen || several) {
            rules.push_back({.parameter = parameter,
                             .downward = downward,
                             .inward = inward,
                             .depth = inward ? random.uniform(0.2, 1) : 0.7 * std::pow(random.uniform(), 2.5),
                             .ratio = cut_ratios[random.below(cut_ratios.size())],
                             .stride = random.uniform() < every_other_share ? 2U : 1U,
                             .skipped_share = random.uniform() < late_start_share ? random.uniform() : 0,
                             .least_values = random.uniform() < two_values_share ? 2U : 3U});
        }
    }
    return rules;
}

}  // namespace

std::vector<Backtest> scored_backtests(const Measurements& measurements, double ratio) {
    std::vector<Backtest> backtests;
    for (std::size_t rank = 1; rank <= (measurements.parameters.size() == 1 ? 3 : 1); ++rank) {
        auto& [shown, questions, laws] =
            backtests.emplace_back(Backtest{{measurements.parameters, measurements.points}});
        for (const auto& series : measurements.series) {
            auto values = analysis::measured_values(measurements, series, 0);
            values.resize(values.size() - std::min(values.size(), rank - 1));
            const std::array cuts{analysis::cut_largest(std::move(values), {.ratio = ratio})};
            if (cuts[0].shown.size() < least_scored_values) {
                continue;
            }
            shown.series.push_back(analysis::shown_part(measurements, series, cuts));
            questions.emplace_back();
            for (const auto& at : analysis::asked_part(measurements, series, cuts)) {
                const auto& point = measurements.points[at.point];
                if (const double ruler = analysis::ruler_at(shown, shown.series.back(), 0, point); ruler > 0) {
                    questions.back().push_back({point, at.median(), analysis::log_standard_error(at.values), ruler});
                }
            }
        }
    }
    return backtests;
}

Backtest random_backtest(const Measurements& measurements, Random random) {
    const auto parameters = measurements.parameters.size();
    const auto rules = draw_rules(parameters, random);
    const bool alone = random.uniform() < alone_share;
    const bool single_runs = random.uniform() < single_run_share;
    const bool sparse = parameters > 1 && random.uniform() < sparse_share;
    const auto few = static_cast<std::size_t>(random.log_uniform(3, 30));
    auto order = modeler::order_by(measurements.series.size(), [](std::size_t) { return 0; });
    random.shuffle(order);
    order.resize(std::min(order.size(), parameters > 1 ? most_series_on_grid : most_series_on_line));

    Backtest backtest{{measurements.parameters, measurements.points}};
    for (const auto index : order) {
        auto part = measurements.series[index];
        std::vector<analysis::Cut> cuts;
        std::ranges::transform(rules, std::back_inserter(cuts),
                               [&](const CutRule& rule) { return rule.apply(measurements, part); });
        if (single_runs) {
            std::ranges::stable_sort(part.samples, {}, &Sample::point);
            part.samples.erase(std::ranges::unique(part.samples, {}, &Sample::point).begin(), part.samples.end());
        }
        if (sparse) {
            keep_few_points(part, measurements.points, few, random);
        }
        std::vector<Question> questions;
        for (const auto& at : analysis::asked_part(measurements, measurements.series[index], cuts)) {
            questions.push_back({measurements.points[at.point], at.median(),
                                 std::max(analysis::log_standard_error(at.values), least_learned_doubt)});
        }
        if (!questions.empty() && !part.samples.empty()) {
            random.shuffle(questions);
            questions.resize(std::min(questions.size(), most_questions));
            for (auto& question : cuts.size() == 1 ? std::span(questions) : std::span<Question>{}) {
                question.ruler = analysis::ruler_at(measurements, part, cuts[0].parameter, question.at);
            }
            // Series of different metrics learn nothing from each other.
            part.unit += alone ? std::to_string(index) : "";
            backtest.shown.series.push_back(std::move(part));
            backtest.questions.push_back(std::move(questions));
        }
    }
    return backtest;
}

}  // namespace scalescout::calibration
