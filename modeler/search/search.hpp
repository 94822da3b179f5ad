#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "modeler/search/climber.hpp"

namespace scalescout::modeler {

/// Finds the plausible hypotheses for one series. It moves from structure to structure, best first.
class Search {
public:
    /// Searches the simple family.
    Search(const Observations& observations, const Likelihood& likelihood);

    /// For a single parameter: tries high powers and exponentials.
    void try_steep_factors();

    /// Tries the richer neighbours of the best structure that has not had them tried.
    void widen();

    /// Tries the best structure without each of its terms. A term may have served only to lead to the right factors.
    /// False if it has too few.
    bool prune();

    /// About `count` hypotheses that represent the posterior, the most probable one first.
    [[nodiscard]] std::vector<Finalist> finalists(std::size_t count);

private:
    struct Visited : Peak {
        std::uint64_t key = 0;
        bool expanded = false;
    };

    using MoveMaker = std::vector<Move> (*)(const Hypothesis&, const Observations&);

    [[nodiscard]] const Peak& best() const;
    void keep(const Peak& peak);
    void try_moves(std::vector<Move> moves, double margin);
    void expand(MoveMaker make_moves, std::size_t most_peaks, double margin);

    const Observations& observations_;
    /// One for each move that is climbed at the same time.
    std::vector<Climber> climbers_;
    std::vector<Visited> peaks_;
    std::vector<std::uint64_t> tried_;
    double greatest_mass_ = -INFINITY;
    std::size_t sweeps_ = 0;
    bool widened_ = false;
};

}  // namespace scalescout::modeler
