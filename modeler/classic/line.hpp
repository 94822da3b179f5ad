#pragma once

#include <optional>
#include <span>
#include <vector>

#include "modeler/classic/method.hpp"

namespace scalescout::classic {

/// One value at each of some values of one parameter.
struct Line {
    std::vector<double> x;
    std::vector<double> y;
};

/// A constant and at most one term, fitted to a line.
struct LineFit {
    double constant = 0;
    double coefficient = 0;
    /// Both 0 if there is only the constant.
    Exponents exponents;
    Scores scores;
    /// The root of the squared errors over the mean value, by which segments are told apart.
    double normalized_error = 0;
    /// Whether the term reaches `Options::least_contribution`.
    bool contributes = false;

    [[nodiscard]] Function function() const;
};

[[nodiscard]] double mean_of(std::span<const double> values);

/// `degrees` is the number of factors in the formula, which the adjusted R^2 is charged for.
[[nodiscard]] Scores scores_of(std::span<const double> predicted, std::span<const double> measured,
                               std::size_t degrees);

/// Whether `coefficient * term` reaches `least_share` of the measured value anywhere.
[[nodiscard]] bool contributes(double coefficient, std::span<const double> term, std::span<const double> measured,
                               double least_share);

[[nodiscard]] LineFit fit_constant(const Line& line);

/// Empty if the term is not finite on the line.
[[nodiscard]] std::optional<LineFit> fit_term(const Line& line, Exponents exponents, const Options& options);

/// Logarithms are left out where one would be negative, or would be 0 and divided by.
[[nodiscard]] bool suits_logarithms(const Line& line, const Options& options);

[[nodiscard]] bool is_better(const LineFit& challenger, const LineFit& holder, const Options& options);

[[nodiscard]] LineFit fit_basic(const Line& line, const Options& options);
[[nodiscard]] LineFit fit_refining(const Line& line, const Options& options);
[[nodiscard]] Result fit_segmented(const Line& line, const Options& options);

}  // namespace scalescout::classic
