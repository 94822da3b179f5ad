#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "experiments/search/space.hpp"
#include "experiments/search/tuner.hpp"
#include "experiments/search/variance_split.hpp"

namespace scalescout::tuning {

/// What a tuner measures. A value is positive, or NaN if the configuration fails.
struct Objective {
    Space space;
    /// One measurement, with its noise.
    std::function<double(std::size_t, Random&)> measure;
    /// The value without noise, by which a tuner's choice is judged.
    std::function<double(std::size_t)> truth;
    bool maximize = false;
    bool noisy = true;
    /// A table: every true value is known, and several threads may ask at once.
    bool replayed = true;

    [[nodiscard]] double cost_of(double value) const;
};

enum class Guide { none, model, pretrained };

struct Tuner {
    Heuristic heuristic = Heuristic::random;
    Guide guide = Guide::none;

    /// As in "evolution+model".
    [[nodiscard]] std::string name() const;
};

struct VariabilityOptions {
    std::vector<Tuner> tuners;
    TunerOptions tuner;
    std::size_t runs = 5;
    /// Crosses the random streams of each pair of runs, to split the variance.
    bool split = true;
    /// The pretrained model's cost for each configuration.
    Eigen::VectorXd prior;
    /// Takes the place of the boosted trees, unless it is empty.
    CostModel model;
    std::uint64_t seed = 0;
    /// Told how many runs of tuners are done, and of how many, by one thread at a time. May be empty.
    std::function<void(std::size_t, std::size_t)> progress;
};

struct Checkpoint {
    std::size_t trials = 0;
    /// Each run's gap to the best configuration: 0.1 is worse by a factor of 1.1.
    std::vector<double> gaps;
    /// The standard deviation of the cost between runs, which is about the relative one of the value.
    double spread = 0;
    std::optional<VarianceSplit> split;
};

struct TunerResult {
    std::string name;
    /// For each run and trial, the gap of the configuration that the tuner then took for the best.
    std::vector<std::vector<double>> curves;
    std::vector<Checkpoint> checkpoints;
};

struct Variability {
    /// The best of a table, or the best that any run of a live command chose.
    std::size_t best = 0;
    double best_value = 0;
    std::vector<TunerResult> tuners;
};

/// Runs each tuner several times. Throws InputError if no configuration works.
[[nodiscard]] Variability measure_variability(const Objective& objective, const VariabilityOptions& options);

}  // namespace scalescout::tuning
