#include "agent/state/round.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#include "agent/state/candidates.hpp"
#include "base/option_name.hpp"
#include "modeler/numeric/distributions.hpp"

namespace scalescout::agent {
namespace {

/// Without `max_runs`: about as many as a person would queue.
constexpr int runs_per_parameter = 20;
constexpr int runs_per_parameter_and_round = 2;
/// However high `max_runs` is; one fit cannot guide more.
constexpr int most_runs_per_round = 200;
/// Without a budget, each round that is left may cost this many times all before it, and a first round as much as so
/// many of the smallest runs.
constexpr double working_growth = 2;
constexpr double working_first_runs = 100;
/// The shares of the budget that is left at which a run may be stopped.
constexpr std::array limits{1.0, 0.5, 0.2, 0.06};
/// A lower limit is not offered for a run that ends within it by this many standard deviations.
constexpr double needless_limit_score = 2;
constexpr double least_progress_gain = 1.2;
/// The normal score of the chance to fit the budget, 4 in 5, below which a run is marked.
constexpr double safe_fit_score = 0.84;
constexpr double sliver = 1e-3;

int runs_available(const PlanRequest& request, const Ledger& ledger) {
    const auto& study = request.study;
    const auto axes = static_cast<int>(study.parameters.size());
    const int rounds = std::min(request.rounds_left, 10'000);
    const int runs = study.max_runs ? *study.max_runs - ledger.runs
                                    : std::max((runs_per_parameter * axes) - ledger.runs,
                                               runs_per_parameter_and_round * axes * rounds);
    return std::min(runs, most_runs_per_round * rounds);
}

}  // namespace

Round::Round(const PlanRequest& request, const Ledger& ledger, Insight insight)
    : request_(&request),
      ledger_(&ledger),
      grid_(request.study),
      costs_(request, ledger),
      before_{ledger.spent, ledger.runs} {
    for (const auto& axis : grid_.axes()) {
        uses_.emplace_back(axis.places.size());
        nearest_ += std::ranges::max(axis.gaps) + 1;
    }
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::ok || execution.status == Status::pending) {
            const auto& point = request.measured.points[execution.point];
            const auto steps = steps_of(study(), point);
            for (std::size_t axis = 0; axis < steps.size(); ++axis) {
                uses_[axis][steps[axis]] += study().values[axis][steps[axis]] == point[axis] ? 1 : 0;
            }
            visit({steps, execution.cost.value_or(0) / execution.progress, execution.progress});
        }
    }
    if (may_stop_runs(study(), request.measured, ledger)) {
        marks_.emplace(study(), request.measured, ledger);
    }
    make_offers(ledger, insight);
    const double first_run = offers_.empty() ? 0 : offers_.front().whole.cost;
    const double working =
        costs_.has_timings() ? working_growth * before_.cost * rounds_left() : working_first_runs * first_run;
    available_ = {study().budget ? *study().budget - before_.cost : working, runs_available(request, ledger)};
    update();
}

// Both uncertainties are over the same points: the offers, the pending runs and the targets.
void Round::make_offers(const Ledger& ledger, Insight insight) {
    const Reliability reliability(study(), ledger, marks_.has_value());
    const auto open = open_candidates(study(), grid_, ledger, reliability, request_->seed);
    std::vector<Candidate> runs(open.size());
    std::ranges::transform(open, runs.begin(), [&](std::size_t candidate) { return study().candidates[candidate]; });
    std::vector<const Execution*> pending;
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::pending) {
            pending.push_back(&execution);
            runs.push_back({request_->measured.points[execution.point], execution.cores});
        }
    }
    auto [prices, level, uncertainty] = costs_.forecast(runs);
    uncertainty_ = std::move(uncertainty);
    level_at_targets_ = level;

    constexpr std::array no_limit{0.0};
    for (Eigen::Index row = 0; row < std::ssize(open); ++row) {
        const auto steps = steps_of(study(), runs[row].point);
        Offer offer{open[row],
                    row,
                    steps,
                    grid_.distance(steps),
                    grid_.rung(steps),
                    reliability.chance(open[row], steps),
                    ledger.tallies[open[row]].ok,
                    prices[row],
                    marks_ ? marks_->at(runs[row].point, prices[row]) : MarkTimes{}};
        for (const double limit : marks_ ? std::span<const double>(limits) : no_limit) {
            offer.limit = limit;
            offers_.push_back(offer);
        }
    }

    std::vector<Point> points(runs.size());
    std::ranges::transform(runs, points.begin(), [](Candidate& run) { return std::move(run.point); });
    points.insert(points.end(), study().targets.begin(), study().targets.end());
    belief_ = insight == Insight::none ? std::nullopt : ModelBelief::of(*request_, ledger.metric);
    follows_belief_ = belief_ && insight == Insight::gains;
    if (follows_belief_) {
        belief_->follow(points, std::ssize(study().targets));
    }
    for (const auto* execution : pending) {
        const auto row = std::ssize(open) + pending_++;
        before_.cost += !execution->cost && (costs_.has_timings() || costs_.has_guess()) ? prices[row].cost : 0;
        observe(row, 0);
    }
}

void Round::visit(const Visit& run) {
    const auto& steps = run.steps;
    if (const auto known = std::ranges::find(visited_, steps, &Visit::steps); known != visited_.end()) {
        *known = run.progress > known->progress ? run : *known;
    } else {
        visited_.push_back(run);
        lowest_.resize(steps.size(), std::numeric_limits<int>::max());
        highest_.resize(steps.size());
        std::ranges::transform(lowest_, steps, lowest_.begin(), std::ranges::min);
        std::ranges::transform(highest_, steps, highest_.begin(), std::ranges::max);
        nearest_ = std::min(nearest_, grid_.distance(steps));
    }
}

int Round::leap(const Steps& steps) const {
    int sum = 0;
    for (std::size_t axis = 0; axis < highest_.size(); ++axis) {
        sum += std::max(steps[axis] - highest_[axis], 0);
    }
    return sum;
}

int Round::steps_spanned() const {
    return std::reduce(highest_.begin(), highest_.end()) - std::reduce(lowest_.begin(), lowest_.end());
}

void Round::observe(Eigen::Index row, double error) {
    uncertainty_.observe(row, error);
    if (follows_belief_) {
        belief_->observe(row, error);
    }
}

double Round::seconds_within(const Offer& offer, double cost) const {
    return (offer.limit * cost / study().candidates[offer.candidate].cores) - study().startup_seconds;
}

bool Round::price(Offer& offer) const {
    offer.cost = offer.whole.cost;
    offer.doubt = offer.whole.doubt;
    if (!marks_) {
        return true;
    }
    offer.stop_after = std::max(seconds_within(offer, left().cost), 1e-9 * offer.whole.seconds);
    offer.glimpse = Glimpse::of(offer.whole, offer.marks, *offer.stop_after);
    const double most = offer.limit * left().cost;
    offer.cost = std::min(offer.cost, most);
    offer.doubt = std::clamp(std::log(most / offer.cost), sliver, offer.doubt);
    // A short run that sees no more than an earlier one there would add nothing.
    const auto earlier = std::ranges::find(visited_, offer.steps, &Visit::steps);
    if (earlier != visited_.end() && offer.glimpse.share < std::min(least_progress_gain * earlier->progress, 1.0)) {
        return false;
    }
    return offer.limit == 1 ||
           *offer.stop_after < offer.whole.seconds * std::exp(needless_limit_score * offer.whole.doubt);
}

void Round::update() {
    allowed_.clear();
    // Until the first runs are in, more could only be as blind.
    if (left().runs <= 0 || available_.cost <= 0 || (pending_ > 0 && !costs_.has_timings())) {
        return;
    }
    const int most_repetitions = study().max_repetitions.value_or(std::numeric_limits<int>::max());
    for (std::size_t index = 0; index < offers_.size(); ++index) {
        auto& offer = offers_[index];
        if (!price(offer) || offer.repetitions >= most_repetitions ||
            offer.chance * modeler::normal_below(fit_score(index)) < least_chance_of_value) {
            continue;
        }
        const auto expected = [&](double gain) {
            return std::clamp(std::isfinite(gain) ? offer.chance * gain : 0, 1e-9, 0.999);
        };
        const double error = offer.glimpse.error;
        offer.cost_gain = expected(uncertainty_.reduction(offer.row, error) / uncertainty_.target_variance());
        offer.model_gain = follows_belief_ ? expected(belief_->gain(offer.row, error)) : offer.cost_gain;
        allowed_.push_back(index);
    }
}

Resources Round::left() const {
    return {std::max(available_.cost - picked_.cost, sliver * available_.cost), available_.runs - picked_.runs};
}

double Round::picks_deviation() const {
    // Errors of the model move all costs together, while the noise of runs averages out.
    return (deviations_ + std::sqrt(variances_)) / 2;
}

// The sum of log-normal costs is taken for log-normal. That hides the long tail of a cheap but doubtful run, so such a
// run must also fit by itself into what the others leave.
double Round::fit_score(std::size_t index, double reserved) const {
    const auto& run = offers_[index];
    const double others = picked_.cost + reserved;
    if (marks_) {
        const double seconds = seconds_within(run, available_.cost - others);
        return seconds > 0 ? std::log(seconds / run.marks.first) / run.marks.doubt : -HUGE_VAL;
    }
    const double whole = others + run.cost;
    const double spread = picks_deviation();
    const double own = run.cost * run.doubt;
    const double together = std::log(available_.cost / whole) * whole / std::sqrt((spread * spread) + (own * own));
    const double room = available_.cost - others;
    return others > 0 && room > run.cost ? std::min(together, std::log(room / run.cost) / run.doubt) : together;
}

double Round::picks_fit_score() const {
    return picked_.runs == 0 ? HUGE_VAL : std::log(available_.cost / picked_.cost) * picked_.cost / picks_deviation();
}

std::optional<double> Round::precision() const {
    return belief_ ? std::optional{belief_->precision()} : std::nullopt;
}

std::optional<double> Round::expected_precision() const {
    return follows_belief_ ? std::optional{belief_->expected_precision()} : std::nullopt;
}

bool Round::precise_enough() const {
    return follows_belief_ && expected_precision() <= precision_asked();
}

std::string Round::reason_for(std::size_t index) const {
    const auto& offer = offers_[index];
    if (visited_.empty()) {
        return "a first run: shows what runs cost";
    }
    if (offer.repetitions > 0) {
        return "repeats a point that the prediction leans on";
    }
    if (offer.distance < nearest_) {
        return "comes nearer the target than any run before";
    }
    for (std::size_t axis = 0; axis < uses_.size(); ++axis) {
        if (uses_[axis][offer.steps[axis]] == 0) {
            return "a new value of " + study().parameters[axis] + ": shows how the curve bends";
        }
    }
    return "a new combination: tells the plausible formulas apart";
}

void Round::pick(std::size_t index) {
    const auto chosen = offers_[index];
    auto reason = reason_for(index);
    if (chosen.glimpse.share < 1) {
        reason += "; its start will show its pace";
    }
    if (study().budget && costs_.has_timings() && fit_score(index) < safe_fit_score) {
        reason += fmt::format("; {:.0f}% that {}", 100 * modeler::normal_below(-fit_score(index)),
                              marks_ ? "it is stopped before its first mark" : "the budget cuts it off");
    }
    observe(chosen.row, chosen.glimpse.error);
    for (std::size_t axis = 0; axis < uses_.size(); ++axis) {
        ++uses_[axis][chosen.steps[axis]];
    }
    visit({chosen.steps, chosen.whole.cost, chosen.glimpse.share});
    for (auto& offer : offers_) {
        offer.repetitions += offer.row == chosen.row ? 1 : 0;
    }
    picked_.cost += chosen.cost;
    ++picked_.runs;
    deviations_ += chosen.cost * chosen.doubt;
    variances_ += std::pow(chosen.cost * chosen.doubt, 2);
    update();
    auto& run = runs_.emplace_back(costs_.priced({.candidate = chosen.candidate,
                                                  .expected_precision = expected_precision(),
                                                  .reason = std::move(reason),
                                                  .stop_after = chosen.stop_after},
                                                 chosen.whole));
    run.expected_cost = run.expected_cost ? std::optional{chosen.cost} : std::nullopt;
}

void Round::lift_budget() {
    available_.cost = 1e150;
    update();
}

std::string Round::conclusion() const {
    if (belief_ && precision() <= precision_asked()) {
        return "the precision asked for is reached";
    }
    if (study().budget && ledger_->spent >= *study().budget) {
        return "the budget is spent";
    }
    if (left().runs <= 0) {
        return "max_runs is reached";
    }
    if (!costs_.has_timings()) {
        return why_no_opening(*ledger_);
    }
    if (pending_ > 0) {
        return "the pending runs must finish first";
    }
    if (offers_.empty()) {
        return "every point keeps failing or has reached max_repetitions";
    }
    return allowed_.empty() ? "no run is likely to fit into the budget that is left"
                            : "no further run is worth its cost";
}

Plan Round::plan() const {
    Plan plan{runs_, before_.cost, precision(), runs_.empty() ? conclusion() : "", ledger_->warnings};
    if (!runs_.empty() && study().budget && !costs_.has_timings() && rounds_left() == 1) {
        plan.warnings.emplace_back(
            "no cost is known and no later round can adapt: start the runs in order and watch the budget, or raise " +
            option_name("rounds-left"));
    }
    return plan;
}

}  // namespace scalescout::agent
