#pragma once

#include <scalescout/model.hpp>

#include <functional>
#include <vector>

namespace scalescout::analysis {

/// Adds predictions up. The errors of their means count as independent, and a slow run as slow in all of them.
class PredictionSum {
public:
    void add(const Prediction& part);
    [[nodiscard]] Prediction total() const;

private:
    double value_ = 0;
    double below_ = 0;
    double above_ = 0;
    double slow_run_ = 0;
};

/// The lower end for a single run, as `run_high` is the upper one.
[[nodiscard]] double run_low(const Prediction& prediction);

/// The sum of one or more models. Regions are modeled apart and then added, because each has a simple formula where
/// their sum has none.
struct Total {
    std::vector<Model> parts;
    /// Stands for further parts, at the level that it was made for. See `condensed`.
    std::function<Prediction(const Point&)> rest;

    [[nodiscard]] Prediction predict(const Point& point, double level) const;

    /// Rates are not added, so such a total has one part.
    [[nodiscard]] bool higher_is_better() const { return parts.front().higher_is_better; }
    /// What is better the lower it is: the prediction, or the reciprocal of a rate. `run_high` is the worst run.
    [[nodiscard]] Prediction cost(const Point& point, double level) const;

    /// `count` plausible curves through `points`, one after the other.
    [[nodiscard]] std::vector<double> draw(const std::vector<Point>& points, std::size_t count) const;
};

}  // namespace scalescout::analysis
