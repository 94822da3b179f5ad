#pragma once

#include <span>

#include "modeler/deviation/regression.hpp"
#include "modeler/predictive/marginal.hpp"

namespace scalescout::modeler {

/// What one law predicts under each kind of deviation: Student's t with four degrees of freedom, whose halves have the
/// scales `scale * skew` and `scale / skew`, and weights in proportion to those.
struct Component {
    ByKind probability;
    ByKind centre;
    ByKind scale;
};

/// `size` is the factor on the variance that the residuals show.
[[nodiscard]] Component component_of(const ByKind& probability, const LawAtTarget& law, const Moments& moments,
                                     const ByKind& size, const Prior& prior);

/// With the median and the 90% interval of the mixture.
[[nodiscard]] Marginal marginal_of(std::span<const Component> components, const ByKind& skew);

}  // namespace scalescout::modeler
