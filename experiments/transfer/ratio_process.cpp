// The log ratio of a run x of application a is a sum of independent zero-mean parts, around the examples' median:
//
//     platform + w . contrasts(x) + offset[a] + f(x) + scale[a] * (f_a(x) + offset[group of x] + noise)
//
// where f and each f_a are Matern 3/2 processes. So a few runs of a new application move its own offset and little
// else, and without any it keeps the prior's doubt. A few dozen examples cannot fix the parts' amplitudes or the
// scales, so these are integrated out by Metropolis sampling (Rasmussen and Williams 2006, section 5.2).
#include "experiments/transfer/ratio_process.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <cmath>

#include "experiments/statistics.hpp"
#include "experiments/transfer/sampling.hpp"
#include "modeler/numeric/distributions.hpp"

namespace scalescout::transfer {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;

/// The prior median of each part's standard deviation, in the order above; its logarithm has a deviation of 1. They are
/// orders of magnitude, not fitted: platforms differ by a factor of e, kinds of run by 30%, and near copies by 3%.
constexpr std::array typical_amplitudes{1.0, 1.0, 0.3, 0.3, 0.3, 0.03, 0.03};
constexpr Index part_count = typical_amplitudes.size();
constexpr Index contrast_part = 1;
constexpr Index first_scaled_part = 4;
/// Of the logarithm of an application's scale: a factor of two.
constexpr double scale_deviation = 0.7;

/// The solves take cubic time.
constexpr std::size_t most_examples = 150;
/// Bounds the memory.
constexpr Index runs_at_once = 512;
constexpr Index warm_up_draws = 8;
constexpr Index kept_draws = 32;
/// Up to this many examples the posterior is wide and a sweep is cheap, so a draw takes several.
constexpr std::size_t few_examples = 50;
constexpr Index sweeps_for_few = 4;
constexpr double proposal_deviation = 1.2;
constexpr double least_variance = 1e-8;

/// The covariance of each part but the noise, at an amplitude of 1.
using Parts = std::array<MatrixXd, part_count - 1>;

Parts parts_between(const Design& design, const Rows& from, const Rows& to) {
    const auto agree_in = [&](const std::vector<std::size_t>& labels) -> MatrixXd {
        return MatrixXd::NullaryExpr(std::ssize(from), std::ssize(to), [&](Index row, Index column) {
            return labels[from[row]] == labels[to[column]] ? 1.0 : 0.0;
        });
    };
    const Eigen::ArrayXXd apart = distances(design.features(from, Eigen::all), design.features(to, Eigen::all));
    const MatrixXd matern = (1 + apart) * (-apart).exp();
    const MatrixXd application = agree_in(design.applications);
    return {MatrixXd::Ones(apart.rows(), apart.cols()),
            design.contrasts(from, Eigen::all) * design.contrasts(to, Eigen::all).transpose(),
            application,
            matern,
            matern.cwiseProduct(application),
            agree_in(design.groups).cwiseProduct(application)};
}

/// Standard normal under the prior: a score for each amplitude, then for the scale of each application.
struct Hyperparameters {
    ArrayXd scores;

    /// A row per run and a column per part.
    [[nodiscard]] MatrixXd variances(const Design& design, const Rows& rows) const {
        const ArrayXd shared =
            (ArrayXd::Map(typical_amplitudes.data(), part_count) * scores.head(part_count).exp()).square();
        MatrixXd all = shared.matrix().transpose().replicate(std::ssize(rows), 1);
        for (Index row = 0; row < all.rows(); ++row) {
            const double own = scores[part_count + static_cast<Index>(design.applications[rows[row]])];
            all.row(row).tail(part_count - first_scaled_part) *= std::exp(2 * scale_deviation * own);
        }
        return all;
    }
};

MatrixXd covariance(const Parts& parts, const MatrixXd& variances) {
    MatrixXd sum = MatrixXd::Zero(parts[0].rows(), parts[0].cols());
    for (Index part = 0; part < std::ssize(parts); ++part) {
        sum += variances.col(part).asDiagonal() * parts.at(part);
    }
    return sum;
}

struct Conditioned {
    Hyperparameters at;
    Eigen::LLT<MatrixXd> factor;
    Eigen::VectorXd whitened;
    double log_posterior = 0;
};

std::vector<Conditioned> sample_posterior(const Design& design, const Examples& examples, Random random) {
    const auto parts = parts_between(design, examples.rows, examples.rows);
    const auto condition = [&](Hyperparameters at) {
        const MatrixXd variances = at.variances(design, examples.rows);
        MatrixXd gram = covariance(parts, variances);
        gram.diagonal().array() += variances.col(part_count - 1).array() + least_variance;
        Conditioned fit{std::move(at), gram.llt()};
        fit.whitened = fit.factor.matrixL().solve(examples.log_ratios);
        fit.log_posterior = -((fit.whitened.squaredNorm() + fit.at.scores.square().sum()) / 2) -
                            fit.factor.matrixLLT().diagonal().array().log().sum();
        return fit;
    };
    auto current = condition({ArrayXd::Zero(part_count + std::ssize(design.application_names))});
    std::vector<bool> is_informed(part_count, true);
    is_informed.resize(current.at.scores.size());
    for (const auto row : examples.rows) {
        is_informed[part_count + design.applications[row]] = true;
    }
    std::vector<Conditioned> draws;
    const Index per_draw = examples.rows.size() <= few_examples ? sweeps_for_few : 1;
    for (Index sweep = 0; std::ssize(draws) < kept_draws; ++sweep) {
        for (Index score = 0; score < current.at.scores.size(); ++score) {
            const double step = random.normal();
            if (!is_informed[score]) {
                // The scale of an application without examples comes straight from the prior.
                current.log_posterior += (std::pow(current.at.scores[score], 2) - (step * step)) / 2;
                current.at.scores[score] = step;
                continue;
            }
            auto proposed = current.at;
            proposed.scores[score] += proposal_deviation * step;
            auto next = condition(std::move(proposed));
            if (next.factor.info() == Eigen::Success &&
                random.uniform() < std::exp(next.log_posterior - current.log_posterior)) {
                current = std::move(next);
            }
        }
        if (sweep >= warm_up_draws * per_draw && sweep % per_draw == 0) {
            draws.push_back(current);
        }
    }
    return draws;
}

}  // namespace

Eigen::VectorXd Mixtures::half_widths(const Eigen::VectorXd& centres, double level) const {
    return Eigen::VectorXd::NullaryExpr(centres.size(), [&](Index run) {
        const ArrayXd offsets = means.row(run) - centres[run];
        const auto below = [&](double end) {
            return ((end - offsets) / deviations.row(run).transpose()).unaryExpr(&modeler::normal_below).mean();
        };
        const double ample = offsets.abs().maxCoeff() + (8 * deviations.row(run).maxCoeff());
        return modeler::boundary_of([&](double reach) { return below(reach) - below(-reach) >= level; }, ample, 0, 16);
    });
}

Mixtures ratio_process(const Design& design, const Examples& examples, const Rows& wanted, std::uint64_t seed) {
    const auto kept = draw_evenly(examples.rows, design.applications, most_examples, Random(seed));
    Examples centred{rows_at(examples.rows, kept), examples.log_ratios(kept)};
    const double median = experiments::quantile_of({centred.log_ratios.begin(), centred.log_ratios.end()}, 0.5);
    centred.log_ratios.array() -= median;
    const auto draws = sample_posterior(design, centred, Random(seed).substream(0));

    Mixtures mixtures{Eigen::ArrayXXd(wanted.size(), kept_draws), Eigen::ArrayXXd(wanted.size(), kept_draws)};
    for (Index first = 0; first < std::ssize(wanted); first += runs_at_once) {
        const Index count = std::min(runs_at_once, std::ssize(wanted) - first);
        const Rows rows(wanted.begin() + first, wanted.begin() + first + count);
        const auto parts = parts_between(design, rows, centred.rows);
        const ArrayXd contrast = design.contrasts(rows, Eigen::all).rowwise().squaredNorm();
        for (Index draw = 0; draw < kept_draws; ++draw) {
            MatrixXd variances = draws[draw].at.variances(design, rows);
            const MatrixXd reach = draws[draw].factor.matrixL().solve(covariance(parts, variances).transpose());
            variances.col(contrast_part).array() *= contrast;
            const ArrayXd left = variances.rowwise().sum() - reach.colwise().squaredNorm().transpose();
            mixtures.means.col(draw).segment(first, count) =
                median + (reach.transpose() * draws[draw].whitened).array();
            mixtures.deviations.col(draw).segment(first, count) = left.max(least_variance).sqrt();
        }
    }
    return mixtures;
}

}  // namespace scalescout::transfer
