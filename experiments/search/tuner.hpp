#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "experiments/search/space.hpp"

namespace scalescout::tuning {

inline constexpr double failed_cost = std::numeric_limits<double>::infinity();

/// A measured configuration. Its cost is the logarithm of a value, signed so that lower is better, or `failed_cost`.
struct Trial {
    std::size_t configuration = 0;
    double cost = 0;
};

/// Predicts the cost of every configuration from the trials so far. An empty result means that it has no opinion yet.
using CostModel = std::function<Eigen::VectorXd(std::span<const Trial>, std::uint64_t seed)>;

/// Boosted trees over `features`, a row per configuration. `prior`, unless empty, is another model's cost for each.
[[nodiscard]] CostModel boosted_cost_model(Eigen::MatrixXd features, Eigen::VectorXd prior = {});

/// Trains on trials of configurations with `features`, and predicts those with `wanted`.
[[nodiscard]] Eigen::VectorXd predict_costs(const Eigen::MatrixXd& features, std::span<const Trial> trials,
                                            const Eigen::MatrixXd& wanted, std::uint64_t seed);

enum class Heuristic { random, evolution };

struct TunerOptions {
    Heuristic heuristic = Heuristic::random;
    std::size_t trials = 2000;
    /// Trials chosen together, before any of them is measured.
    std::size_t batch = 20;
    /// The share of the trials that is picked at random, whatever the heuristic and the model say.
    double random_share = 0.05;
};

/// One run of a tuner, which measures no configuration twice. `model` may be empty; its training draws on
/// `model_seeds` alone, and all else on `search`.
[[nodiscard]] std::vector<Trial> tune(const Space& space, const TunerOptions& options, const CostModel& model,
                                      const std::function<double(std::size_t)>& measure, Random search,
                                      Random model_seeds);

}  // namespace scalescout::tuning
