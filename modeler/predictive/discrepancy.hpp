#pragma once

#include <vector>

#include "modeler/predictive/mixture.hpp"

// Real code is not exactly in normal form. Within the data, the true level is the formulas' plus a Gaussian process,
//
//     g ~ GP(0, a^2 exp(-|u - u'|_1)),
//
// over the logarithms u of the parameters. The nearest points screen off the others (exactly so on a line without
// noise), so each place is conditioned on a few of them alone (Vecchia, 1988), and nothing is factorised in advance.

namespace scalescout::modeler {

class DiscrepancyProcess {
public:
    /// `spare_points` is how many more points there are than the formula has terms.
    DiscrepancyProcess(const Observations& observations, const FormulaMixture& formulas, double spare_points);

    struct Local {
        double mean = 0;
        double variance = 0;
        /// From 0 to 1: how far the points around decide the level here, whatever the formulas say.
        double support = 0;
    };
    /// Without `denoise`, the mean passes through the measured levels.
    [[nodiscard]] Local at(const Observations& observations, const Point& point, bool denoise = true) const;

    /// The measured level less the formulas', for each point.
    [[nodiscard]] const std::vector<double>& residuals() const { return residuals_; }
    /// The relative variance of one run.
    [[nodiscard]] double run_variance() const { return run_variance_; }
    /// Between the residuals of neighbours.
    [[nodiscard]] double correlation() const { return correlation_; }

private:
    std::vector<double> residuals_;
    double run_variance_ = 0;
    double correlation_ = 0;
    /// a^2 as the residuals show it, and what the formula may hide between too few points.
    double variance_ = 0;
    double hidden_variance_ = 0;
};

/// The `count` nearest points with their distances, by the sum over the varied parameters' logarithms, nearest first.
[[nodiscard]] std::vector<std::pair<double, std::size_t>> nearest_points(const Observations& observations,
                                                                         const Point& point, std::size_t count);

}  // namespace scalescout::modeler
