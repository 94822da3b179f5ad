#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "agent/strategies/strategy.hpp"
#include "runner/folder/study_folder.hpp"
#include "runner/schedulers/runner.hpp"

namespace scalescout::runner {

struct RoundOptions {
    const agent::Strategy* strategy = nullptr;
    /// This one included.
    int rounds_left = 1;
    std::uint64_t seed = 0;
    std::optional<double> precision;
    /// Plan from these runs, aligned with the study, in place of the folder's log.
    const Measurements* measured = nullptr;
    FitOptions fit_options;
};

struct NextRound {
    std::vector<ScheduledRun> runs;
    /// The interval's relative half-width at the targets before this round.
    std::optional<double> precision;
    /// Why there are no runs, if there are none.
    std::string conclusion;
    std::vector<std::string> warnings;
};

/// Asks the strategy. Changes nothing.
[[nodiscard]] NextRound plan_round(const StudyFolder& folder, Runner& runner, const RoundOptions& options);

/// One run at each target of each variant that has had none.
[[nodiscard]] std::vector<ScheduledRun> plan_checks(const StudyFolder& folder);

}  // namespace scalescout::runner
