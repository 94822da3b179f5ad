#include "agent/state/cost_model.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "agent/state/grid.hpp"
#include "base/order.hpp"
#include "base/units.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/time_metric.hpp"
#include "modeler/progress/whole_time.hpp"

namespace scalescout::agent {
namespace {

/// The usual slope of the time on log-log paper, at a parameter's smallest and largest values, and its spread. By
/// maximum likelihood on real series: benchmarks/cost_prior.py.
constexpr std::pair size_slopes{0.48, 0.95};
constexpr std::pair core_slopes{-0.50, -0.11};
constexpr double usual_slope_deviation = 0.54;
constexpr double usual_bend_length = 3.25;
/// By judgement: a guess is within four times and a quarter of an exponent, two times in three, and it has the
/// long bends of the curve right. With nothing to go by, a user who sets a budget means it to pay for between ten and a
/// thousand of the smallest runs.
constexpr double guess_level_deviation = 1.3;
constexpr double guess_slope_deviation = 0.25;
constexpr double guess_bend_length = 1;
constexpr double blind_share_of_budget = 0.01;
constexpr double blind_level_deviation = 2.3;
/// The noise of a run until repetitions show it, and how many of them that counts for.
constexpr double usual_noise = 0.03;
constexpr double usual_noise_weight = 2;
/// A run that timed out counts as one that took about this much longer, unless more was expected anyway.
constexpr double timeout_excess = 0.4;
/// In standard deviations. A job's time limit costs nothing unless it is reached.
constexpr double limit_margin = 3;
constexpr std::size_t most_points = 128;
constexpr double greatest_logarithm = 80;

/// The time of a whole run on the machine that the priors come from.
std::function<double(const Point&)> seconds_by_priors(const Study& study, const std::vector<Model>& priors) {
    Measurements predicted{.parameters = study.parameters, .points = {study.candidates.front().point}};
    for (const auto& model : priors) {
        auto& series = predicted.series.emplace_back(Series{.region = model.region, .metric = model.metric});
        if (model.error.empty()) {
            series.samples.push_back({0, model.predict(predicted.points.front()).value});
        }
    }
    const auto clock = time_metric(predicted);
    std::vector<std::pair<const Model*, double>> parts;
    for (const auto index : clock ? parts_of_whole(predicted, *clock) : std::vector<std::size_t>{}) {
        parts.emplace_back(&priors[index], seconds_per(priors[index].unit, "the prior's " + *clock));
    }
    if (parts.empty()) {
        return {};
    }
    return [parts](const Point& point) {
        double seconds = 0;
        for (const auto& [model, scale] : parts) {
            seconds += scale * model->predict(point).value;
        }
        return seconds;
    };
}

/// The slope of the cores in each parameter, between the first candidate and the last that differs in it alone.
std::vector<double> core_shares_of(const Study& study) {
    std::vector<double> shares(study.parameters.size());
    const auto& first = study.candidates.front();
    for (const auto& [point, cores] : study.candidates) {
        const auto [here, there] = std::ranges::mismatch(point, first.point);
        if (here != point.end() && std::equal(here + 1, point.end(), there + 1)) {
            const auto axis = static_cast<std::size_t>(here - point.begin());
            shares[axis] = std::clamp(std::log(cores / first.cores) / log_ratio(study, axis, *here, *there), 0.0, 1.0);
        }
    }
    return shares;
}

/// Logarithms of the seconds at one point.
struct Timings {
    std::vector<double> finished;
    /// From the short run that tells most.
    std::optional<modeler::Marginal> estimate;
    double timed_out = -HUGE_VAL;
};

std::vector<std::pair<std::uint32_t, Timings>> timings_by_point(const Measurements& measured, const Ledger& ledger) {
    // A time of 0 was too short for its clock.
    double shortest = HUGE_VAL;
    for (const auto& execution : ledger.executions) {
        shortest = execution.seconds.value_or(0) > 0 ? std::min(shortest, *execution.seconds) : shortest;
    }
    std::map<std::uint32_t, Timings> timings;
    for (const auto& [point, candidate, status, cores, seconds, cost, progress] : ledger.executions) {
        if (status == Status::ok && progress == 1 && seconds && std::isfinite(shortest)) {
            timings[point].finished.push_back(std::log(std::max(*seconds, shortest / 2)));
        } else if (status == Status::timeout && seconds.value_or(0) > 0) {
            timings[point].timed_out = std::max(timings[point].timed_out, std::log(*seconds));
        }
    }
    const auto clock = time_metric(measured);
    for (const auto& series : measured.series) {
        auto wholes = series.metric == clock ? modeler::whole_times(series) : std::vector<modeler::Marginal>{};
        for (std::size_t index = 0; index < wholes.size(); ++index) {
            auto& estimate = timings[series.courses[index].point].estimate;
            if (!estimate || wholes[index].deviation() < estimate->deviation()) {
                estimate = wholes[index];
                estimate->median += std::log(seconds_per(series.unit, "the log's " + series.metric));
            }
        }
    }
    std::vector<std::pair<std::uint32_t, Timings>> kept(timings.begin(), timings.end());
    modeler::keep_evenly(kept, most_points);
    return kept;
}

void append(SlopeProcess::Data& data, const Eigen::RowVectorXd& place, double value, double variance) {
    const auto row = data.values.size();
    data.places.conservativeResize(row + 1, Eigen::NoChange);
    data.values.conservativeResize(row + 1);
    data.variances.conservativeResize(row + 1);
    data.places.row(row) = place;
    data.values[row] = value;
    data.variances[row] = variance;
}

}  // namespace

CostModel::CostModel(const PlanRequest& request, const Ledger& ledger)
    : study_(&request.study),
      guess_(study_->expected_seconds ? study_->expected_seconds
                                      : seconds_by_priors(*study_, request.fit_options.priors)),
      core_shares_(core_shares_of(*study_)),
      process_(fit_process(request.measured, ledger)) {}

SlopeProcess CostModel::fit_process(const Measurements& measured, const Ledger& ledger) {
    const auto timings = timings_by_point(measured, ledger);
    SlopeProcess::Data data{.places = Eigen::MatrixXd(0, study_->parameters.size())};
    double squares = usual_noise_weight * usual_noise * usual_noise;
    double freedom = usual_noise_weight;
    for (const auto& [index, times] : timings) {
        if (const auto runs = Eigen::ArrayXd::Map(times.finished.data(), std::ssize(times.finished)); runs.size() > 0) {
            const auto& point = measured.points[index];
            append(data, place_of(point), runs.mean() - prior_level(point), 1 / static_cast<double>(runs.size()));
            squares += (runs - runs.mean()).square().sum();
            freedom += static_cast<double>(runs.size() - 1);
        }
    }
    data.variances *= squares / freedom;
    for (const auto& [index, times] : timings) {
        if (times.finished.empty() && times.estimate) {
            const auto& point = measured.points[index];
            const double error = times.estimate->deviation() * modeler::normal_95 / modeler::doubt_per_scale;
            append(data, place_of(point), times.estimate->median - prior_level(point),
                   (squares / freedom) + (error * error));
        }
    }
    has_timings_ = data.values.size() > 0;

    SlopeProcess::Prior prior{blind_level_deviation, usual_slope_deviation, std::sqrt(squares / freedom),
                              usual_bend_length};
    if (guess_) {
        level_ = has_timings_ ? 0 : -excess_over_budget() / 2;
        guess_error_ = has_timings_ ? data.values.mean() : 0;
        prior = {std::max(guess_level_deviation, std::abs(guess_error_)), guess_slope_deviation, prior.noise,
                 guess_bend_length};
    } else if (has_timings_) {
        level_ = data.values.mean();
        data.values.array() -= level_;
    } else if (const auto& [point, cores] = study_->candidates.front(); study_->budget > 0) {
        level_ = std::log(blind_share_of_budget * *study_->budget / cores) - prior_level(point);
    }

    SlopeProcess process(prior, data);
    const auto finished = data.values.size();
    for (const auto& [index, times] : timings) {
        if (times.finished.empty() && !times.estimate) {
            const auto place = place_of(measured.points[index]);
            const double bound = times.timed_out + timeout_excess - prior_level(measured.points[index]);
            append(data, place, std::max(bound, process.at(place, 0).mean[0]), timeout_excess * timeout_excess / 4);
        }
    }
    return data.values.size() > finished ? SlopeProcess(prior, data) : process;
}

// A user means the budget to pay for three runs at least. Where the guess says otherwise, either may be wrong, so the
// two meet halfway until a run is timed.
double CostModel::excess_over_budget() const {
    double cheapest = HUGE_VAL;
    for (const auto& [point, cores] : study_->candidates) {
        cheapest = std::min(cheapest, cores * std::exp(prior_level(point)));
    }
    return study_->budget > 0 ? std::max(std::log(3 * cheapest / *study_->budget), 0.0) : 0;
}

Eigen::RowVectorXd CostModel::place_of(const Point& point) const {
    Eigen::RowVectorXd place(point.size());
    for (Eigen::Index axis = 0; axis < place.size(); ++axis) {
        place[axis] = log_ratio(*study_, axis, point[axis], study_->values[axis].front());
    }
    return place;
}

double CostModel::prior_level(const Point& point) const {
    if (guess_) {
        const double guess = guess_(point);
        return guess > 0 ? level_ + std::min(std::log(guess), greatest_logarithm) : 0;
    }
    double level = level_;
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
        const double first = std::lerp(size_slopes.first, core_slopes.first, core_shares_[axis]);
        const double last = std::lerp(size_slopes.second, core_slopes.second, core_shares_[axis]);
        const double height = std::clamp(height_of(*study_, axis, point[axis]), 0.0, 2.0);
        level +=
            log_ratio(*study_, axis, point[axis], study_->values[axis].front()) * std::lerp(first, last, height / 2);
    }
    return level;
}

CostModel::Forecast CostModel::forecast(std::span<const Candidate> runs) const {
    const auto count = std::ssize(runs);
    const auto targets = std::ssize(study_->targets);
    Eigen::MatrixXd places(count + targets, study_->parameters.size());
    Eigen::ArrayXd expected(places.rows());
    for (Eigen::Index row = 0; row < places.rows(); ++row) {
        const auto& point = row < count ? runs[row].point : study_->targets[row - count];
        places.row(row) = place_of(point);
        expected[row] = prior_level(point);
    }
    auto [rest, uncertainty] = process_.at(places, targets);
    const Eigen::ArrayXd levels = (expected + rest).max(-greatest_logarithm).min(greatest_logarithm);
    Forecast result{.at_targets = levels.tail(targets).sum() / std::max(static_cast<double>(targets), 1.0)};
    for (Eigen::Index row = 0; row < count; ++row) {
        const auto charge = [&](double level) { return runs[row].cores * (std::exp(level) + study_->startup_seconds); };
        result.prices.push_back({std::exp(levels[row]),
                                 std::sqrt(uncertainty.variance()[row] + uncertainty.noise_variance()),
                                 charge(levels[row]), guess_ ? charge(expected[row]) : 0});
    }
    result.uncertainty = std::move(uncertainty);
    return result;
}

PlannedRun CostModel::priced(PlannedRun run, const Price& price) const {
    if (has_timings_ || guess_) {
        run.expected_cost = price.cost;
    }
    if (has_timings_) {
        run.seconds_high = price.seconds * std::exp(limit_margin * price.doubt);
    }
    return run;
}

}  // namespace scalescout::agent
