#pragma once

#include <scalescout/formula.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace scalescout::synth {

/// A factor in one parameter `x` that the normal form cannot express.
struct Effect {
    enum class Kind {
        /// `1 + size` beyond `at`, else 1.
        step,
        /// Rises smoothly from 1 to `1 + size` around `at`.
        ramp,
        /// `max(1, x / at)^size`.
        bend,
        /// `ceil(at / x) * x / at`: `at` pieces of work dealt to `x` workers.
        imbalance,
        /// `(x / at)^(size * log2(x / at))`: an exponent that keeps changing.
        drift,
    };
    Kind kind = Kind::step;
    std::size_t parameter = 0;
    double at = 1;
    double size = 0;
};

/// The true run time of a synthetic application, in seconds. Positive wherever every parameter is at least 1.
struct TrueFunction {
    /// The first term is the constant.
    Formula formula;
    /// The terms after the constant run side by side, so only the largest counts.
    bool overlapped = false;
    /// Each multiplies the whole.
    std::vector<Effect> effects;

    [[nodiscard]] double operator()(std::span<const double> point) const;

    /// In the grammar of study files, with every digit.
    [[nodiscard]] std::string text(std::span<const std::string> parameters) const;
};

/// The parameter's fastest growing factor in the formula; a factor of 1 if it has none.
[[nodiscard]] Factor leading_factor(const Formula& formula, std::size_t parameter);

}  // namespace scalescout::synth
