#pragma once

#include <span>

#include "experiments/calibration/examples.hpp"

namespace scalescout::calibration {

struct BatchEntry {
    const Example* example = nullptr;
    /// Null while the series do not yet learn from each other.
    const modeler::SiblingSupport* support = nullptr;
};

using Priors = decltype(modeler::Calibration::priors);

struct Loss {
    double value = 0;
    /// By each number of each prior.
    Priors gradient{};
};

/// The mean negative log density that the model gives to the true levels. A planted law's own negative log probability
/// counts a little too, since laws that predict alike are not alike to a reader. So does a wide miss
/// where the ruler comes close, since users would not trust the tool again.
[[nodiscard]] Loss log_score(std::span<const BatchEntry> batch, const Priors& priors);

}  // namespace scalescout::calibration
