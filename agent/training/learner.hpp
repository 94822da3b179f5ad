#pragma once

#include <memory>
#include <span>
#include <string>

#include "agent/training/rollout.hpp"

namespace scalescout::training {

/// A policy in libtorch, with the state of its optimiser.
class Learner {
public:
    /// `device` is "cpu" or "cuda". Throws InputError if libtorch does not have it.
    Learner(const agent::Policy& policy, const std::string& device);
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;
    ~Learner();

    [[nodiscard]] agent::Policy policy() const;

    /// Makes the episodes' choices likely, though never certain.
    void imitate(std::span<const Episode> episodes, int steps, Random random);
    /// One step along the policy gradient (Williams, 1992), from episodes that this very policy played. `entropy` is
    /// the reward for each unit of doubt in a choice.
    void improve(std::span<const Episode> episodes, double rate, double entropy);

    /// As libtorch works them out.
    [[nodiscard]] agent::Logits logits(const agent::View& seen) const;

    struct Loaded {
        std::string notes;
        /// It was of an earlier format, and gave its policy alone.
        bool migrated = false;
    };

    /// The weights and the optimiser's state, with the caller's own `notes`.
    [[nodiscard]] std::string save(const std::string& notes) const;
    /// Nothing if `saved` did not come from `save`.
    [[nodiscard]] std::optional<Loaded> load(const std::string& saved);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace scalescout::training
