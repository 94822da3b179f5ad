#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agent/state/round.hpp"

namespace scalescout::agent {

/// A policy file names its features. New ones may be added; a change to the meaning of one needs a new version.
inline constexpr int feature_version = 2;

struct FeatureNames {
    std::vector<std::string> offer;
    std::vector<std::string> round;
};

[[nodiscard]] const FeatureNames& feature_names();
/// What the policies of version 1 read, by today's names. An empty name has no successor.
[[nodiscard]] const FeatureNames& first_feature_names();

/// For a feature that stored policies read and that is gone: the one that stands in for it, or an empty name.
[[nodiscard]] std::optional<std::string> successor_of(std::string_view name);

/// What a policy sees before one choice. No feature has a unit or depends on the order of the parameters.
struct View {
    /// The shortlist, as indices of the round's offers.
    std::vector<std::size_t> offers;
    /// One column per offer.
    Eigen::MatrixXf offer_features;
    Eigen::VectorXf round_features;
    /// A study that has no run yet cannot end.
    bool may_close = true;
};

/// `round.allowed()` must not be empty. `also` is an offer to put on the shortlist.
[[nodiscard]] View view_of(const Round& round, std::optional<std::size_t> also = {});

}  // namespace scalescout::agent
