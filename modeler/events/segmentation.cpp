// Each piece is a regression of the level on the logarithms of the parameters and one more column: the square of the
// logarithm on a single line, and else the formula's level, which carries how the parameters interact. Changes are
// added by binary segmentation (Scott and Knott, 1974), to minimise
//
//     n/2 ln(sum of the pieces' squares + n v) + changes * cost,
//
// where v is the noise of a mean, so that no piece earns anything by fitting it.

#include "modeler/events/segmentation.hpp"

#include <algorithm>

#include "modeler/data/link.hpp"
#include "modeler/search/misfit.hpp"
#include "modeler/search/priors.hpp"

namespace scalescout::modeler {
namespace {

constexpr std::size_t most_changes = 4;
constexpr std::size_t most_segmented_points = 400;
/// In log likelihood: what a change must gain, and what a bend within a piece must.
constexpr double change_cost = 3;
constexpr double bend_cost = 3;
/// Pieces must leave at most this share of the formula's squares. On real grids, those that gain less cost two more
/// searches and predict no better.
constexpr double greatest_share = 0.3;
constexpr double greatest_share_on_line = 0.8;
/// A line has settled only over this many points, and this ratio of their values.
constexpr std::size_t least_settled_points = 4;
constexpr double least_settled_ratio = 6;

class Pieces {
public:
    /// A row of `columns` is a point: the regressors, then the level.
    Pieces(const Eigen::MatrixXd& columns, const Axis& axis, double noise)
        : size_(columns.cols()),
          points_(static_cast<double>(columns.rows())),
          noise_(noise),
          sums_(Eigen::MatrixXd::Zero(size_ * size_, std::ssize(axis.values) + 1)),
          gram_(size_, size_) {
        for (Eigen::Index point = 0; point < columns.rows(); ++point) {
            gram_ = columns.row(point).transpose().lazyProduct(columns.row(point));
            sums_.col(axis.places[point] + 1) += gram_.reshaped();
        }
        for (Eigen::Index place = 1; place < sums_.cols(); ++place) {
            sums_.col(place) += sums_.col(place - 1);
        }
    }

    /// The places at which pieces start and end, and the criterion.
    std::pair<std::vector<std::size_t>, double> best() {
        std::vector<std::size_t> ends{0, static_cast<std::size_t>(sums_.cols() - 1)};
        std::pair<std::vector<std::size_t>, double> found{{}, INFINITY};
        // Any piece fits two values, so there must be a third for each.
        while (ends.size() < most_changes + 2 && 3 * ends.size() <= ends.back() && split(ends)) {
            for (std::size_t end = 1; end + 1 < ends.size(); ++end) {
                ends[end] = ends.size() > 3 ? best_cut(ends[end - 1], ends[end + 1]).first : ends[end];
            }
            double total = points_ * noise_;
            for (std::size_t end = 1; end < ends.size(); ++end) {
                total += squares(ends[end - 1], ends[end]);
            }
            const double criterion =
                (points_ / 2 * std::log(total)) + (change_cost * static_cast<double>(ends.size() - 2));
            found = criterion < found.second ? std::pair(ends, criterion) : found;
        }
        return found;
    }

private:
    /// Of the values in [first, end).
    double squares(std::size_t first, std::size_t end) {
        gram_.reshaped() = sums_.col(static_cast<Eigen::Index>(end)) - sums_.col(static_cast<Eigen::Index>(first));
        const bool room_to_bend = gram_(0, 0) > static_cast<double>(size_);
        cholesky(gram_);
        const double bend = std::pow(gram_(size_ - 1, size_ - 2), 2);
        return std::pow(gram_(size_ - 1, size_ - 1), 2) +
               (room_to_bend ? std::min(bend, 2 * bend_cost * noise_) : bend);
    }

    /// The place, and the squares that it leaves.
    std::pair<std::size_t, double> best_cut(std::size_t first, std::size_t end) {
        std::pair<std::size_t, double> best{0, INFINITY};
        for (auto place = first + shortest_regime; place + shortest_regime <= end; ++place) {
            const double left = squares(first, place) + squares(place, end);
            best = left < best.second ? std::pair(place, left) : best;
        }
        return best;
    }

    bool split(std::vector<std::size_t>& ends) {
        std::pair<std::size_t, double> best{0, noise_};
        for (std::size_t end = 1; end < ends.size(); ++end) {
            const auto [place, left] = best_cut(ends[end - 1], ends[end]);
            const double gain = squares(ends[end - 1], ends[end]) - left;
            best = gain > best.second ? std::pair(place, gain) : best;
        }
        if (best.first > 0) {
            ends.insert(std::ranges::upper_bound(ends, best.first), best.first);
        }
        return best.first > 0;
    }

    Eigen::Index size_;
    double points_;
    double noise_;
    /// For each place, the Gram matrix of the points before it.
    Eigen::MatrixXd sums_;
    Eigen::MatrixXd gram_;
};

Changes find_changes_in(const Observations& observations, const Fitted& formula) {
    const Link link(observations);
    const auto& varied = observations.varied;
    const auto residuals = residuals_of(formula.values(observations), observations);
    const auto count = static_cast<double>(observations.size());
    const double run_variance =
        observations.within.known() ? observations.within.variance() : std::pow(priors::usual_noise / 3, 2);
    Eigen::MatrixXd columns(observations.size(), varied.size() + 3);
    double noise = 1e-8;
    double formula_squares = 0;
    for (Eigen::Index point = 0; point < columns.rows(); ++point) {
        const double level = link.level(observations.means[point]) - link.level(observations.means.back());
        columns(point, 0) = 1;
        for (std::size_t index = 0; index < varied.size(); ++index) {
            columns(point, index + 1) =
                observations.coordinate(varied[index], point) - observations.coordinate(varied[index], 0);
        }
        columns.row(point).tail(2) << (varied.size() == 1 ? std::pow(columns(point, 1), 2) : level - residuals[point]),
            level;
        noise += run_variance / observations.repetitions[point] / count;
        formula_squares += residuals[point] * residuals[point];
    }

    Changes changes;
    double least = (count / 2 *
                    std::log(((varied.size() == 1 ? greatest_share_on_line : greatest_share) * formula_squares) +
                             (count * noise))) +
                   change_cost;
    for (const auto parameter : varied) {
        const auto& values = observations.axes[parameter].values;
        if (values.size() <= 2 * shortest_regime) {
            continue;
        }
        if (const auto [ends, criterion] = Pieces(columns, observations.axes[parameter], noise).best();
            criterion < least) {
            least = criterion;
            changes = {parameter};
            for (std::size_t end = 1; end + 1 < ends.size(); ++end) {
                changes.borders.push_back(std::sqrt(values[ends[end] - 1] * values[ends[end]]));
            }
        }
    }
    return changes;
}

}  // namespace

Changes find_changes(const Observations& observations, const Fitted& formula) {
    return observations.size() > most_segmented_points
               ? find_changes_in(observations.subset(observations.sample(most_segmented_points)), formula)
               : find_changes_in(observations, formula);
}

// The longest end whose squares around a straight line on log-log paper are within a deviation of chi-square's mean.
std::optional<double> settled_after(const Observations& observations) {
    if (observations.varied.size() != 1 || !observations.positive || !observations.within.known()) {
        return std::nullopt;
    }
    const auto parameter = observations.varied.front();
    const auto& values = observations.axes[parameter].values;
    std::optional<double> border;
    Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(3, 3);
    for (auto point = values.size() - 1; point >= shortest_regime && point < values.size(); --point) {
        const Eigen::Vector3d row(1, observations.coordinate(parameter, point),
                                  std::log(observations.means[point] / observations.means.back()));
        sums += observations.weight(point) * std::pow(observations.means[point], 2) * row.lazyProduct(row.transpose());
        if (values.size() - point >= least_settled_points && values.back() >= least_settled_ratio * values[point]) {
            auto factor = sums;
            cholesky(factor);
            const auto freedom = static_cast<double>(values.size() - point - 2);
            if (std::pow(factor(2, 2), 2) <= observations.within.variance() * (freedom + std::sqrt(2 * freedom))) {
                border = std::sqrt(values[point - 1] * values[point]);
            }
        }
    }
    return border;
}

}  // namespace scalescout::modeler
