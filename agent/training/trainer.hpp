#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "agent/policy/policy.hpp"
#include "agent/training/environment.hpp"

namespace scalescout::training {

struct TrainingOptions {
    /// Empty: random weights.
    std::optional<agent::Policy> start;
    /// Whose studies the policy imitates before it learns from rewards; null skips that.
    std::shared_ptr<const agent::RunByRun> teacher;
    std::int64_t imitation_episodes = 3000;
    Extras extras;
    /// Studies played by the policy; rounded up to whole updates.
    std::int64_t episodes = 20'000;
    /// Unseen studies behind each point of the learning curve, and the number of points after the first.
    std::int64_t validation_cases = 300;
    std::int64_t validations = 4;
    /// At the start; it falls to a twentieth by the end.
    double rate = 0.001;
    std::uint64_t seed = 0;
    std::string device = "cpu";
    /// Replaced atomically every 192 episodes at first, and every 3,072 later on.
    std::filesystem::path checkpoint;
    bool resume = false;
};

/// Means over studies.
struct Validation {
    double reward = 0;
    double hits = 0;
};

struct CurvePoint {
    std::int64_t episodes = 0;
    Validation agent;
    Validation greedy;
    /// The half-width of the paired 95% interval of the difference in reward.
    double margin = 0;
};

struct Progress {
    std::int64_t episodes = 0;
    /// The runs of every study played in training, imitation included.
    std::int64_t runs = 0;
    std::vector<CurvePoint> curve;
};

struct Trained {
    agent::Policy policy;
    Progress progress;
};

/// The result depends on the source and the options alone: not on the threads, nor on a kill and a resume. `report`
/// is called after every update. Throws InputError if the checkpoint cannot be resumed.
[[nodiscard]] Trained train(const Source& source, const TrainingOptions& options,
                            const std::function<void(const Progress&)>& report);

}  // namespace scalescout::training
