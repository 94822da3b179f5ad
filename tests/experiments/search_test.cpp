#include <doctest/doctest.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "experiments/search/replay.hpp"
#include "experiments/statistics.hpp"

namespace scalescout::tuning {
namespace {

/// A bowl over 10 x 10 x 10 values, lowest at (7, 2, 4). A tenth of it is invalid, and another fails.
TuningTable bowl_table(double scale = 1) {
    std::vector<std::vector<std::string>> rows;
    TuningTable table;
    for (int index = 0; index < 1000; ++index) {
        const int x = index / 100;
        const int y = index / 10 % 10;
        const int z = index % 10;
        if (x != y) {
            rows.push_back({std::to_string(x), std::to_string(y), std::to_string(z)});
            const double value = scale * (1 + (0.2 * std::hypot(x - 7, y - 2, z - 4)));
            table.values.push_back(z == 9 ? std::vector<double>{} : std::vector{value});
        }
    }
    table.space = Space({"x", "y", "z"}, rows);
    return table;
}

Checkpoint last_checkpoint(const Objective& objective, Tuner tuner, VariabilityOptions options) {
    options.tuners = {tuner};
    return measure_variability(objective, options).tuners.front().checkpoints.back();
}

TEST_CASE("numbers are ordered by value, and categories get a column each") {
    const Space space({"tile", "layout"}, {{"16", "row"}, {"4", "column"}, {"16.0", "row"}});
    CHECK(space.size() == 2);
    CHECK(space.knobs()[0].numbers == std::vector<double>{4, 16});
    CHECK(space.features().row(0) == Eigen::RowVector3d(16, 0, 1));
    CHECK(Space({"layout", "tile"}, {{"skewed", "8"}}).features_like(space) == Eigen::RowVector3d(8, 0, 0));
    CHECK_THROWS_AS((void)Space({"tile"}, {{"8"}}).features_like(space), InputError);
}

TEST_CASE("a tuner with enough trials measures each valid configuration once") {
    const auto objective = replay(bowl_table());
    const auto measure = [&](std::size_t index) { return objective.cost_of(objective.truth(index)); };
    const CostModel by_index = [](std::span<const Trial>, std::uint64_t) {
        return Eigen::VectorXd(Eigen::VectorXd::LinSpaced(900, 0, 1));
    };
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random(seed);
        const TunerOptions options{.heuristic = seed % 2 == 0 ? Heuristic::random : Heuristic::evolution,
                                   .batch = 1 + random.below(70),
                                   .random_share = static_cast<double>(random.below(5)) / 4};
        const auto trials = tune(objective.space, options, seed < 4 ? by_index : CostModel{}, measure, random, random);
        std::set<std::size_t> seen;
        std::ranges::for_each(trials, [&](const Trial& trial) { seen.insert(trial.configuration); });
        CHECK(trials.size() == 900);
        CHECK(seen.size() == 900);
    }
}

TEST_CASE("random search finds the best as often as drawing without replacement does") {
    const auto gaps = last_checkpoint(replay(bowl_table()), {}, {.tuner = {.trials = 225}, .runs = 400}).gaps;
    CHECK(std::abs((static_cast<double>(std::ranges::count(gaps, 0)) / 400) - 0.25) < 0.06);
}

TEST_CASE("evolution and a cost model each beat random search, unless all their picks are random") {
    const auto objective = replay(bowl_table());
    const auto gap = [&](Tuner tuner, double random_share) {
        const VariabilityOptions options{
            .tuner = {.trials = 60, .batch = 10, .random_share = random_share}, .runs = 12, .split = false};
        return experiments::mean_of(last_checkpoint(objective, tuner, options).gaps);
    };
    const double blind = gap({}, 0);
    CHECK(gap({Heuristic::evolution}, 0) < 0.8 * blind);
    CHECK(gap({Heuristic::random, Guide::model}, 0) < 0.8 * blind);
    CHECK(gap({Heuristic::evolution, Guide::model}, 1) == blind);
}

TEST_CASE("a model from a machine ten times as slow guides the very first batch") {
    const auto objective = replay(bowl_table());
    const VariabilityOptions options{
        .tuner = {.trials = 20}, .runs = 10, .split = false, .prior = pretrain(bowl_table(10), objective, 0)};
    CHECK(experiments::mean_of(last_checkpoint(objective, {Heuristic::random, Guide::pretrained}, options).gaps) <
          0.5 * experiments::mean_of(last_checkpoint(objective, {Heuristic::random, Guide::model}, options).gaps));
}

/// The split of a tuner that is handed all three random streams. Noise without a size and a model's constant opinion
/// make a stream idle, but the design is not told so.
VarianceSplit planted_split(double noise, const CostModel& model, TunerOptions tuner) {
    auto objective = replay(bowl_table(), noise);
    objective.noisy = true;
    const auto checkpoint =
        last_checkpoint(objective, {Heuristic::random, Guide::model}, {.tuner = tuner, .runs = 60, .model = model});
    REQUIRE(checkpoint.spread > 0.01);
    return *checkpoint.split;
}

TEST_CASE("a planted tuner's variance goes to the only source that it has") {
    const CostModel steady = [](std::span<const Trial>, std::uint64_t) { return Eigen::VectorXd::Zero(900).eval(); };
    const CostModel erratic = [](std::span<const Trial>, std::uint64_t seed) {
        Random random(seed);
        return Eigen::VectorXd::NullaryExpr(900, [&] { return random.uniform(); }).eval();
    };
    // A batch of 80 shows the model every configuration, and 900 trials measure them all: the search has no choice.
    const std::array splits{planted_split(0, steady, {.trials = 30}),
                            planted_split(0, erratic, {.trials = 80, .batch = 80, .random_share = 0}),
                            planted_split(0.3, erratic, {.trials = 900, .batch = 900})};
    for (std::size_t source = 0; source < splits.size(); ++source) {
        CAPTURE(source_names.at(source));
        CHECK(splits.at(source).shares.at(source).value == 1);
        CHECK(splits.at(source).largest == source);
    }
}

TEST_CASE("a model that has not been asked yet gets no blame") {
    const auto objective = replay(bowl_table(), 0.1);
    const VariabilityOptions options{.tuner = {.trials = 20}, .runs = 20};
    const auto guided = *last_checkpoint(objective, {Heuristic::evolution, Guide::model}, options).split;
    CHECK(guided.shares[1].value == 0);
    CHECK(guided.shares[0].value == last_checkpoint(objective, {}, options).split->shares[0].value);
}

TEST_CASE("runs of a live command share their noise as those of a table do") {
    auto objective = replay(bowl_table());
    Random world(1);
    objective.measure = [&](std::size_t index, Random&) { return objective.truth(index) * world.log_uniform(1, 2); };
    objective.noisy = true;
    objective.replayed = false;
    CHECK(last_checkpoint(objective, {}, {.runs = 6}).split->shares[2].value == 1);
}

/// Of 2 a + b + 2 a c + 3^(1/2) a b c in normal variables. Its variance of 4 + 1 + 4 + 3 falls to them as 7, 2 and 3.
std::vector<Crossing> known_crossings(std::size_t count, Random random) {
    std::vector<Crossing> crossings(count);
    for (auto& crossing : crossings) {
        std::array<double, 6> draws{};
        std::ranges::generate(draws, [&] { return random.normal(); });
        for (unsigned set = 0; set < crossing.size(); ++set) {
            const double a = draws.at(set % 2);
            const double b = draws.at(2 + (set / 2 % 2));
            const double c = draws.at(4 + (set / 4));
            crossing.at(set) = (2 * a) + b + (2 * a * c) + (std::numbers::sqrt3 * a * b * c);
        }
    }
    return crossings;
}

TEST_CASE("shares are the Shapley effects, and their intervals hold them") {
    const std::array truth{7.0 / 12, 2.0 / 12, 3.0 / 12};
    const auto exact = split_variance(known_crossings(5000, Random(0)), 7);
    CHECK(exact.spread_without_noise == doctest::Approx(std::sqrt(12)).epsilon(0.04));
    CHECK(exact.spread_with_fixed_model == doctest::Approx(std::sqrt(11)).epsilon(0.04));
    std::array<int, 3> held{};
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const auto split = split_variance(known_crossings(3 + (seed % 30), Random(seed)), 7);
        CHECK(split.largest.value_or(0) == 0);
        for (std::size_t source = 0; source < truth.size(); ++source) {
            const auto& share = split.shares.at(source);
            held.at(source) += share.low <= truth.at(source) && truth.at(source) <= share.high ? 1 : 0;
        }
    }
    for (std::size_t source = 0; source < truth.size(); ++source) {
        CHECK(std::abs(exact.shares.at(source).value - truth.at(source)) < 0.02);
        CHECK(held.at(source) >= 93);
    }
}

TEST_CASE("one pair of runs that differ names no largest source") {
    std::vector<Crossing> crossings(20);
    crossings[0] = {0, 0, 0, 0, 1, 1, 1, 1};
    const auto split = split_variance(crossings, 7);
    CHECK(split.shares[2].value == 1);
    CHECK_FALSE(split.largest);
}

}  // namespace
}  // namespace scalescout::tuning
