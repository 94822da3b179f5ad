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
    bool is_percentage = false;
    std::vector<Failure> failures;
    std::optional<Timeouts> timeouts;
    std::optional<MachineRatio> other_machine;
    /// The formula that the model shows, as a cost.
    Formula cost_formula;
    /// Whether a formula without the user's assumptions fits far better.
    bool contradicts_assumptions = false;
    /// Of the runs that were set aside as too slow: their values over the usual ones, falling.
    std::vector<double> slowdowns;

    /// The regions directly inside this one, which it is never predicted to be smaller than.
    std::vector<std::shared_ptr<const Posterior>> parts;
    /// What their sum counts. It is below 1 where they overlap, as maxima over ranks do.
    double parts_weight = 1;

    /// Of the true mean, as a level of the cost.
    [[nodiscard]] Marginal cost_at(const Point& point, Surface::Forecast* forecast = nullptr) const;
    /// The same as a level of the metric itself.
    [[nodiscard]] Marginal at(const Point& point, Surface::Forecast* forecast = nullptr) const;

    [[nodiscard]] const Observations& observations() const { return surface->observations(); }
    [[nodiscard]] const Link& link() const { return surface->link(); }

    /// Of the law's last regime, in the metric itself.
    [[nodiscard]] Formula formula_of(const Law& law, std::span<const std::string> parameters) const;

    /// From a formula for the cost to one for the metric.
    [[nodiscard]] Formula in_metric(const Formula& cost, std::span<const std::string> parameters) const;

private:
    [[nodiscard]] Marginal at_least_parts(const Point& point, const Marginal& own) const;
};

/// Throws InputError if the model has an error or the point does not suit it.
[[nodiscard]] const Posterior& posterior_for(const Model& model, const Point& point);

}  // namespace scalescout::modeler
