#pragma once

#include "agent/strategies/strategy.hpp"
#include "agent/training/task.hpp"

namespace scalescout::training {

/// Means over the targets. Errors are on the scale of logarithms.
struct Outcome {
    double error = 0;
    /// A proper score of the final prediction, so a design gains nothing by making the model overconfident: the error
    /// plus a tenth of the 90% interval's score (Gneiting and Raftery, 2007).
    double loss = 0;
    /// The shares of predictions within 5% of the truth, and of intervals that hold it.
    double hits = 0;
    double held = 0;
    /// What the study's cost and its claim of a precision add to the reward.
    double payments = 0;
    int runs = 0;
    double budget_used = 0;

    /// Falls with the logarithm of the loss, so that easy and hard applications count alike. Among plays of one task,
    /// `usual_loss` is their mean, which makes a rare disaster count in full.
    [[nodiscard]] double reward(double usual_loss) const;
    [[nodiscard]] double reward() const { return reward(loss); }
};

/// Plays a whole study.
[[nodiscard]] Outcome play(const Task& task, const agent::Strategy& strategy);

}  // namespace scalescout::training
