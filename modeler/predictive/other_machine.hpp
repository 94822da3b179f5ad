#pragma once

#include <Eigen/Core>
#include <scalescout/formula.hpp>

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "modeler/data/observations.hpp"
#include "modeler/predictive/marginal.hpp"

// Bends, steps and regimes belong to the code as much as its formula does. So the level here is another machine's
// prediction, with all of those, plus the logarithm of a ratio that the new runs show:
//
//     ratio(u) = c + sum_t b_t share_t(u) + walk(u) + s . u
//
// c is any constant, b_t rescales the old formula's term t, and the random walk and the slopes s are all else that
// differs. Their sizes come in a few grades of likeness, whose odds `calibrate` learns from real pairs of machines.

namespace scalescout::modeler {

inline constexpr std::size_t likeness_grades = 5;
/// From the closest likeness to none at all.
using LikenessOdds = std::array<double, likeness_grades>;

/// What the other machine's model knows.
struct Precedent {
    std::function<Marginal(const Point&)> level;
    Formula formula;
};

class MachineRatio {
public:
    /// Both series must be positive. `noise` is the relative deviation of a new run.
    MachineRatio(Precedent precedent, const Observations& observations, double noise, const LikenessOdds& prior);

    /// Of the new runs under each grade, up to a common factor.
    [[nodiscard]] const LikenessOdds& likelihoods() const { return likelihoods_; }
    /// That the machines are alike at all.
    [[nodiscard]] double share() const { return 1 - probabilities_.back(); }

    /// The level, if they are.
    [[nodiscard]] Marginal at(const Point& point) const;
    /// How far that counts against what the new runs say alone, from 0 to 1.
    [[nodiscard]] double weight(const Marginal& carried, const Marginal& own) const;
    /// The old formula, rescaled to the new runs.
    [[nodiscard]] Formula formula() const;

private:
    /// Where a point lies, as the ratio sees it.
    struct Site {
        Eigen::ArrayXd coordinates;
        Eigen::VectorXd shares;
    };
    /// The Cholesky factor of the runs' covariance, and the ratios that it has whitened.
    struct Conditioned {
        Eigen::MatrixXd lower;
        Eigen::VectorXd ratios;
    };

    [[nodiscard]] Site site_of(const Point& point) const;
    [[nodiscard]] Eigen::VectorXd whitened_covariances(const Site& site, std::size_t grade) const;

    Precedent precedent_;
    std::vector<Axis> axes_;
    std::vector<Site> sites_;
    double mean_ratio_ = 0;
    std::array<Conditioned, likeness_grades> conditioned_;
    LikenessOdds likelihoods_{};
    LikenessOdds probabilities_{};
};

}  // namespace scalescout::modeler
