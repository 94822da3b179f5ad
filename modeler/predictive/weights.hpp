#pragma once

// The posterior probability of each pair of a law and a kind of deviation. With n values, the squares q and the
// determinant D of the regression, and the kind's degrees of freedom v, the evidence of a Student-t process is
//
//     Gamma((v + n) / 2) / Gamma(v / 2) * v^(-n / 2) * D^(-1 / 2) * (1 + q / v)^(-(v + n) / 2)
//
// (Shah, Wilson and Ghahramani, 2014). One value only fixes the overall size, so n is one less than there are.

#include <cstdint>
#include <span>
#include <vector>

#include "modeler/deviation/regression.hpp"

namespace scalescout::modeler {

/// Of one series. Each list has an entry per law.
struct Weights {
    /// They sum to 1 over all laws and kinds.
    std::vector<ByKind> probabilities;
    std::vector<std::uint64_t> keys;
    /// The prior odds of each law, and the prior probability of each kind.
    std::vector<double> law_odds;
    ByKind kind_odds;
};

[[nodiscard]] Weights weigh(std::vector<std::uint64_t> keys, std::span<const Traits> traits,
                            std::span<const Solved> solved, double count, bool confirmed, const Prior& prior);

/// What a pair's residuals say of the size of its deviation, as a factor on the kind's variances.
[[nodiscard]] inline ByKind size_factor(const Solved& solved, double count, const Prior& prior) {
    return (prior.freedom + solved.squares) / (prior.freedom + (count - 1));
}

/// Turns logarithms into probabilities that sum to 1. Slight ones become 0.
void normalise_logs(std::span<ByKind> weights);

}  // namespace scalescout::modeler
