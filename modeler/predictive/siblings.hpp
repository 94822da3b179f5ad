#pragma once

// The series of one metric often share their law, and with it their kind of deviation. As in a Dirichlet process, a
// series' prior odds of a law l grow with the support R(l) = sum_j P_j(l) / odds(l) of the other series j:
//
//     odds(l) * (1 + a R(l))^b
//
// The kinds get the same from the series whose laws overlap with its own. So a series that has no plausible law in
// common with another does not move it.

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "modeler/predictive/weights.hpp"

namespace scalescout::modeler {

/// What the other series say to one.
struct SiblingSupport {
    /// R for each of its laws.
    std::vector<double> laws;
    /// The logarithm of how much more common each kind is among related series than the prior says.
    ByKind kinds{};
    /// A further factor on the odds of each law and kind, from the counts of its own region. May be empty.
    std::vector<ByKind> counts;
};

class Siblings {
public:
    void add(const Weights& series);

    /// For a series that was added.
    [[nodiscard]] SiblingSupport support_for(const Weights& series) const;

private:
    struct Sums {
        ByKind probability{};
        double support = 0;
    };
    std::unordered_map<std::uint64_t, Sums> by_law_;
};

[[nodiscard]] std::vector<ByKind> with_support(std::vector<ByKind> probabilities, const SiblingSupport& support,
                                               const Prior& prior);

}  // namespace scalescout::modeler
