#pragma once

#include <Eigen/Core>
#include <array>
#include <cstddef>
#include <span>

#include "modeler/predictive/frontier.hpp"

namespace scalescout::modeler {

/// A small ensemble of networks that reads a frontier, and says how to weigh the rules for going beyond it.
class Gate {
public:
    static constexpr std::size_t members = 4;
    static constexpr std::size_t hidden = 32;
    /// After a logit for each candidate.
    enum Head : std::uint8_t { slope_shift = candidate_count, log_lower, log_upper, trust_logit, heads };
    /// Each head has a constant part, and one that changes with the distance.
    static constexpr std::array<std::size_t, 4> widths{feature_count, hidden, hidden, 2 * std::size_t{heads}};
    /// Inputs are standardised, and held within this many deviations: nothing was learned beyond.
    static constexpr float greatest_input = 4;
    static constexpr std::size_t weight_count =
        (2 * feature_count) +
        (members * (((widths[0] + 1) * widths[1]) + ((widths[1] + 1) * widths[2]) + ((widths[2] + 1) * widths[3])));

    /// A column for each member.
    using Output = Eigen::Array<float, 2 * heads, members>;

    /// The means and reciprocal deviations of the inputs; then, for each member and layer, a row of weights per input
    /// and the biases. They must outlive the gate.
    explicit Gate(std::span<const float, weight_count> weights) : weights_(weights.data()) {}

    [[nodiscard]] Output operator()(const Features& features) const;

private:
    const float* weights_;
};

}  // namespace scalescout::modeler
