#include <doctest/doctest.h>
#include <omp.h>

#include "tests/modeler/planted_runs.hpp"

namespace scalescout::planted {
namespace {

/// Several regions that no formula follows: their exponents wander, and a few runs are disturbed.
Measurements wandering_file(std::uint64_t seed, const std::vector<std::vector<double>>& axes) {
    Random random(seed);
    Measurements runs;
    std::vector<Series> all;
    for (int region = 0; region < 4; ++region) {
        const double power = random.uniform(-1, 2);
        const double phase = random.uniform(0, 6);
        const Truth truth = [&](const Point& x) {
            const double wander = 0.3 * std::sin(phase + std::log(x.front() * x.back()));
            return (3 + (std::pow(x.front(), power) * x.back())) * std::exp(wander) * (random.uniform() < 0.02 ? 3 : 1);
        };
        runs = measure(truth, grid(axes), {0.02, 1 + static_cast<int>(seed % 3), random.bits()});
        all.emplace_back(runs.series[0]).region = "r" + std::to_string(region);
    }
    runs.series = all;
    return runs;
}

/// For each region in the order of the names, the median and the upper end.
std::vector<double> answers(const Measurements& runs, const Point& point) {
    auto models = fit(runs);
    std::ranges::sort(models, {}, &Model::region);
    std::vector<double> found;
    for (const auto& model : models) {
        found.insert(found.end(), {model.predict(point).value, model.predict(point).high});
    }
    return found;
}

/// Rounding can break a tie between formulas that fit equally well.
void check_alike(const std::vector<double>& found, const std::vector<double>& expected, double factor = 1) {
    for (std::size_t index = 0; index < expected.size(); ++index) {
        CHECK(found.at(index) / factor / expected[index] == doctest::Approx(1).epsilon(2e-3));
    }
}

}  // namespace

TEST_CASE("the order of rows, regions and columns changes nothing") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        auto runs = wandering_file(seed, {doubling(2, 6), doubling(10, 5)});
        const auto before = answers(runs, {256, 320});
        Random random(seed);
        random.shuffle(runs.series);
        std::ranges::reverse(runs.points);
        for (auto& series : runs.series) {
            random.shuffle(series.samples);
            for (auto& sample : series.samples) {
                sample.point = static_cast<std::uint32_t>(runs.points.size() - 1 - sample.point);
            }
        }
        CHECK(answers(runs, {256, 320}) == before);
        std::ranges::reverse(runs.parameters);
        std::ranges::for_each(runs.points, std::ranges::reverse);
        check_alike(answers(runs, {320, 256}), before);
    }
}

TEST_CASE("a change of unit scales the prediction, also from a coarse timer") {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        CAPTURE(seed);
        auto runs = wandering_file(seed, {doubling(2, 7)});
        for (auto& sample : runs.series[0].samples) {
            sample.value = std::ceil(sample.value);
        }
        const auto before = answers(runs, {512});
        for (const double factor : {1e-9, 1000.0, 1.0 / 60}) {
            auto scaled = runs;
            for (auto& series : scaled.series) {
                std::ranges::for_each(series.samples, [&](Sample& sample) { sample.value *= factor; });
            }
            check_alike(answers(scaled, {512}), before, factor);
        }
    }
}

TEST_CASE("a rate is predicted as the reciprocal of its cost") {
    auto runs = wandering_file(1, {doubling(2, 7)});
    const auto costs = fit(runs);
    for (auto& series : runs.series) {
        series.unit = "ns/day";
        std::ranges::for_each(series.samples, [](Sample& sample) { sample.value = 1 / sample.value; });
    }
    const auto rates = fit(runs);
    for (std::size_t index = 0; index < rates.size(); ++index) {
        CHECK(rates[index].higher_is_better);
        CHECK(rates[index].predict({512}).low * costs[index].predict({512}).high == doctest::Approx(1).epsilon(2e-3));
        CHECK(rates[index].formula(Point{100}) * costs[index].formula(Point{100}) == doctest::Approx(1).epsilon(1e-4));
    }
}

TEST_CASE("the number of threads changes nothing, for many regions or for one large one") {
    auto large = wandering_file(2, {doubling(2, 7), doubling(2, 6), doubling(3, 5)});
    large.series.resize(1);
    for (const auto& runs : {wandering_file(3, {doubling(2, 4), doubling(3, 4)}), large}) {
        const auto on = [&](int threads) {
            const int before = omp_get_max_threads();
            omp_set_num_threads(threads);
            const auto found = answers(runs, Point(runs.parameters.size(), 300));
            omp_set_num_threads(before);
            return found;
        };
        CHECK(on(1) == on(3));
    }
}

TEST_CASE("the distribution does not jump at the edge of the data") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        for (const auto& model : fit(wandering_file(seed, {doubling(2, 6), doubling(10, 5)}))) {
            for (const auto& [inside, outside] : {std::pair<Point, Point>{{64, 50}, {64.0001, 50}},
                                                  {{64, 160}, {64.0001, 160.0001}},
                                                  {{2, 20}, {1.99999, 20}}}) {
                CHECK(model.predict(outside).value / model.predict(inside).value == doctest::Approx(1).epsilon(1e-3));
                CHECK(model.predict(outside).high / model.predict(inside).high == doctest::Approx(1).epsilon(1e-3));
            }
        }
    }
}

}  // namespace scalescout::planted
