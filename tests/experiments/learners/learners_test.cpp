#include <doctest/doctest.h>
#include <omp.h>

#include <cmath>
#include <vector>

#include "base/random.hpp"
#include "experiments/learners/network.hpp"
#include "experiments/learners/trees.hpp"

namespace scalescout::learners {
namespace {

Eigen::MatrixXd random_square(Eigen::Index rows, std::uint64_t seed) {
    Random random(seed);
    Eigen::MatrixXd points(rows, 2);
    for (double& value : points.reshaped()) {
        value = random.uniform(-1, 1);
    }
    return points;
}

/// Tiny, as times in seconds often are.
Eigen::VectorXd valley(const Eigen::MatrixXd& points) {
    return 1e-6 * (points.col(0).array().abs() + 0.5 * points.col(1).array() + 3);
}

std::vector<int> quadrants(const Eigen::MatrixXd& points) {
    std::vector<int> labels;
    for (const auto& point : points.rowwise()) {
        labels.push_back((point[0] > 0 ? 1 : 0) + (point[1] > 0 ? 2 : 0));
    }
    return labels;
}

TEST_CASE("each regressor learns a planted function of tiny values") {
    auto seen = random_square(400, 1);
    const auto targets = valley(seen);
    seen(0, 0) = NAN;
    const auto unseen = random_square(100, 2);
    for (const auto& regressor : {train_trees(seen, targets), train_trees(seen, targets, TreeOptions::forest()),
                                  train_network(seen, targets, {.epochs = 40})}) {
        CHECK((regressor(unseen) - valley(unseen)).cwiseAbs().mean() < 0.08e-6);
        CHECK(regressor(Eigen::MatrixXd(0, 2)).size() == 0);
    }
}

TEST_CASE("each classifier learns the quadrants, beside a class that never occurs") {
    const auto seen = random_square(400, 3);
    const auto unseen = random_square(100, 4);
    const auto truth = quadrants(unseen);
    for (const auto& classifier :
         {train_tree_classifier(seen, quadrants(seen), 5, {.trees = 20}),
          train_network_classifier(seen, quadrants(seen), 5, {.epochs = 30, .dropout = 0.1})}) {
        const auto probabilities = classifier(unseen);
        int right = 0;
        for (Eigen::Index row = 0; row < unseen.rows(); ++row) {
            Eigen::Index best = 0;
            probabilities.row(row).maxCoeff(&best);
            right += best == truth[row] ? 1 : 0;
        }
        CHECK(right >= 92);
        CHECK(probabilities.row(0).sum() == doctest::Approx(1));
    }
}

TEST_CASE("the seed alone decides a learner, whichever thread trains it") {
    const auto seen = random_square(60, 5);
    const auto train_both = [&](std::uint64_t seed) -> Eigen::VectorXd {
        return train_network(seen, valley(seen), {.epochs = 5, .dropout = 0.2, .seed = seed})(seen) +
               train_trees(seen, valley(seen), {.trees = 5, .row_share = 0.5, .seed = seed})(seen);
    };
    const int threads = omp_get_max_threads();
    std::vector<Eigen::VectorXd> results(4);
#pragma omp parallel for num_threads(2)
    for (int index = 0; index < 4; ++index) {
        results[index] = train_both(index % 2);
    }
    CHECK(results[0] == results[2]);
    CHECK(results[3] == train_both(1));
    CHECK(results[0] != results[1]);
    CHECK(omp_get_max_threads() == threads);
}

TEST_CASE("examples without valid answers are refused") {
    const auto seen = random_square(2, 6);
    CHECK_THROWS_AS((void)train_trees(seen, Eigen::Vector2d(1, NAN)), std::invalid_argument);
    CHECK_THROWS_AS((void)train_network_classifier(seen, std::vector{0, 2}, 2), std::invalid_argument);
}

}  // namespace
}  // namespace scalescout::learners
