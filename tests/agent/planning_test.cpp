#include <doctest/doctest.h>

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <map>

#include "agent/catalog.hpp"
#include "agent/policy/policy_file.hpp"
#include "agent/precision_costs.hpp"
#include "synth/case.hpp"

namespace scalescout::agent {
namespace {

constexpr std::array adaptive_strategies{"agent", "greedy", "distilled"};

double planted_seconds(const Point& point) {
    return 2 + (0.01 * point[1] * std::log2(point[0]));
}

Study planted_study() {
    Study study{.parameters = {"p", "n"},
                .values = {{2, 4, 8, 16, 32}, {100, 200, 400, 800, 1600}},
                .targets = {{64, 3200}},
                .budget = 4000,
                .max_repetitions = 3,
                .max_runs = 30};
    study.candidates = synth::grid_of(study.values);
    for (auto& candidate : study.candidates) {
        candidate.cores = candidate.point[0];
    }
    return study;
}

void log_planted_run(const Study& study, std::size_t candidate, Status status, Random& random, Measurements& log) {
    const auto& point = study.candidates[candidate].point;
    const auto index = static_cast<std::uint32_t>(std::ranges::find(log.points, point) - log.points.begin());
    if (index == log.points.size()) {
        log.points.push_back(point);
    }
    log.series.resize(1);
    if (status == Status::ok) {
        log.series[0].samples.push_back({index, planted_seconds(point) * std::exp(0.02 * random.normal()),
                                         static_cast<std::uint32_t>(log.runs.size())});
    }
    log.runs.push_back({.point = index, .status = status});
}

/// Two short lines from the smallest point, and one run off them.
Measurements planted_log(const Study& study) {
    Measurements log{.parameters = study.parameters};
    Random random(1);
    for (const std::size_t candidate : {0, 0, 1, 2, 3, 5, 10, 15, 6, 12}) {
        log_planted_run(study, candidate, Status::ok, random, log);
    }
    return log;
}

}  // namespace

TEST_CASE("a run narrows the Gaussian as Bayes' rule says") {
    Random random(3);
    const Eigen::MatrixXd loadings = Eigen::MatrixXd::NullaryExpr(5, 3, [&] { return 0.3 * random.normal(); });
    modeler::Belief belief{.directions = loadings.rowwise().normalized(), .noise = 0.1};
    for (const auto row : loadings.rowwise()) {
        belief.marginals.push_back({0, modeler::normal_95 * row.norm(), modeler::normal_95 * row.norm()});
    }
    Uncertainty uncertainty(belief, 1);
    Eigen::MatrixXd information = Eigen::MatrixXd::Identity(3, 3);
    const Eigen::VectorXd target = loadings.row(4);
    for (const Eigen::Index point : {0, 2, 0, 3}) {
        const double promised = uncertainty.target_variance() - uncertainty.reduction(point);
        uncertainty.observe(point);
        const Eigen::VectorXd row = loadings.row(point) / belief.noise;
        information += row * row.transpose();
        const double exact = target.dot(information.llt().solve(target));
        CHECK(uncertainty.target_variance() / exact == doctest::Approx(1).epsilon(1e-3));
        CHECK(promised / exact == doctest::Approx(1).epsilon(1e-3));
    }
}

TEST_CASE("a whole study keeps to its limits and finds a planted function") {
    const auto study = planted_study();
    for (const std::string name : adaptive_strategies) {
        CAPTURE(name);
        const auto strategy = make_strategy(name);
        Measurements log{.parameters = study.parameters};
        Random random(5);
        std::map<std::size_t, int> repetitions;
        for (int left = 6; left > 0; --left) {
            for (const auto& run : strategy->plan({.study = study, .measured = log, .rounds_left = left}).runs) {
                CHECK(run.expected_cost.has_value() == (left < 6));
                CHECK(++repetitions[run.candidate] <= 3);
                const auto& [point, cores] = study.candidates[run.candidate];
                if (make_ledger(study, log).spent + (cores * planted_seconds(point)) > *study.budget) {
                    left = 0;
                    break;
                }
                log_planted_run(study, run.candidate, Status::ok, random, log);
            }
        }
        CHECK(log.runs.size() <= 30);
        const auto& target = study.targets.front();
        CHECK(fit(log).front().predict(target).value == doctest::Approx(planted_seconds(target)).epsilon(0.15));
    }
}

TEST_CASE("a pending run holds its cost and is not planned again") {
    const auto study = planted_study();
    for (const std::string name : adaptive_strategies) {
        CAPTURE(name);
        auto log = planted_log(study);
        const auto strategy = make_strategy(name);
        const auto before = strategy->plan({.study = study, .measured = log});
        REQUIRE_FALSE(before.runs.empty());
        const auto& first = before.runs.front();
        Random random(0);
        log_planted_run(study, first.candidate, Status::pending, random, log);
        const auto after = strategy->plan({.study = study, .measured = log});
        CHECK(std::ranges::count(after.runs, first.candidate, &PlannedRun::candidate) == 0);
        CHECK(after.spent == doctest::Approx(before.spent + *first.expected_cost).epsilon(0.01));
    }
}

TEST_CASE("a point that keeps failing is given up") {
    const auto study = planted_study();
    auto log = planted_log(study);
    const auto strategy = make_strategy("agent");
    const auto wanted = strategy->plan({.study = study, .measured = log}).runs.at(0).candidate;
    Random random(0);
    for (int attempt = 0; attempt < 3; ++attempt) {
        log_planted_run(study, wanted, Status::failed, random, log);
    }
    const auto runs = strategy->plan({.study = study, .measured = log, .rounds_left = 1}).runs;
    CHECK_FALSE(runs.empty());
    CHECK(std::ranges::count(runs, wanted, &PlannedRun::candidate) == 0);
}

TEST_CASE("planning stops at the precision asked for") {
    const auto study = planted_study();
    const auto log = planted_log(study);
    const auto strategy = make_strategy("greedy");
    const auto whole = strategy->plan({.study = study, .measured = log, .rounds_left = 1});
    REQUIRE(whole.runs.size() > 3);
    const auto plan_for = [&](double precision) {
        return strategy->plan({.study = study, .measured = log, .rounds_left = 1, .precision = precision});
    };
    CHECK(plan_for(*whole.runs[1].expected_precision).runs.size() == 2);
    CHECK(plan_for(*whole.precision).runs.empty());
}

TEST_CASE("a finer precision is forecast to cost more") {
    auto study = planted_study();
    study.budget.reset();
    const auto log = planted_log(study);
    auto levels = precision_costs({.study = study, .measured = log});
    std::erase_if(levels, [](const PrecisionCost& level) { return !level.cost; });
    REQUIRE(levels.size() >= 2);
    CHECK(std::ranges::is_sorted(levels, {}, &PrecisionCost::cost));
    CHECK(*levels.front().cost < *levels.back().cost);
}

TEST_CASE("the agent's plan does not depend on the unit of time") {
    auto study = planted_study();
    auto log = planted_log(study);
    const auto strategy = make_strategy("agent");
    const auto plain = strategy->plan({.study = study, .measured = log}).runs;
    *study.budget *= 64;
    for (auto& sample : log.series[0].samples) {
        sample.value *= 64;
    }
    const auto scaled = strategy->plan({.study = study, .measured = log}).runs;
    REQUIRE_FALSE(plain.empty());
    CHECK(std::ranges::equal(plain, scaled, {}, &PlannedRun::candidate, &PlannedRun::candidate));
}

TEST_CASE("a policy is read back exactly, and any cut or foreign one is refused") {
    const auto policy = Policy::random({}, Random(9));
    const auto text = policy_text(policy, "a note\nin two lines");
    const auto read = parse_policy(text, "a.policy");
    CHECK(read.scorer.hidden.weights == policy.scorer.hidden.weights);
    CHECK(policy_text(read, "a note\nin two lines") == text);
    for (std::size_t size = 0; size + 1 < text.size(); size += 997) {
        CHECK_THROWS_AS((void)parse_policy(text.substr(0, size), "a.policy"), InputError);
    }
    CHECK_THROWS_WITH((void)parse_policy("scalescout-policy 1\nfeatures 99\n", "a.policy"),
                      doctest::Contains("a.policy:2: the policy is for other features"));
}

}  // namespace scalescout::agent
