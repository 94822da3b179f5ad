#pragma once

#include <vector>

#include "agent/policy/policy.hpp"
#include "agent/training/environment.hpp"

namespace scalescout::training {

struct Decision {
    agent::View seen;
    /// Index into `seen.offers`, or -1 to end the round.
    int choice = -1;
    /// How much better than usual the study then went.
    float advantage = 0;
};

[[nodiscard]] Decision draw_decision(agent::View seen, const agent::Policy& policy, Random& random);

struct Episode {
    /// Of a long study, a sample.
    std::vector<Decision> decisions;
    Outcome outcome;
};

/// Plays the task several times, drawing each choice from the policy. The plays share the application and its noise, so
/// their rewards differ by their choices alone, and each play's advantage is over the mean of the others (Kool et al.,
/// 2019).
[[nodiscard]] std::vector<Episode> roll_out(const Task& task, const agent::Policy& policy, int plays, Random random);

/// What the teacher would choose in a play that now and then strays from it.
[[nodiscard]] Episode demonstrate(const Task& task, const agent::RunByRun& teacher, Random random);

}  // namespace scalescout::training
