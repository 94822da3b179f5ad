#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "modeler/search/hypothesis.hpp"

namespace scalescout::modeler {

/// The values of one parameter that a component speaks for: above `after`, up to and including `last`.
struct Stretch {
    std::size_t parameter = 0;
    double after = -INFINITY;
    double last = INFINITY;

    [[nodiscard]] bool holds(std::span<const double> point) const {
        return point.empty() || (point[parameter] > after && point[parameter] <= last);
    }
};

/// A factor on the whole formula wherever the ratio or the product of two parameters exceeds a threshold.
struct Knee {
    std::size_t first = 0;
    std::size_t second = 0;
    bool ratio = true;
    double threshold = 0;
    double factor = 1;

    [[nodiscard]] double combine(double a, double b) const { return ratio ? a / b : a * b; }
    [[nodiscard]] double operator()(std::span<const double> point) const {
        return combine(point[first], point[second]) > threshold ? factor : 1;
    }
};

/// A point with a value for each axis.
struct Place {
    Point values;
    std::vector<double> logs;

    explicit Place(Point point);
};

/// One hypothesis with a Gaussian belief about its coefficients.
struct Component {
    Hypothesis hypothesis;
    /// Of the components whose stretch holds a point, these sum to 1.
    double probability = 0;
    /// The coefficients, then the columns of a square root of their covariance.
    std::vector<double> numbers;
    /// The relative deviation of one run, were the formula true.
    double noise = 0;
    /// How many more points it was fitted to than it has terms.
    double spare_points = 0;
    /// The mean relative distance between the formula and the points.
    double fit_error = 0;
    Stretch stretch;
    std::optional<Knee> knee;

    [[nodiscard]] std::span<const double> coefficients() const { return {numbers.data(), hypothesis.term_count}; }
    void set_belief(const TermVector& mean, const TermMatrix& covariance_root);

    /// The formula's value. With `loadings`, the true value is this plus `loadings . z`, for a standard normal `z`.
    [[nodiscard]] double respond(const Place& place, TermVector* loadings = nullptr) const;
};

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
[[nodiscard]] Explanation blend(Explanation first, Explanation second);

/// Turns `probability`, which holds each component's log mass on entry, into what it says.
[[nodiscard]] Explanation explanation_of(std::vector<Component> components);

}  // namespace scalescout::modeler
