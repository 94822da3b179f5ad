#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "experiments/transfer/design.hpp"

namespace scalescout::transfer {

struct Learner {
    std::string_view name;
    /// Gives the log ratios of the `wanted` runs.
    Eigen::VectorXd (*predict)(const Design& design, const Examples& examples, const Rows& wanted, std::uint64_t seed);
};

/// Simplest first, with settings for few examples. The first is a single scale factor.
[[nodiscard]] std::span<const Learner> all_learners();

/// The one that is `ratio_process`.
inline constexpr std::string_view process_name = "gaussian";

}  // namespace scalescout::transfer
