#pragma once

#include <scalescout/model.hpp>

#include <cstddef>
#include <optional>
#include <vector>

#include "answers/total.hpp"
#include "modeler/predictive/marginal.hpp"

namespace scalescout::analysis {

/// A way from small to large that the measurements cover.
struct Span {
    Point from;
    Point to;
};

/// Ways that end at `to`: from the least value of each parameter that was varied on its own, and from the least values
/// of all. `points` are those that both versions were measured at or between.
[[nodiscard]] std::vector<Span> spans_towards(const std::vector<Point>& points, const Point& to);

/// One cost over another, with an interval. Above 1 is worse, for a rate too.
struct Ratio {
    double value = 1;
    double low = 1;
    double high = 1;
    /// The probabilities that it lies above and below the tolerance around 1.
    double above = 0;
    double below = 0;
};

/// From the distribution of the ratio's logarithm.
[[nodiscard]] Ratio ratio_of(const modeler::Marginal& change, double tolerance, double level);

/// The distribution of the logarithm of `Total::cost`.
[[nodiscard]] modeler::Marginal log_cost(const Total& total, const Point& point);

/// The distribution of `a - b`, where the two have this correlation.
[[nodiscard]] modeler::Marginal difference_of(const modeler::Marginal& a, const modeler::Marginal& b,
                                              double correlation = 0);

/// Whether there are enough to tell noise from misfit.
[[nodiscard]] inline bool has_repetitions(const Model& model) {
    return model.sample_count >= model.point_count + 3;
}

/// The probability of a finding, given that it is the best of `count` tries: 1 - count (1 - p), after Bonferroni.
[[nodiscard]] double best_of(std::size_t count, double probability);

struct Comparison {
    /// The span along which the new version is most likely to scale worse; failing that, better.
    Span span;
    /// By what factor each version's metric grows along it.
    double old_growth = 1;
    double new_growth = 1;
    Ratio growth;
    /// At the end of the span.
    Ratio cost;
};

/// Empty if there is no span, or if a model is not positive on them.
[[nodiscard]] std::optional<Comparison> compare(const Model& old_model, const Model& new_model,
                                                const std::vector<Span>& spans, double tolerance, double level);

}  // namespace scalescout::analysis
