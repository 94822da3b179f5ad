#include "agent/training/environment.hpp"

#include <algorithm>
#include <cmath>

#include "modeler/numeric/distributions.hpp"

namespace scalescout::training {
namespace {

/// No answer counts as a thousand times off, and nobody needs one within less than this.
constexpr double worst_error = 6.9;
constexpr double least_loss = 0.02;
/// Prices, by judgement. A reward of 0.01 is worth 1% less loss. A budget was granted, so the whole of it is cheap. Who
/// asks for a precision wants to save, and pays for each factor of e in cost.
constexpr double price_of_budget = 0.04;
constexpr double price_of_dearer_study = 0.12;
constexpr double least_share_priced = 0.02;
/// A study that ends with a run that gives nothing has wasted what a user paid for. One that is stopped before its
/// first mark pays this for its share of the budget.
constexpr double price_of_vain_run = 0.2;
/// A claim pays if its interval holds more often than 6 times in 7.
constexpr double prize_of_true_claim = 0.3;
constexpr double price_of_false_claim = 1.8;

void add_score(const Prediction& prediction, const Truth& truth, double weight, Outcome& outcome) {
    const double error = std::log(prediction.value) - truth.level;
    // The interval is for the true mean, and a measured truth has noise of its own.
    const double noise = modeler::normal_95 * truth.doubt;
    const double low = error - std::hypot(std::log(prediction.value / prediction.low), noise);
    const double high = error + std::hypot(std::log(prediction.high / prediction.value), noise);
    const double interval_score = high - low + (20 * std::max({low, -high, 0.0}));
    const double loss = std::abs(error) + (interval_score / 10);
    // A NaN, from a prediction that is not positive, loses each of these comparisons.
    outcome.error += weight * std::min(worst_error, std::abs(error));
    outcome.loss += weight * std::min(worst_error, loss);
    outcome.hits += std::abs(std::expm1(error)) <= 0.05 ? weight : 0;
    outcome.held += low <= 0 && high >= 0 ? weight : 0;
}

}  // namespace

double Outcome::reward(double usual_loss) const {
    return payments - (2 * std::log(((loss + usual_loss) / 2) + least_loss)) + std::log(usual_loss + least_loss);
}

Outcome play(const Task& task, const agent::Strategy& strategy) {
    const auto played = agent::play(task.study, strategy, task.measure,
                                    {.rounds = task.rounds, .precision = task.precision, .earlier = task.earlier});
    Outcome outcome{.runs = static_cast<int>(played.measured.runs.size()),
                    .budget_used = played.spent / *task.study.budget};
    for (std::size_t target = 0; target < task.truths.size(); ++target) {
        add_score(played.answer ? played.answer->predictions[target] : Prediction{.value = NAN}, task.truths[target],
                  1 / static_cast<double>(task.truths.size()), outcome);
    }
    outcome.payments = -price_of_budget * outcome.budget_used;
    if (task.precision) {
        // What lies within the precision asked for is good enough.
        outcome.loss = std::hypot(outcome.loss, *task.precision / 2);
        outcome.payments = -price_of_dearer_study * std::log(outcome.budget_used + least_share_priced);
        outcome.payments +=
            played.claims_precision ? std::lerp(-price_of_false_claim, prize_of_true_claim, outcome.held) : 0;
    }
    outcome.payments -= played.overran ? price_of_vain_run : 0;
    for (const auto& run : played.measured.runs) {
        outcome.payments -= run.status == Status::timeout ? price_of_vain_run * *run.cost / *task.study.budget : 0;
    }
    return outcome;
}

}  // namespace scalescout::training
