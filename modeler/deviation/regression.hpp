#pragma once

// Generalised least squares with a Gaussian prior (Rasmussen and Williams, 2006, section 2.7), for all kinds at once.
// The residuals are r = Z b + e, with b ~ N(0, V) and e ~ N(0, K). With A = Z' K^-1 Z + V^-1:
//
//     squares         = r' K^-1 r - r' K^-1 Z A^-1 Z' K^-1 r
//     log determinant = ln |K| + ln |A| + ln |V|
//
// At a target with the columns z and the covariances k, and with g = z - Z' K^-1 k:
//
//     mean     = k' K^-1 r + g' A^-1 Z' K^-1 r
//     variance = k(target, target) - k' K^-1 k + g' A^-1 g

#include <span>
#include <vector>

#include <optional>
#include "modeler/calibration/prior.hpp"

namespace scalescout::modeler {

/// Of one law.
struct Solved {
    /// The packed Cholesky factor of A, with reciprocals on its diagonal. One more row holds Z' K^-1 r, whitened by it.
    std::vector<ByKind> factor;
    ByKind squares;
    ByKind log_determinant;
};

/// Of one target.
struct Kriging {
    /// K^-1 k.
    std::vector<ByKind> weights;
    /// k(target, target) - k' K^-1 k.
    ByKind variance;
};

struct Moments {
    ByKind mean;
    ByKind variance;
};

/// The covariance K of a series' measured means.
class Covariance {
public:
    Covariance(std::span<const Site> sites, const Prior& prior);

    [[nodiscard]] Solved solve(const Regressors& law, const Prior& prior) const;
    /// `same` is the site whose jitter the target shares.
    [[nodiscard]] Kriging krige(std::span<const Site> sites, const Site& target, std::optional<std::size_t> same,
                                const Prior& prior) const;

    /// Multiplies a value for each site by K^-1.
    void divide(std::span<ByKind> values) const;

private:
    std::size_t size_;
    /// The packed Cholesky factor, with reciprocals on its diagonal.
    std::vector<ByKind> factor_;
    ByKind log_determinant_;
};

/// `loadings` become g whitened by A, one per column: what the coefficients' doubt adds to the target's.
[[nodiscard]] Moments predict(const Regressors& law, const Solved& solved, const Kriging& kriging,
                              std::span<const double> columns, std::vector<ByKind>& loadings);

}  // namespace scalescout::modeler
