#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "modeler/numeric/random.hpp"
#include "modeler/structures.hpp"
#include "modeler/sweep.hpp"

namespace scalescout::modeler {

/// A hypothesis that stands for a share of the posterior.
struct Finalist {
    Hypothesis hypothesis;
    /// The evidence times the prior of all that it stands for.
    double log_mass = 0;
    double log_evidence = 0;
};

/// Finds the plausible hypotheses for one series. It moves from structure to structure, best first, and climbs to
/// each one's best factors a slot at a time.
class Search {
public:
    /// Searches the simple family.
    Search(const Observations& observations, const Likelihood& likelihood);

    /// Searches the richer family too.
    void widen();

    /// The most probable single hypothesis.
    [[nodiscard]] const Hypothesis& best() const;
    /// The evidence summed over all hypotheses.
    [[nodiscard]] double log_mass() const;

    /// About `count` hypotheses that represent the posterior, the best one first.
    [[nodiscard]] std::vector<Finalist> finalists(std::size_t count);

private:
    /// A structure with its best factors.
    struct Peak {
        Hypothesis hypothesis;
        std::uint64_t key = 0;
        double log_evidence = -INFINITY;
        /// The evidence times the prior, of this hypothesis and of the whole structure.
        double log_density = -INFINITY;
        double log_mass = -INFINITY;
        /// The slots whose factor is in doubt.
        SlotSet unsettled = 0;
        bool expanded = false;
    };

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
        Family family;
        std::size_t axis;
        bool overhead;
        std::unique_ptr<FactorTable> table;
    };

    using MoveMaker = std::vector<Move> (*)(const Hypothesis&, const Observations&);

    const FactorTable& table_for(const Hypothesis& hypothesis, std::size_t index);
    void weigh(const Hypothesis& hypothesis, std::size_t slot, const FactorTable& table);
    /// Leaves its result in `conditional_`. False if no factor is possible.
    bool condition(const Hypothesis& hypothesis, std::size_t slot);
    [[nodiscard]] Peak climb(const Move& move, double least_mass);
    void try_moves(const std::vector<Move>& moves, double margin);
    void expand(MoveMaker make_moves, std::size_t most_peaks, double margin);
    void enumerate(const Peak& peak, std::vector<Finalist>& found);
    void sample(const Peak& peak, std::size_t count, Random random, std::vector<Finalist>& found);

    const Observations& observations_;
    Likelihood likelihood_;
    std::size_t varied_count_;
    Sweeper sweeper_;
    std::vector<CachedTable> tables_;
    FactorTable zoomed_;
    Conditional conditional_;
    std::vector<Peak> peaks_;
    std::vector<std::uint64_t> tried_;
    double greatest_mass_ = -INFINITY;
};

}  // namespace scalescout::modeler
