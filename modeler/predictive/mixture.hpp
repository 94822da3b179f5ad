#pragma once

#include <vector>

#include "modeler/data/link.hpp"
#include "modeler/predictive/marginal.hpp"
#include "modeler/search/component.hpp"
#include "modeler/search/wording.hpp"

namespace scalescout::modeler {

/// What the plausible formulas say together, if one of them is true.
class FormulaMixture {
public:
    FormulaMixture(std::vector<Component> components, UserTerms user_terms, const Observations& observations);

    [[nodiscard]] const std::vector<Component>& components() const { return components_; }
    [[nodiscard]] const UserTerms& user_terms() const { return user_terms_; }
    [[nodiscard]] const Link& link() const { return link_; }

    /// Adds the values of the user's terms.
    [[nodiscard]] Place place_of(Point point) const;
    [[nodiscard]] Marginal at(const Point& point) const;
    /// The same without the interval, which is quicker.
    [[nodiscard]] double median(const Place& place) const;

private:
    [[nodiscard]] Marginal weigh(const Place& place, bool with_interval) const;

    std::vector<Component> components_;
    UserTerms user_terms_;
    Link link_;
    /// The degrees of freedom that the noise has before the residuals are seen.
    double noise_freedom_;
};

}  // namespace scalescout::modeler
