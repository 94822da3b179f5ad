#include <doctest/doctest.h>
#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/random.hpp"
#include "modeler/predictive/belief.hpp"

namespace scalescout {
namespace {

using Machine = std::function<double(double p)>;

Measurements runs_on(const Machine& machine, const std::vector<double>& values, std::uint64_t seed, int repetitions = 3,
                     double noise = 0.02) {
    Random random(seed);
    Measurements runs{.parameters = {"p"}, .series = {{}}};
    for (const double p : values) {
        for (int repetition = 0; repetition < repetitions; ++repetition) {
            runs.series[0].samples.push_back({.point = static_cast<std::uint32_t>(runs.points.size()),
                                              .value = machine(p) * std::exp(noise * random.normal())});
        }
        runs.points.push_back({p});
    }
    return runs;
}

FitOptions prior_from(const Machine& machine, std::uint64_t seed = 1) {
    return {.priors = fit(runs_on(machine, {2, 4, 8, 16, 32, 64, 128, 256}, seed))};
}

double miss_at(const Model& model, const Machine& machine, double p) {
    return std::abs(std::log(model.predict({p}).value / machine(p)));
}

bool dropped_its_prior(const Model& model) {
    return std::ranges::count(model.diagnose(), "prior_dropped", &Diagnostic::kind) > 0;
}

double old_machine(double p) {
    return 3 + (0.5 * p * std::log2(p));
}

TEST_CASE("one run scales the prior, and leaves the interval wide") {
    const Machine slower = [](double p) { return 1000 * old_machine(p); };
    const auto model = fit(runs_on(slower, {8}, 2, 1, 0), prior_from(old_machine)).front();
    CHECK(miss_at(model, slower, 512) < 0.1);
    CHECK(model.predict({512}).high > 1.15 * model.predict({512}).low);
    CHECK_FALSE(dropped_its_prior(model));
}

TEST_CASE("a prior lets three small runs predict a machine with other coefficients, within honest intervals") {
    constexpr int trials = 30;
    double with = 0;
    double without = 0;
    int covered = 0;
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        Random random(seed);
        const double constant = 6 * std::exp(0.3 * random.normal());
        const double slope = std::exp(0.3 * random.normal());
        const Machine machine = [&](double p) { return constant + (slope * p * std::log2(p)); };
        const auto runs = runs_on(machine, {2, 4, 8}, 100 + seed, 2);
        const auto model = fit(runs, prior_from(old_machine, 200 + seed)).front();
        with += miss_at(model, machine, 512) / trials;
        without += miss_at(fit(runs).front(), machine, 512) / trials;
        covered += model.predict({512}).low < machine(512) && machine(512) < model.predict({512}).high ? 1 : 0;
    }
    CHECK(with < 0.08);
    CHECK(with < without / 3);
    CHECK(covered >= 24);
}

TEST_CASE("a step that only the old machine was run beyond is expected on the new one") {
    const Machine stepped = [](double p) { return (10 + p) * (p > 20 ? 2 : 1); };
    const Machine faster = [&](double p) { return stepped(p) / 3; };
    const auto runs = runs_on(faster, {2, 4, 8, 16}, 3);
    const auto model = fit(runs, prior_from(stepped)).front();
    CHECK(miss_at(fit(runs).front(), faster, 256) > 0.4);
    CHECK(miss_at(model, faster, 256) < 0.15);

    const std::vector<Point> target{{256}};
    const auto belief = modeler::belief_at(model, target);
    CHECK(std::abs(belief.marginals[0].median - std::log(faster(256))) < 0.25);
}

TEST_CASE("new runs may change an exponent of the prior") {
    const Machine steeper = [](double p) { return 3 + (0.3 * std::pow(p, 1.5) * std::log2(p)); };
    const auto model = fit(runs_on(steeper, {2, 4, 8, 16, 32, 64}, 4), prior_from(old_machine)).front();
    CHECK(miss_at(model, steeper, 256) < 0.1);
}

TEST_CASE("a prior that the runs contradict is dropped, and leaves the prediction as it would be") {
    const Machine unrelated = [](double p) { return 1 + (400 / p); };
    const auto runs = runs_on(unrelated, {2, 4, 8, 16, 32}, 5);
    const auto model = fit(runs, prior_from(old_machine)).front();
    CHECK(dropped_its_prior(model));
    CHECK(model.predict({128}).value == doctest::Approx(fit(runs).front().predict({128}).value).epsilon(0.005));
}

TEST_CASE("a prior that never varied a parameter makes no claim about it") {
    const FitOptions options{.priors = fit(runs_on(old_machine, {8}, 6))};
    const auto far = fit(runs_on(old_machine, {8}, 7), options).front().predict({64});
    CHECK(far.high > old_machine(64));
}

TEST_CASE("exact runs with a prior give the exact formula") {
    const Machine counted = [](double p) { return 7 + (2 * p * p); };
    const Machine other = [](double p) { return 9 + (5 * p * p); };
    const FitOptions options{.priors = fit(runs_on(counted, {1, 2, 4, 8, 16}, 8, 2, 0))};
    const auto model = fit(runs_on(other, {1, 2, 4}, 9, 2, 0), options).front();
    CHECK_FALSE(dropped_its_prior(model));
    CHECK(model.formula(Point{100}) == doctest::Approx(other(100)).epsilon(1e-4));
}

TEST_CASE("a prior serves only its own region, and must have the same parameters") {
    auto options = prior_from(old_machine);
    auto runs = runs_on(old_machine, {2, 4}, 10);
    runs.series[0].region = "other";
    CHECK(fit(runs, options).front().predict({64}).value == fit(runs).front().predict({64}).value);
    runs.parameters = {"n"};
    CHECK_THROWS_AS((void)fit(runs, options), InputError);
}

}  // namespace
}  // namespace scalescout
