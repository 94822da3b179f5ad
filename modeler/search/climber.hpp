#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/random.hpp"
#include "modeler/search/structures.hpp"
#include "modeler/search/sweep.hpp"

namespace scalescout::modeler {

/// A hypothesis that stands for a share of the posterior.
struct Finalist {
    Hypothesis hypothesis;
    /// The evidence times the prior of all that it stands for.
    double log_mass = 0;
    double log_evidence = 0;
};

/// A structure with its best factors.
struct Peak {
    Hypothesis hypothesis;
    double log_evidence = -INFINITY;
    /// The evidence times the prior, of this hypothesis and of the whole structure.
    double log_density = -INFINITY;
    double log_mass = -INFINITY;
    /// The slots whose factor is in doubt.
    SlotSet unsettled = 0;
    std::size_t sweeps = 0;
};

/// Finds the factors of one structure, a slot at a time.
class Climber {
public:
    Climber(const Observations& observations, const Likelihood& likelihood);

    /// Gives up, with no mass, on a structure that starts far below `least_mass`.
    [[nodiscard]] Peak climb(const Move& move, double least_mass);
    /// Adds about `count` hypotheses from around a peak, which share its mass.
    void draw(const Peak& peak, std::size_t count, Random random, std::vector<Finalist>& found);

private:
    /// The evidence of each factor of a slot, given the other slots.
    struct Conditional {
        const FactorTable* table = nullptr;
        Lanes evidence{};
        /// Posterior odds against the best lane.
        Lanes odds{};
        std::size_t best = 0;
        double total_odds = 0;
    };

    struct CachedTable {
        std::uint8_t family;
        std::size_t axis;
        bool overhead;
        std::shared_ptr<const FactorTable> table;
    };

    const FactorTable& table_for(const Hypothesis& hypothesis, std::size_t index);
    void weigh(const Hypothesis& hypothesis, std::size_t slot, const FactorTable& table);
    /// Leaves its result in `conditional_`. False if no factor is possible.
    bool condition(const Hypothesis& hypothesis, std::size_t slot);
    [[nodiscard]] bool witnessed(const Hypothesis& hypothesis) const;
    void enumerate(const Peak& peak, std::size_t count, std::vector<Finalist>& found);
    void sample(const Peak& peak, std::size_t count, Random random, std::vector<Finalist>& found);

    const Observations& observations_;
    Likelihood likelihood_;
    Sweeper sweeper_;
    std::vector<CachedTable> tables_;
    FactorTable zoomed_;
    Conditional conditional_;
};

}  // namespace scalescout::modeler
