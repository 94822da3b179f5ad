#pragma once

// The regressions of an example as one step of automatic differentiation. The forward pass is the fitter's own code, so
// that what is learned is what runs. libtorch would spend its time on the many small matrices.

#include <vector>

#include "experiments/calibration/examples.hpp"

namespace scalescout::calibration {

/// What the regressions give, or the gradient of a loss by that.
struct RegressionValues {
    /// By law.
    std::vector<modeler::ByKind> squares;
    std::vector<modeler::ByKind> log_determinants;
    /// By answer, then by law.
    std::vector<std::vector<modeler::Moments>> moments;
};

class Regressions {
public:
    Regressions(const Example& example, const modeler::Prior& prior);

    [[nodiscard]] const RegressionValues& values() const { return values_; }

    /// Adds the gradient by the kernels' and the columns' variances to those fields of `sum`.
    void add_gradient(const RegressionValues& by_values, modeler::Prior& sum) const;

private:
    const Example& example_;
    const modeler::Prior& prior_;
    modeler::Covariance covariance_;
    std::vector<modeler::Solved> solved_;
    std::vector<modeler::Kriging> krigings_;
    RegressionValues values_;
};

}  // namespace scalescout::calibration
