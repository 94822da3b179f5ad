#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

#include "modeler/predictive/discrepancy.hpp"
#include "modeler/predictive/stacking.hpp"
#include "modeler/predictive/surroundings.hpp"

namespace scalescout::modeler {

/// What a series' own runs say of its level at any point: the formulas and their discrepancy within the range of the
/// data, and stacking beyond it.
class Surface {
public:
    /// `id` is that of the series in `surroundings`.
    Surface(Observations observations, Explanation explanation, UserTerms user_terms,
            std::shared_ptr<const Surroundings> surroundings, std::size_t id, Gate gate);

    [[nodiscard]] Marginal at(const Point& point) const;
    /// What `at` stacks. Parameters that were never varied have no leg.
    [[nodiscard]] Extrapolation extrapolation_to(const Point& point) const;
    /// Frees what predictions keep for their neighbours. After a whole grid, that is more than the surface itself.
    void forget_outlooks() const;

    [[nodiscard]] const Observations& observations() const { return observations_; }
    [[nodiscard]] const FormulaMixture& formulas() const { return formulas_; }
    /// The relative standard deviation of one run, with the offset of its allocation.
    [[nodiscard]] double noise() const;
    /// The formula to show for each regime.
    [[nodiscard]] const std::vector<Component>& leaders() const { return leaders_; }
    [[nodiscard]] const FitQuality& quality() const { return quality_; }

private:
    struct Outlook {
        Frontier frontier;
        Features features;
        Gate::Output gate;
    };

    [[nodiscard]] Marginal within(const Point& point, const Marginal& formula) const;
    [[nodiscard]] Frontier frontier_at(const Point& edge, std::size_t parameter, bool upward) const;
    [[nodiscard]] std::shared_ptr<const Outlook> outlook_at(const Point& edge, std::size_t parameter,
                                                            bool upward) const;

    Observations observations_;
    std::vector<Component> leaders_;
    FormulaMixture formulas_;
    DiscrepancyProcess discrepancy_;
    FitQuality quality_;
    std::shared_ptr<const Surroundings> surroundings_;
    std::size_t id_;
    Gate gate_;

    /// Many points lie beyond one place on the edge.
    mutable std::mutex mutex_;
    mutable std::map<std::tuple<std::size_t, bool, Point>, std::shared_ptr<const Outlook>, std::less<>> outlooks_;
};

}  // namespace scalescout::modeler
