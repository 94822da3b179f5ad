#pragma once

#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "modeler/numeric/least_squares.hpp"

namespace scalescout::modeler {

class Departure;
struct Carryover;

/// The values of one parameter that a component speaks for: above `after`, up to and including `last`.
struct Stretch {
    std::size_t parameter = 0;
    double after = -INFINITY;
    double last = INFINITY;

    [[nodiscard]] bool holds(std::span<const double> point) const {
        return point.empty() || (point[parameter] > after && point[parameter] <= last);
    }
};

/// One hypothesis with a Gaussian belief about its coefficients.
struct Component {
    Hypothesis hypothesis;
    /// Of the components whose stretch holds a point, these sum to 1.
    double probability = 0;
    /// The coefficients, then the columns of a square root of their covariance.
    std::vector<double> numbers;
    /// The relative deviation of one run, and the degrees of freedom of that estimate.
    double noise = 0;
    double freedom = 0;
    /// The mean relative distance between the formula and the points.
    double fit_error = 0;
    Stretch stretch;
    /// A regime with few values leaves much open, but less where one formula nearly fits all regimes.
    double greatest_drift = INFINITY;
    /// How the data departs from the formula, where it does so by more than noise. Predictions then come from here.
    std::shared_ptr<const Departure> departure;
    /// Whether its shape comes from another machine's model.
    bool inherited = false;
    /// Another machine's predictions and the ratio to them. Predictions then come from here.
    std::shared_ptr<const Carryover> carryover;

    [[nodiscard]] std::span<const double> coefficients() const { return {numbers.data(), hypothesis.term_count}; }
    void set_belief(const TermVector& mean, const TermMatrix& covariance_root);
};

/// A point with a value for each axis.
struct Place {
    Point values;
    std::vector<double> logs;

    explicit Place(Point point);
};

/// What a component expects at a place: `value + loadings . z`, with standard normal `z`.
struct Response {
    double value = 0;
    TermVector loadings;
    /// The relative variance that the coefficients do not account for.
    double departure_variance = 0;
};

/// The formula alone, without any departure.
[[nodiscard]] Response formula_response(const Component& component, const Place& place);

/// One account of a series: weighted components, and the evidence for the account as a whole.
struct Explanation {
    std::vector<Component> components;
    /// The density of the logarithms of the means, times the prior of the account.
    double log_evidence = -INFINITY;
    /// The formula to show for each regime, in rising order; only one if there are no regimes.
    std::vector<Component> leaders;
    /// Indices into `Measurements::points`, of the points that were set aside as disturbed.
    std::vector<std::uint32_t> set_aside;
};

/// Weighs the accounts by their evidence. The leaders and the points set aside are those of the best.
[[nodiscard]] Explanation blend(std::vector<Explanation> accounts);

/// Turns `probability`, which holds each component's log mass on entry, into what it says.
[[nodiscard]] Explanation explanation_of(std::vector<Component> components);

}  // namespace scalescout::modeler
