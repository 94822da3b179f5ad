#pragma once

#include <memory>
#include <vector>

#include "modeler/predictive/mixture.hpp"
#include "modeler/predictive/siblings.hpp"
#include "modeler/predictive/unseen_slopes.hpp"

namespace scalescout::modeler {

/// All that a fit has found for one series. The rest of a model follows from it by linear algebra.
struct Findings {
    Observations observations;
    Laws laws;
    /// One per law.
    std::vector<ByKind> probabilities;
    /// The law that is printed, with its own coefficients.
    Law shown;
    /// Indices into `Measurements::points`, rising: the points that count as disturbed.
    std::vector<std::uint32_t> set_aside;
    std::shared_ptr<const Prior> prior;
};

/// What a series' own runs say of its level at any point: a mixture of laws, each times a deviation.
class Surface {
public:
    /// Where the findings have no probabilities, the laws are weighed, and `settle` must follow.
    Surface(Findings findings, UserTerms user_terms);

    /// Before `settle`: by the series' own evidence.
    [[nodiscard]] const Weights& weights() const { return weights_; }

    /// Takes in what the other series say, drops the improbable laws, and picks the one to show.
    void settle(const SiblingSupport& support);

    /// For each law, its prediction, and how that depends on its coefficients under its most probable kind.
    struct Forecast {
        double median = 0;
        std::vector<Component> components;
        std::vector<std::vector<double>> loadings;
    };

    /// `point` has a value per parameter. With `forecast`, the mixture's parts are kept there.
    [[nodiscard]] Marginal at(const Point& point, Forecast* forecast = nullptr) const;

    [[nodiscard]] const Findings& findings() const { return findings_; }
    [[nodiscard]] const Observations& observations() const { return findings_.observations; }
    [[nodiscard]] const UserTerms& user_terms() const { return user_terms_; }
    [[nodiscard]] const Link& link() const { return link_; }

    /// Adds the values of the user's terms.
    [[nodiscard]] Point with_user_terms(Point point) const;

    /// The relative standard deviation of one run, with the offset of its allocation.
    [[nodiscard]] double noise() const;

private:
    Surface(Findings& findings, UserTerms user_terms, const Places& places);

    struct Mixture {
        std::vector<Component> components;
        /// The scale of what the short runs' shared error adds to them.
        double shared_error = 0;
    };

    [[nodiscard]] Mixture mixture_at(const Point& point, Forecast* forecast) const;
    /// Keeps the laws that have at least this probability, and `spared`.
    void drop_improbable(double least, std::size_t spared);

    Link link_;
    Design design_;
    Covariance covariance_;
    std::vector<Solved> solved_;
    Weights weights_;
    UnseenSlopes unseen_;
    Findings findings_;
    UserTerms user_terms_;
};

}  // namespace scalescout::modeler
