#include "agent/state/round.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "agent/state/candidates.hpp"
#include "agent/state/trend.hpp"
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
/// No run is offered that has less of a chance to work and to fit the budget.
constexpr double least_chance_of_value = 1.0 / 3;
/// The normal score of the chance to fit the budget, 4 in 5, below which a run is marked.
constexpr double safe_fit_score = 0.84;
constexpr std::size_t fewest_points = 3;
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
            visit(steps, execution.cost.value_or(0));
        }
    }
    make_offers(ledger, insight);
    const double first_run = offers_.empty() ? 0 : offers_.front().cost;
    const double working =
        costs_.has_timings() ? working_growth * before_.cost * rounds_left() : working_first_runs * first_run;
    available_ = {study().budget ? *study().budget - before_.cost : working, runs_available(request, ledger)};
    update();
}

// The three opinions are over the same points: the offers, the pending runs and the targets.
void Round::make_offers(const Ledger& ledger, Insight insight) {
    const auto open = open_candidates(study(), grid_, ledger, request_->seed);
    std::vector<Candidate> runs(open.size());
    std::ranges::transform(open, runs.begin(), [&](std::size_t candidate) { return study().candidates[candidate]; });
    std::vector<const Execution*> pending;
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::pending) {
            pending.push_back(&execution);
            runs.push_back({request_->measured.points[execution.point], execution.cores});
        }
    }
    auto [prices, level, walk] = costs_.forecast(runs);
    walk_ = std::move(walk);
    level_at_targets_ = level;

    const Reliability reliability(study(), ledger);
    chances_.resize(std::ssize(open));
    for (Eigen::Index index = 0; index < chances_.size(); ++index) {
        const auto steps = steps_of(study(), runs[index].point);
        chances_[index] = reliability.chance(steps);
        offers_.push_back({prices[index], open[index], steps, grid_.distance(steps), grid_.rung(steps), chances_[index],
                           ledger.tallies[open[index]].ok});
    }

    std::vector<Point> points(runs.size());
    std::ranges::transform(runs, points.begin(), [](Candidate& run) { return std::move(run.point); });
    points.insert(points.end(), study().targets.begin(), study().targets.end());
    trend_ = trend_uncertainty(study(), request_->measured, ledger, points, costs_.process().noise());
    belief_ = insight == Insight::none ? std::nullopt : ModelBelief::of(*request_, ledger.metric);
    follows_belief_ = belief_ && insight == Insight::gains;
    if (follows_belief_) {
        belief_->follow(points, std::ssize(study().targets));
    }
    for (const auto* execution : pending) {
        const auto row = std::ssize(open) + pending_++;
        before_.cost += !execution->cost && (costs_.has_timings() || costs_.has_guess()) ? prices[row].cost : 0;
        observe(row);
    }
    first_variance_ = walk_.target_variance();
}

void Round::visit(const Steps& steps, double cost) {
    if (std::ranges::find(visited_, steps, &Visit::steps) == visited_.end()) {
        visited_.push_back({steps, cost});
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

void Round::observe(Eigen::Index point) {
    walk_.observe(point);
    trend_.observe(point);
    if (follows_belief_) {
        belief_->observe(point);
    }
}

void Round::update() {
    const auto expected = [&](const Eigen::ArrayXd& gains) -> Eigen::ArrayXd {
        return (chances_ * gains.head(chances_.size()).isFinite().select(gains.head(chances_.size()), 0))
            .max(1e-9)
            .min(0.999);
    };
    walk_gains_ = expected(walk_.reductions() / walk_.target_variance());
    trend_gains_ = expected(trend_.reductions() / trend_.target_variance());
    model_gains_ = follows_belief_ ? expected(belief_->gains()) : walk_gains_;

    allowed_.clear();
    // Until the first runs are in, more could only be as blind.
    if (left().runs <= 0 || available_.cost <= 0 || (pending_ > 0 && !costs_.has_timings())) {
        return;
    }
    const int most_repetitions = study().max_repetitions.value_or(std::numeric_limits<int>::max());
    for (std::size_t index = 0; index < offers_.size(); ++index) {
        // Until a run has worked, failures say little about which one will.
        const double works = costs_.has_timings() ? offers_[index].chance : 1;
        if (offers_[index].repetitions < most_repetitions &&
            (works * modeler::normal_below(fit_score(index)) >= least_chance_of_value ||
             is_last_hope(offers_[index]))) {
            allowed_.push_back(index);
        }
    }
}

// So few points give no model worth having, nor a cost to be trusted, so there is nothing to lose by the next step.
bool Round::is_last_hope(const Offer& offer) const {
    const double startup = study().candidates[offer.candidate].cores * study().startup_seconds;
    return costs_.has_timings() && visited_.size() < fewest_points && picked_.runs == 0 && offer.repetitions == 0 &&
           leap(offer.steps) <= 1 && startup < available_.cost;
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
    auto& chosen = offers_[index];
    auto reason = reason_for(index);
    if (study().budget && costs_.has_timings() && fit_score(index) < safe_fit_score) {
        reason += fmt::format("; {:.0f}% that the budget cuts it off", 100 * modeler::normal_below(-fit_score(index)));
    }
    observe(static_cast<Eigen::Index>(index));
    for (std::size_t axis = 0; axis < uses_.size(); ++axis) {
        ++uses_[axis][chosen.steps[axis]];
    }
    visit(chosen.steps, chosen.cost);
    ++chosen.repetitions;
    picked_.cost += chosen.cost;
    ++picked_.runs;
    deviations_ += chosen.cost * chosen.doubt;
    variances_ += std::pow(chosen.cost * chosen.doubt, 2);
    update();
    runs_.push_back(costs_.priced(
        {.candidate = chosen.candidate, .expected_precision = expected_precision(), .reason = std::move(reason)},
        chosen));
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
            "no cost is known and no later round can adapt: start the runs in order and watch the budget, or raise "
            "--rounds-left");
    }
    return plan;
}

}  // namespace scalescout::agent
