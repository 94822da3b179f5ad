#include <doctest/doctest.h>

#include <bit>

#include "experiments/calibration/machine_pairs.hpp"
#include "experiments/calibration/scores.hpp"
#include "experiments/calibration/training.hpp"
#include "modeler/fit_with.hpp"
#include "modeler/predictive/posterior.hpp"
#include "tests/modeler/planted_runs.hpp"

namespace scalescout::calibration {
namespace {

/// A region for each function.
Measurements file_of(const std::vector<std::pair<std::string, planted::Truth>>& regions) {
    Measurements runs;
    std::vector<Series> all;
    for (const auto& [name, truth] : regions) {
        runs = planted::measure(truth, planted::grid({planted::doubling(2, 9)}), {0.01, 2, all.size()});
        all.emplace_back(runs.series[0]).region = name;
    }
    runs.series = all;
    return runs;
}

double wavy(const Point& x) {
    return (5 + x[0]) * x.back() * (3 + std::sin(2 * std::log(x[0])));
}

/// One series and one question, which lies beyond it in all parameters.
Backtest wavy_backtest(const std::vector<std::vector<double>>& axes, double bias = 1, std::uint64_t seed = 1) {
    const auto runs = planted::measure(wavy, planted::grid(axes), {0.02, 2, seed});
    auto target = runs.points.back();
    std::ranges::transform(target, target.begin(), [](double value) { return 3 * value; });
    return {runs, {{{target, bias * wavy(target)}}}};
}

const std::array<std::vector<std::vector<double>>, 2> designs{
    {{planted::doubling(2, 7)}, {planted::doubling(2, 5), planted::doubling(3, 4)}}};

}  // namespace

TEST_CASE("the scores are those worked out by hand") {
    const std::vector<std::vector<Miss>> sets{{{0.1, 0.2, 0.2, 0.2}},
                                              {{0.8, -0.2, 0.1, 0.1}, {0, 0.2, 0.06, 0.06, 0.08}}};
    const auto scores = scores_of(sets);
    CHECK(scores.error == doctest::Approx(0.2));
    CHECK(scores.error_ratio == doctest::Approx(1));
    CHECK(scores.coverage == doctest::Approx(0.75));
    CHECK(scores.interval_score == doctest::Approx(std::sqrt(0.4 * 7.2)));
    CHECK(scores.interval_score_ratio == doctest::Approx(scores.interval_score / 0.4));
    CHECK(scores.blunders == doctest::Approx(0.25));
    CHECK(scores_of(sets, 9).coverage == doctest::Approx(1));
}

TEST_CASE("libtorch scores the distribution that the fitter predicts") {
    for (const auto& axes : designs) {
        const auto backtest = wavy_backtest(axes);
        const auto& question = backtest.questions[0][0];
        const auto model = fit(backtest.shown).front();
        modeler::Surface::Forecast forecast;
        (void)model.posterior->surface->at(question.at, &forecast);
        const auto& skew = model.posterior->surface->findings().prior->skew;
        double density = 0;
        for (const auto& [probability, centre, scale] : forecast.components) {
            for (std::size_t kind = 0; kind < modeler::kind_count; ++kind) {
                const double distance = std::log(question.truth) - centre[kind];
                const double t = distance / scale[kind] * (distance > 0 ? 1 / skew[kind] : skew[kind]);
                density += probability[kind] * 0.75 / (skew[kind] + (1 / skew[kind])) / scale[kind] *
                           std::pow(1 + (t * t / 4), -2.5);
            }
        }
        const auto examples = examples_of(backtest);
        const std::array batch{BatchEntry{examples[0].data()}};
        // The fitter drops the laws that have under 0.2% each.
        CHECK(std::abs(log_score(batch, modeler::learned().priors).value + std::log(density)) < 0.05);
    }
}

TEST_CASE("the gradient is that of finite differences") {
    for (const auto& axes : designs) {
        const auto examples = examples_of(wavy_backtest(axes));
        const std::array batch{BatchEntry{examples[0].data()}};
        const auto context = static_cast<std::size_t>(examples[0][0].context);
        auto priors = modeler::learned().priors;
        const auto numbers = std::bit_cast<modeler::PriorNumbers>(priors[context]);
        const auto gradient = std::bit_cast<modeler::PriorNumbers>(log_score(batch, priors).gradient[context]);
        Random random(1);
        for (int trial = 0; trial < 4; ++trial) {
            auto up = numbers;
            auto down = numbers;
            double expected = 0;
            for (std::size_t index = 0; index < numbers.size(); ++index) {
                const double step = 0.01 * numbers[index] * random.uniform(-1, 1);
                up[index] += step;
                down[index] -= step;
                expected += 2 * step * gradient[index];
            }
            const auto loss_at = [&](const modeler::PriorNumbers& moved) {
                priors[context] = std::bit_cast<modeler::Prior>(moved);
                return log_score(batch, priors).value;
            };
            CHECK(std::abs(loss_at(up) - loss_at(down) - expected) < (0.03 * std::abs(expected)) + 5e-5);
        }
    }
}

TEST_CASE("training learns that a code always ends up slower than its law") {
    const auto prediction_after = [](double bias) {
        std::vector<ExampleGroup> groups(5);
        for (std::size_t seed = 0; seed < groups.size(); ++seed) {
            groups[seed] = examples_of(wavy_backtest(designs[0], bias, seed)).front();
        }
        const std::array sets{TrainingSet{groups}};
        const modeler::Calibration calibration{train_priors(sets, 60, 0)};
        const auto unseen = wavy_backtest(designs[0], bias, 99);
        const auto& question = unseen.questions[0][0];
        return modeler::fit_with(calibration, unseen.shown, unseen.shown.series, {})[0].predict(question.at).value /
               question.truth;
    };
    CHECK(std::abs(std::log(prediction_after(1))) < 0.15);
    CHECK(std::abs(std::log(prediction_after(2))) < 0.15);
}

TEST_CASE("pairs of machines that are alike, or not at all, set the odds") {
    const planted::Truth rising = [](const Point& x) { return 3 + x[0]; };
    const auto odds_with = [&](const planted::Truth& other) {
        const auto runs = file_of({{"old_solve", rising}, {"new_solve", other}, {"old_lonely", rising}});
        const std::vector sets(8, &runs);
        const auto likeness = learn_likeness(sets, std::regex("old|new"), modeler::learned(), Random(0));
        CHECK(likeness.pairs == 16);
        return likeness.odds;
    };
    CHECK(odds_with([&](const Point& x) { return 2 * rising(x); }).back() < 0.1);
    CHECK(odds_with([](const Point& x) { return 100 / x[0]; }).back() > 0.7);
}

}  // namespace scalescout::calibration
