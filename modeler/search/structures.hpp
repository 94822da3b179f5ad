#pragma once

#include <cstddef>
#include <vector>

#include "modeler/data/observations.hpp"
#include "modeler/search/hypothesis.hpp"

// A structure says which slots there are and which terms hold them; the search then finds their factors.

namespace scalescout::modeler {

/// A structure to try, with the factors to start from.
struct Move {
    Hypothesis hypothesis;
    /// The slot whose factor is least likely to suit.
    std::size_t changed = 0;
};

/// The constant, all parameters multiplied, all added, and the user's terms.
[[nodiscard]] std::vector<Move> opening_moves(const Observations& observations);

/// Structures one step away that keep to one factor per parameter.
[[nodiscard]] std::vector<Move> simple_moves(const Hypothesis& from, const Observations& observations);

/// A second term for each parameter that has a falling one.
[[nodiscard]] std::vector<Move> overhead_moves(const Hypothesis& from, const Observations& observations);

/// A single factor of another family in the one varied parameter, with and without a constant: of the families that
/// need witnesses if `steep`, and else of the rest.
[[nodiscard]] std::vector<Move> lone_factor_moves(const Observations& observations, bool steep);

/// One term fewer.
[[nodiscard]] std::vector<Move> pruning_moves(const Hypothesis& from);

/// Further terms, and factors of the other families.
[[nodiscard]] std::vector<Move> richer_moves(const Hypothesis& from, const Observations& observations);

/// Includes the prior of the pinned factors, but not that of the searched ones.
[[nodiscard]] double log_structure_prior(const Hypothesis& hypothesis, std::size_t varied_parameters);

}  // namespace scalescout::modeler
