#pragma once

#include <scalescout/fit.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "agent/strategies/strategy.hpp"

namespace scalescout::agent {

/// What one run gave.
struct Observation {
    /// A run whose value is its time.
    Observation(double time) : value(time), seconds(time) {}
    Observation(double measured, double elapsed) : value(measured), seconds(elapsed) {}

    double value;
    double seconds;
    /// Its progress marks, with shares of its time as their values. The last is 1 at 1. Empty if it prints none.
    std::vector<Mark> marks;
};

/// Stands in for the machine. Repetitions of a candidate are counted from 0.
using Measure = std::function<Observation(std::size_t candidate, std::size_t repetition)>;

/// The model that a study ends with.
struct Answer {
    Formula formula;
    /// One per target.
    std::vector<Prediction> predictions;
};

/// Gives nothing if the measurements, which are one series, allow no model.
using FinalFit = std::function<std::optional<Answer>(const Measurements&, const std::vector<Point>& targets)>;

/// The project's own fitter.
[[nodiscard]] std::optional<Answer> answer_from(const Measurements& measured, const std::vector<Point>& targets,
                                                const FitOptions& options = {});

struct PlayOptions {
    int rounds = 10;
    std::uint64_t seed = 0;
    std::optional<double> precision;
    /// For the strategy, and for the final fit unless that is given.
    FitOptions fit_options;
    /// Empty: `answer_from`.
    FinalFit final_fit;
    /// One per candidate, to be shown to the strategy. Runs are then charged exactly these, as in the papers.
    std::vector<double> true_costs;
    /// Candidates that were run before the first round. They count toward the limits.
    std::vector<std::size_t> earlier;
};

struct Played {
    /// One series, "main" and "time". Every run has its round, counted from 1, its seconds and its cost.
    Measurements measured;
    double spent = 0;
    int runs = 0;
    int rounds = 0;
    /// A run cost more than was left: it used up the budget, gave neither a value nor marks, and ended the study.
    bool overran = false;
    /// The strategy ended the study, and said that the precision asked for was reached.
    bool claims_precision = false;
    std::optional<Answer> answer;
};

/// Asks the strategy for round after round, until it lists no run or a limit is reached. Runs beyond
/// `max_repetitions` or `max_runs` are not made. One that its `stop_after` or the budget ends keeps its marks so far.
[[nodiscard]] Played play(const Study& study, const Strategy& strategy, const Measure& measure,
                          const PlayOptions& options = {});

}  // namespace scalescout::agent
