#pragma once

#include <scalescout/formula.hpp>
#include <scalescout/measurements.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace scalescout {

namespace modeler {
class Posterior;
}

struct Prediction {
    /// The median. Infinite where the formula has no finite value.
    double value = 0;
    /// `low`..`high` holds the true mean with the probability asked for.
    double low = 0;
    double high = 0;
    /// The upper end for a single run, which is what a job's time limit needs.
    double run_high = 0;
};

struct WeightedFormula {
    Formula formula;
    double probability = 0;
};

/// A stretch of one parameter's values with a formula of its own.
struct Regime {
    std::size_t parameter = 0;
    /// The first and last measured value in the stretch.
    double first = 0;
    double last = 0;
    Formula formula;
};

/// A sample that was given little weight because it disagrees with the rest.
struct Suspect {
    Sample sample;
    double expected = 0;
};

/// A reason to doubt the model, in plain words.
struct Diagnostic {
    /// A stable name: "few_values", "unsettled", "varied_together", "noise_hides_trend", "misfit", "outliers",
    /// "odd_run", "slow_runs", "below_resolution", "contradicted", "regimes", "far_outside", "prior_dropped",
    /// "failed_runs" or "no_finite_value".
    std::string kind;
    std::string message;
};

/// What the measurements of one region and metric say, as a weighing of formulas. Cheap to copy.
struct Model {
    std::string region;
    std::string metric;
    std::string unit;
    Labels categories;
    std::vector<std::string> parameters;

    /// Why there is no model; empty if there is one.
    std::string error;

    /// The plain law that describes the data best; with regimes, that of the last.
    Formula formula;
    /// In rising order. Empty if one formula holds throughout.
    std::vector<Regime> regimes;
    std::vector<Suspect> suspects;

    /// The relative standard deviation of a single run.
    double noise = 0;
    /// The mean relative distance between the formula (each regime's own) and the measured points.
    double fit_error = 0;
    std::size_t point_count = 0;
    std::size_t sample_count = 0;

    /// Throws InputError if the point does not suit the parameters, or if there is no model.
    [[nodiscard]] Prediction predict(const Point& point, double level = 0.9) const;

    /// The plausible formulas, most probable first; with regimes, those of the last. The probabilities sum to 1.
    [[nodiscard]] std::vector<WeightedFormula> alternatives() const;

    /// Reasons to doubt the model, and its predictions at `targets`.
    [[nodiscard]] std::vector<Diagnostic> diagnose(const std::vector<Point>& targets = {}) const;

    /// Internal.
    std::shared_ptr<const modeler::Posterior> posterior;

    /// Whether the metric is a rate. Its formulas and predictions are in its own unit all the same.
    bool higher_is_better = false;
};

}  // namespace scalescout
