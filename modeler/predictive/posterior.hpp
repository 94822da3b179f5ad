#pragma once

#include <scalescout/model.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "modeler/predictive/other_machine.hpp"
#include "modeler/predictive/timeouts.hpp"

namespace scalescout::modeler {

/// All that a model knows, and the one distribution that predictions, totals, comparisons and the planner use.
class Posterior {
public:
    std::unique_ptr<const Surface> surface;
    /// Whether the surface is that of the cost `1 / value`.
    bool reciprocal = false;
    std::vector<Failure> failures;
    std::optional<Timeouts> timeouts;
    std::optional<MachineRatio> other_machine;
    /// The formula that the model shows, as a cost.
    Formula cost_formula;

    /// Of the true mean, as a level of the cost.
    [[nodiscard]] Marginal cost_at(const Point& point) const;
    /// The same as a level of the metric itself.
    [[nodiscard]] Marginal at(const Point& point) const;

    [[nodiscard]] const Observations& observations() const { return surface->observations(); }
    [[nodiscard]] const Link& link() const { return surface->formulas().link(); }
    /// From a formula for the cost to one for the metric.
    [[nodiscard]] Formula in_metric(const Formula& cost, std::span<const std::string> parameters) const;
};

/// Throws InputError if the model has an error or the point does not suit it.
[[nodiscard]] const Posterior& posterior_for(const Model& model, const Point& point);

}  // namespace scalescout::modeler
