#include "experiments/transfer/regressors.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "experiments/learners/network.hpp"
#include "experiments/learners/trees.hpp"
#include "experiments/statistics.hpp"
#include "experiments/transfer/ratio_process.hpp"

namespace scalescout::transfer {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using learners::Regressor;

/// The solve takes cubic time, and with more examples than this the trees have caught up.
constexpr Eigen::Index most_kernel_examples = 400;

Regressor train_scale(const MatrixXd& /*features*/, const VectorXd& targets, std::uint64_t /*seed*/) {
    const double median = experiments::quantile_of({targets.begin(), targets.end()}, 0.5);
    return [median](const MatrixXd& rows) { return VectorXd::Constant(rows.rows(), median).eval(); };
}

/// Ridge regression in its dual form, with the penalty of least leave-one-out error, which has a closed form.
Regressor train_linear(const MatrixXd& all_features, const VectorXd& all_targets, std::uint64_t /*seed*/) {
    const auto count = std::min(all_targets.size(), most_kernel_examples);
    std::vector<Eigen::Index> kept(count);
    for (Eigen::Index index = 0; index < count; ++index) {
        kept[index] = index * all_targets.size() / count;
    }
    const MatrixXd features = all_features(kept, Eigen::all);
    const double centre = all_targets.mean();
    const VectorXd targets = all_targets(kept).array() - centre;
    constexpr double intercept_variance = 10;
    const MatrixXd gram = (features * features.transpose()).array() + intercept_variance;
    const MatrixXd identity = MatrixXd::Identity(count, count);

    VectorXd weights = VectorXd::Zero(count);
    double least_error = INFINITY;
    for (const double penalty : {1.0, 1e-1, 1e-2, 1e-3, 1e-4}) {
        const MatrixXd inverse = (gram + penalty * identity).llt().solve(identity);
        const VectorXd candidate = inverse * targets;
        const double error = candidate.cwiseQuotient(inverse.diagonal()).cwiseAbs().sum();
        if (error < least_error) {
            least_error = error;
            weights = candidate;
        }
    }
    return [=](const MatrixXd& rows) {
        return VectorXd((rows * (features.transpose() * weights)).array() +
                        (intercept_variance * weights.sum() + centre));
    };
}

Regressor train_neighbours(const MatrixXd& features, const VectorXd& targets, std::uint64_t /*seed*/) {
    return [=](const MatrixXd& rows) {
        VectorXd values(rows.rows());
        std::vector<Eigen::Index> order(targets.size());
        const auto nearest = std::span(order).first(std::min<std::size_t>(3, order.size()));
        for (Eigen::Index row = 0; row < rows.rows(); ++row) {
            const VectorXd squares = (features.rowwise() - rows.row(row)).rowwise().squaredNorm();
            std::iota(order.begin(), order.end(), 0);
            std::ranges::partial_sort(order, order.begin() + std::ssize(nearest), {},
                                      [&](Eigen::Index example) { return squares[example]; });
            double sum = 0;
            double total_weight = 0;
            for (const auto example : nearest) {
                const double weight = 1 / (squares[example] + 1e-9);
                sum += weight * targets[example];
                total_weight += weight;
            }
            values[row] = sum / total_weight;
        }
        return values;
    };
}

Regressor train_forest(const MatrixXd& features, const VectorXd& targets, std::uint64_t seed) {
    return learners::train_trees(features, targets,
                                 {.ensemble = learners::Ensemble::forest,
                                  .trees = 30,
                                  .depth = 8,
                                  .row_share = 0.85,
                                  .column_share = 0.3,
                                  .bins = 32,
                                  .seed = seed});
}

Regressor train_boosted(const MatrixXd& features, const VectorXd& targets, std::uint64_t seed) {
    return learners::train_trees(
        features, targets,
        {.trees = 40, .depth = 3, .learning_rate = 0.2, .column_share = 0.3, .bins = 32, .seed = seed});
}

Regressor train_neural(const MatrixXd& features, const VectorXd& targets, std::uint64_t seed) {
    return learners::train_network(
        features, targets, {.hidden = {32}, .epochs = 60, .batch_size = 128, .learning_rate = 0.02, .seed = seed});
}

template <auto Train>
VectorXd from_features(const Design& design, const Examples& examples, const Rows& wanted, std::uint64_t seed) {
    return Train(design.features(examples.rows, Eigen::all), examples.log_ratios,
                 seed)(design.features(wanted, Eigen::all));
}

VectorXd process_means(const Design& design, const Examples& examples, const Rows& wanted, std::uint64_t seed) {
    return ratio_process(design, examples, wanted, seed).means.rowwise().mean();
}

}  // namespace

std::span<const Learner> all_learners() {
    static constexpr std::array learners{
        Learner{"scale", from_features<train_scale>},           Learner{"linear", from_features<train_linear>},
        Learner{"neighbours", from_features<train_neighbours>}, Learner{process_name, process_means},
        Learner{"forest", from_features<train_forest>},         Learner{"boosted", from_features<train_boosted>},
        Learner{"neural", from_features<train_neural>}};
    return learners;
}

}  // namespace scalescout::transfer
