#pragma once

#include <scalescout/measurements.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <regex>
#include <string>
#include <vector>

#include "experiments/calibration/machine_pairs.hpp"
#include "experiments/calibration/scores.hpp"
#include "modeler/calibration/prior.hpp"

namespace scalescout::calibration {

struct DataSet {
    Measurements measurements;
    /// Sets of one source are alike, so they are left out together.
    std::string source;
    bool is_memory = false;
};

struct Options {
    std::size_t folds = 5;
    std::size_t cuts = 30;
    std::size_t synthetic_files = 4000;
    std::size_t steps = 2000;
    std::uint64_t seed = 0;
    std::optional<std::regex> machine;
};

/// The least ratio of the target to the largest value shown, for each row of the table.
inline constexpr std::array distances{1.001, 4.0, 16.0, 64.0};

/// One series, predicted by priors that saw none of its source. It holds all that another tool needs to try the same.
struct LeftOut {
    struct Run {
        Point at;
        double value = 0;
    };
    struct Target {
        Point at;
        double measured = 0;
        Miss miss;
    };

    /// Index into the data sets.
    std::size_t set = 0;
    double distance = 0;
    std::string region;
    std::vector<Run> shown;
    std::vector<Target> targets;
};

struct Result {
    /// Each set scored by priors that saw none of its source. A row with no sets has no figures.
    std::array<Scores, distances.size()> left_out;
    /// What those scores sum up.
    std::vector<LeftOut> backtests;
    std::size_t sources = 0;
    std::size_t real_examples = 0;
    std::size_t synthetic_examples = 0;
    Likeness likeness;
    /// Learned from all sets; and the same as the text of modeler/calibration/learned.inc.
    modeler::Calibration calibration;
    std::string learned;
};

/// The backtests of one row of the table, for one data set.
[[nodiscard]] std::vector<LeftOut> predict_backtests(const Measurements& measurements, double ratio,
                                                     const modeler::Calibration& calibration);

/// Throws InputError unless two sources or more have series that can be backtested.
[[nodiscard]] Result calibrate(std::vector<DataSet> sets, const Options& options);

}  // namespace scalescout::calibration
