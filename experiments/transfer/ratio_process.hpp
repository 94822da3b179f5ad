#pragma once

#include <cstdint>

#include "experiments/transfer/design.hpp"

namespace scalescout::transfer {

/// For each run, an even mixture of normal distributions, which the columns hold.
struct Mixtures {
    Eigen::ArrayXXd means;
    Eigen::ArrayXXd deviations;

    /// How far around each run's centre an interval must reach to have the probability `level`.
    [[nodiscard]] Eigen::VectorXd half_widths(const Eigen::VectorXd& centres, double level) const;
};

/// The log ratios of the `wanted` runs, by a hierarchical Gaussian process. Needs one example or more.
[[nodiscard]] Mixtures ratio_process(const Design& design, const Examples& examples, const Rows& wanted,
                                     std::uint64_t seed);

}  // namespace scalescout::transfer
