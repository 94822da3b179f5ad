#pragma once

#include <cstddef>
#include <vector>

#include "modeler/data/observations.hpp"
#include "modeler/search/evidence.hpp"
#include "modeler/search/factor_table.hpp"
#include "modeler/search/hypothesis.hpp"

namespace scalescout::modeler {

/// Sets each lane's odds against the best lane, whose own are exactly 1, and returns their sum. Slight odds become 0.
double posterior_odds(const Lanes& evidence, const FactorTable& table, Lanes& odds);

/// The tuned kernel of the search: the evidence of a hypothesis with one slot set to each factor of a table in turn.
/// `log_evidence` of `solve` is its plain counterpart.
///
/// The points are summed once per distinct value of the slot's axis, which gives every factor's normal equations from
/// a few products; those are then solved side by side across vector lanes.
class Sweeper {
public:
    Sweeper(const Observations& observations, const Likelihood& likelihood);

    /// The log evidence, without the prior of the hypothesis. Minus infinity where the terms are not independent.
    void sweep(const Hypothesis& hypothesis, std::size_t slot, const FactorTable& table, Lanes& scores);

private:
    void fill_columns(const Hypothesis& hypothesis, std::size_t left_out);
    void sum_by_value(const Axis& axis, std::size_t column_count);

    const Observations& observations_;
    Likelihood likelihood_;
    std::vector<double> normalisers_;
    std::vector<double> root_weights_;
    std::vector<double> factor_values_;
    /// For each point: the weighted terms, then the weighted mean.
    std::vector<double> columns_;
    /// For each distinct value: the lower triangle of the products of the columns.
    std::vector<double> moments_;
};

}  // namespace scalescout::modeler
