#pragma once

#include <scalescout/formula.hpp>
#include <scalescout/measurements.hpp>

#include <cstddef>
#include <vector>

#include "base/random.hpp"

namespace scalescout::calibration {

/// A question is easy if the ruler is within this factor of the truth. To miss it by `blunder_ratio` is a blunder.
inline constexpr double easy_ratio = 1.25;
inline constexpr double blunder_ratio = 2;

/// A point whose value is known, and hidden from the fitter.
struct Question {
    Point at;
    double truth = 0;
    /// The standard error of its logarithm.
    double doubt = 0;
    /// What the ruler gives, if it is positive.
    double ruler = 0;
};

/// A file as the fitter sees it, and what it is asked.
struct Backtest {
    Measurements shown;
    /// By series.
    std::vector<std::vector<Question>> questions;
    /// By series, where the data was planted: its law, if it has one that can be found.
    std::vector<Formula> laws;
};

/// Keeps the samples of `count` points, chosen as a study on a budget would: small ones more often than large ones.
void keep_few_points(Series& series, const std::vector<Point>& points, std::size_t count, Random& random);

}  // namespace scalescout::calibration
