#include "agent/round.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "agent/opening.hpp"

namespace scalescout::agent {
namespace {

/// Without `max_runs`: about as many as a person would queue.
constexpr int runs_per_parameter = 20;
constexpr int runs_per_parameter_and_round = 2;
/// However high `max_runs` is; one fit cannot guide more.
constexpr int most_runs_per_round = 200;

int runs_available(const PlanRequest& request, const Ledger& ledger) {
    const auto& study = request.study;
    const auto axes = static_cast<int>(study.parameters.size());
    const int rounds = std::min(request.rounds_left, 10'000);
    const int runs = study.max_runs ? *study.max_runs - ledger.runs
                                    : std::max((runs_per_parameter * axes) - ledger.runs,
                                               runs_per_parameter_and_round * axes * rounds);
    return std::min(runs, most_runs_per_round * rounds);
}

Plan opening_plan(const PlanRequest& request, const Ledger& ledger) {
    Plan plan{.spent = ledger.spent};
    if (request.study.budget && ledger.spent >= *request.study.budget) {
        plan.conclusion = "the budget is spent";
        return plan;
    }
    plan.runs = opening_runs(request.study, ledger, request.rounds_left);
    if (plan.runs.empty()) {
        plan.conclusion = why_no_opening(ledger);
    } else if (request.rounds_left == 1) {
        plan.warnings.emplace_back(
            "no cost is known and no later round can adapt: start the runs in order and watch the budget, or raise "
            "--rounds-left");
    }
    return plan;
}

}  // namespace

Round::Round(const PlanRequest& request, const Ledger& ledger, Outlook outlook)
    : request_(&request), outlook_(std::move(outlook)), before_{ledger.spent + outlook_.held, ledger.runs} {
    const auto& budget = study().budget;
    available_ = {budget ? *budget - before_.cost : 2 * before_.cost * rounds_left(), runs_available(request, ledger)};
    for (const auto& values : study().values) {
        uses_.emplace_back(values.size());
    }
    for (const auto& execution : ledger.executions) {
        pending_ += execution.status == Status::pending ? 1 : 0;
        if (execution.status == Status::ok || execution.status == Status::pending) {
            const auto& point = request.measured.points[execution.point];
            const auto steps = steps_of(study(), point);
            for (std::size_t axis = 0; axis < steps.size(); ++axis) {
                uses_[axis][steps[axis]] += study().values[axis][steps[axis]] == point[axis] ? 1 : 0;
            }
            visit(steps);
        }
    }
    update();
}

void Round::visit(const Steps& steps) {
    if (std::ranges::find(visited_, steps) == visited_.end()) {
        visited_.push_back(steps);
    }
}

void Round::update() {
    const auto offers = std::ssize(outlook_.offers);
    gains_.setZero(offers);
    surprises_.setZero(offers);
    variance_ = 0;
    for (const auto& [uncertainty, weight] : outlook_.regions) {
        gains_ += weight * uncertainty.reductions().head(offers);
        surprises_ += weight / uncertainty.noise_variance() * uncertainty.variance().head(offers);
        variance_ += weight * uncertainty.target_variance();
    }
    gains_ = (gains_ / static_cast<float>(variance_)).max(1e-9F).min(0.999F);
    trend_gains_ = (outlook_.trend.reductions().head(offers) / outlook_.trend.target_variance()).max(1e-9F).min(0.999F);

    allowed_.clear();
    if (left().runs <= 0 || precise_enough()) {
        return;
    }
    const int most_repetitions = study().max_repetitions.value_or(std::numeric_limits<int>::max());
    for (std::size_t index = 0; index < outlook_.offers.size(); ++index) {
        const auto& option = offer(index);
        gains_[static_cast<Eigen::Index>(index)] *= static_cast<float>(option.chance);
        if (option.repetitions < most_repetitions && affordable(option) && std::isfinite(gain(index))) {
            allowed_.push_back(index);
        }
    }
}

bool Round::affordable(const Offer& offer) const {
    // Errors of the model move all costs together, while the noise of runs averages out.
    const double margin = offer.cost_high - offer.cost;
    const double reserve = (margins_ + margin + std::sqrt(squared_margins_ + (margin * margin))) / 2;
    return picked_.cost + offer.cost + reserve <= available_.cost;
}

double Round::expected_precision() const {
    // The model's own interval is narrowed in step with the Gaussian's, on the scale of logarithms.
    return std::sinh(std::asinh(outlook_.precision) * std::sqrt(variance_ / outlook_.variance));
}

bool Round::precise_enough() const {
    return request_->precision && expected_precision() <= *request_->precision;
}

std::string Round::reason_for(const Offer& offer) const {
    if (offer.repetitions > 0) {
        return "repeats a point that the prediction leans on";
    }
    std::string fresh;
    for (std::size_t axis = 0; axis < uses_.size(); ++axis) {
        const auto& uses = uses_[axis];
        if (std::all_of(uses.begin() + offer.steps[axis], uses.end(), [](int count) { return count == 0; })) {
            return "reaches a larger " + study().parameters[axis] + " than any run before";
        }
        if (uses[offer.steps[axis]] == 0) {
            fresh = "a new value of " + study().parameters[axis] + ": shows how the curve bends";
        }
    }
    return fresh.empty() ? "a new combination: tells the plausible formulas apart" : fresh;
}

void Round::pick(std::size_t index) {
    auto& chosen = outlook_.offers[index];
    auto reason = reason_for(chosen);
    for (auto& region : outlook_.regions) {
        region.uncertainty.observe(static_cast<Eigen::Index>(index));
    }
    outlook_.trend.observe(static_cast<Eigen::Index>(index));
    for (std::size_t axis = 0; axis < uses_.size(); ++axis) {
        ++uses_[axis][chosen.steps[axis]];
    }
    visit(chosen.steps);
    ++chosen.repetitions;
    picked_.cost += chosen.cost;
    ++picked_.runs;
    margins_ += chosen.cost_high - chosen.cost;
    squared_margins_ += std::pow(chosen.cost_high - chosen.cost, 2);
    update();
    runs_.push_back({chosen.candidate, chosen.cost, chosen.seconds_high, expected_precision(), std::move(reason)});
}

void Round::lift_budget() {
    available_.cost = std::numeric_limits<double>::max();
    update();
}

Plan Round::plan() const {
    Plan plan{.runs = runs_, .spent = before_.cost, .precision = outlook_.precision};
    if (!runs_.empty()) {
        return plan;
    }
    if (precise_enough()) {
        plan.conclusion = pending_ > 0 ? "the pending runs should reach the precision asked for"
                                       : "the precision asked for is reached";
    } else if (left().runs <= 0) {
        plan.conclusion = "max_runs is reached";
    } else if (outlook_.offers.empty()) {
        plan.conclusion = "every point is pending, keeps failing or has reached max_repetitions";
    } else {
        plan.conclusion =
            allowed_.empty() ? "no run fits safely into the budget that is left" : "no further run is worth its cost";
    }
    return plan;
}

Plan RunByRun::plan(const PlanRequest& request) const {
    const auto ledger = make_ledger(request.study, request.measured);
    Plan plan;
    if (auto outlook = make_outlook(request, ledger)) {
        Round round(request, ledger, std::move(*outlook));
        while (!round.allowed().empty()) {
            const auto choice = choose(round);
            if (!choice) {
                break;
            }
            round.pick(*choice);
        }
        plan = round.plan();
    } else {
        plan = opening_plan(request, ledger);
    }
    plan.warnings.insert(plan.warnings.end(), ledger.warnings.begin(), ledger.warnings.end());
    return plan;
}

}  // namespace scalescout::agent
