#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "answers/backtest.hpp"
#include "modeler/data/coverage.hpp"

namespace scalescout::answers {

/// The flags of `check`.
struct CheckOptions {
    std::optional<std::string> hold_out;
    std::size_t values = 1;
    std::optional<double> max_error;
    double level = 0.9;
};

/// Backtests that predict the largest value from data that ends at least `ratio` times below it.
struct FarTests {
    double ratio = 1;
    std::vector<analysis::Backtest> tests;
};

struct CheckResult {
    CheckOptions options;
    std::vector<std::string> parameters;
    std::vector<analysis::Backtest> tests;
    std::vector<FarTests> far_tests;
    /// Whether the median error is within `max_error`.
    bool passed = true;
    std::vector<std::string> warnings;
};

/// The held-out points of some backtests, summed up.
struct Tally {
    analysis::PointValues errors;
    analysis::PointValues ruler_errors;
    std::size_t intervals = 0;
    std::size_t covered = 0;

    [[nodiscard]] double median_error() const { return errors.values.empty() ? NAN : errors.median(); }
    [[nodiscard]] double ruler_error() const { return ruler_errors.values.empty() ? NAN : ruler_errors.median(); }
    [[nodiscard]] double coverage() const { return static_cast<double>(covered) / static_cast<double>(intervals); }
};

[[nodiscard]] Tally tally_of(std::span<const analysis::Backtest> tests);

/// Throws InputError if no series has enough values.
[[nodiscard]] CheckResult check(const Measurements& measurements, const analysis::Fitter& fitter,
                                const CheckOptions& options);

}  // namespace scalescout::answers
