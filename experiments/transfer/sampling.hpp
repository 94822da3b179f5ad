#pragma once

#include <cstddef>
#include <vector>

#include "base/random.hpp"
#include "experiments/transfer/design.hpp"

namespace scalescout::transfer {

/// The fold of each item, given its group: a group stays whole, and folds get about as many items each. With fewer
/// groups than `count`, the last folds are empty.
[[nodiscard]] std::vector<std::size_t> deal_folds(const std::vector<std::size_t>& groups, std::size_t count,
                                                  Random random);

/// The positions of up to `count` of `rows`, drawn at random from each application in turn.
[[nodiscard]] Rows draw_evenly(const Rows& rows, const std::vector<std::size_t>& applications, std::size_t count,
                               Random random);

/// Up to `count` of `candidates`, most useful first: each brings all candidates closest to a run that is `made` or
/// chosen. It stops early once every candidate has its like among those.
[[nodiscard]] Rows representatives(const Eigen::MatrixXd& features, const Rows& candidates, const Rows& made,
                                   std::size_t count);

/// The distance from each of `rows` to the nearest of `others`, and that one's position in `others`.
struct Nearest {
    Eigen::VectorXd distance;
    Rows position;
};
[[nodiscard]] Nearest nearest_among(const Eigen::MatrixXd& features, const Rows& rows, const Rows& others);

/// The Euclidean distance from each row of `from` to each row of `to`.
[[nodiscard]] Eigen::MatrixXd distances(const Eigen::MatrixXd& from, const Eigen::MatrixXd& to);

[[nodiscard]] Rows all_rows(Eigen::Index count);
[[nodiscard]] Rows rows_at(const Rows& rows, Rows positions);

}  // namespace scalescout::transfer
