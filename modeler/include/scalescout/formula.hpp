#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace scalescout {

/// `x^power * log2(x)^log_power * base^x` of one parameter. A logarithm of 0 counts as 0.
struct Factor {
    /// Index into the parameters.
    std::size_t parameter = 0;
    double power = 0;
    int log_power = 0;
    double base = 1;

    [[nodiscard]] double operator()(double x) const;
    bool operator==(const Factor&) const = default;
};

/// A term of the user's own, such as `n^2/sqrt(p)`. The function must be safe to call from several threads.
struct UserTerm {
    std::string text;
    std::function<double(std::span<const double>)> function;
};

/// A coefficient times its factors, and times an expression: a user's term, or a form that is no product of factors.
/// With neither, it is the constant.
struct Term {
    double coefficient = 0;
    std::vector<Factor> factors;
    std::shared_ptr<const UserTerm> user_term;

    [[nodiscard]] double operator()(std::span<const double> point) const;
};

/// A sum of terms.
struct Formula {
    std::vector<Term> terms;

    [[nodiscard]] double operator()(std::span<const double> point) const;
};

/// As in `3.2 + 0.04 * n * log2(p)`, with coefficients rounded to `digits`.
[[nodiscard]] std::string to_string(const Formula& formula, std::span<const std::string> parameters, int digits = 3);

/// The term without its coefficient, as in `n^(3/2) / p`; "1" for the constant.
[[nodiscard]] std::string shape_of(const Term& term, std::span<const std::string> parameters);

}  // namespace scalescout
