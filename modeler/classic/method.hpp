#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <string>
#include <vector>

// The options and the results of the method.

namespace scalescout::classic {

/// How one parameter's term is found: from a fixed set, by refining fractions, or from the set on each side of a
/// change.
enum class Variant { basic, refining, segmented };

/// What stands for the repetitions at a point.
enum class Measure { mean, median, minimum, maximum };

/// `x^power * log2(x)^log_power`.
struct Exponents {
    double power = 0;
    double log_power = 0;

    bool operator==(const Exponents&) const = default;
};

[[nodiscard]] double term_value(Exponents exponents, double x);

/// The terms that the basic variant tries, in its order.
[[nodiscard]] std::vector<Exponents> default_exponents(bool with_logarithms = true, bool with_falling = false);

struct Options {
    Variant variant = Variant::basic;
    Measure measure = Measure::mean;

    /// The refining variant only asks whether any of them has a logarithm.
    std::vector<Exponents> exponents = default_exponents();
    bool cross_validate = true;
    /// Compare terms by their squared errors instead of by SMAPE.
    bool terms_by_rss = false;
    /// A term must reach this share of the measured value at some point.
    double least_contribution = 0.0005;

    /// With several parameters: take each one's line through the smallest point, not the mean of its longest lines.
    bool smallest_lines = false;
    /// Try sums of products, besides the plain sum and the plain product.
    bool mixed_structures = true;
    bool structures_by_rss = false;
};

struct Scores {
    double rss = 0;
    double relative_rss = 0;
    /// In percent.
    double smape = 0;
    double relative_error = 0;
    double adjusted_r2 = 1;
};

struct Part {
    std::size_t parameter = 0;
    Exponents exponents;
};

struct Product {
    double coefficient = 0;
    std::vector<Part> parts;
};

/// A formula as Extra-P holds it. Unlike `Formula`, it can have a fractional power of a logarithm.
struct Function {
    double constant = 0;
    std::vector<Product> products;
    Scores scores;

    [[nodiscard]] double operator()(const Point& point) const;
};

struct Result {
    /// One; two if the segmented variant found a change; none if there is an error.
    std::vector<Function> segments;
    /// With two segments: the last value of the first and the first value of the second, which may be the same.
    double last_before = 0;
    double first_after = 0;
    Scores scores;
    /// The fewest values of any parameter that its term was picked from. The method asks for five.
    std::size_t shortest_line = 0;
    std::string error;
};

}  // namespace scalescout::classic
