#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "modeler/search/fitted.hpp"

namespace scalescout::modeler {

/// A factor on the whole formula wherever the ratio or the product of two parameters exceeds a threshold.
struct Knee {
    std::size_t first = 0;
    std::size_t second = 0;
    bool ratio = true;
    double threshold = 0;
    double factor = 1;

    [[nodiscard]] double combine(double a, double b) const { return ratio ? a / b : a * b; }
    [[nodiscard]] bool is_passed(std::span<const double> point) const {
        return combine(point[first], point[second]) > threshold;
    }
    [[nodiscard]] double operator()(std::span<const double> point) const { return is_passed(point) ? factor : 1; }
};

/// Empty unless a knee explains much of the formula's misfit.
[[nodiscard]] std::optional<Knee> find_knee(const Observations& observations, Fitted formula);

/// The means as they would be without it.
[[nodiscard]] Observations without_knee(Observations observations, const Knee& knee);

}  // namespace scalescout::modeler
