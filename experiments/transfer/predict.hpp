#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "experiments/transfer/design.hpp"
#include "experiments/transfer/regressors.hpp"

namespace scalescout::transfer {

/// The runs of a design whose time on the target is known.
struct Samples {
    Rows rows;
    std::vector<double> log_times;
    /// The half-width of each log time's interval: 0 if it was measured, more if it came over a bridge.
    std::vector<double> doubts;

    void add(Eigen::Index row, double log_time, double doubt = 0);
};

struct PredictOptions {
    /// A single one predicts every run.
    std::span<const Learner> learners = all_learners();
    /// Probability that an interval holds a run's time.
    double level = 0.9;
    std::uint64_t seed = 0;
    /// Whether to cross-validate the learners also where the result cannot change a prediction.
    bool always_score = false;
};

struct Score {
    std::string_view learner;
    /// The mean absolute error in log time on samples that it had not seen; NaN if there were too few to tell.
    double error = 0;
    bool used = false;
};

/// One entry per run of the design. A sample keeps its own time.
struct Predicted {
    Eigen::VectorXd log_times;
    Eigen::VectorXd half_widths;
    std::vector<Score> scores;
    /// The runs whose application has no sample, or that lie far from every sample.
    Rows unlike;
};

/// With fewer groups among the samples, nothing can be cross-validated, and intervals rest on the prior.
inline constexpr std::size_t least_groups = 3;

[[nodiscard]] Samples samples_of(const Design& design, const Platform& target);

/// Where samples are many and near, averages the learners that do best in cross-validation. All other runs, and all
/// intervals, come from `ratio_process`. Needs one sample or more.
[[nodiscard]] Predicted predict(const Design& design, const Samples& samples, const PredictOptions& options = {});

/// The target's samples, and times that the bridge predicts for the other runs that it shares with the design. Throws
/// InputError if the bridge shares no run with one of its ends.
[[nodiscard]] Samples samples_over_bridge(const Design& design, const Design& bridge, const Platform& target,
                                          const PredictOptions& options = {});

}  // namespace scalescout::transfer
