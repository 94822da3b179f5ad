#pragma once

#include <scalescout/measurements.hpp>

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "answers/culprits/culprits.hpp"
#include "answers/fit/fit_result.hpp"
#include "answers/studies/variant_ranking.hpp"
#include "study/billing.hpp"

namespace scalescout::answers {

/// A run that is planned or under way, and not yet in the log.
struct UnloggedRun {
    int id = 0;
    VariantPoint at;
    /// As the runner tells it.
    std::string state;
    /// Empty unless a scheduler has it.
    std::string job;
    bool ended = false;
    bool is_check = false;
};

/// A prediction at a target, beside a run there.
struct TargetCheck {
    Model model;
    Point target;
    Prediction predicted;
    /// NaN unless the run was ok.
    double measured = NAN;
    /// "ok", "above the interval", "below the interval", "timed out" or "failed".
    std::string verdict;
    const Run* lost_run = nullptr;
};

/// What a person would have paid to come as near the targets, with whole runs of growing size.
struct LadderCost {
    int runs = 0;
    double core_seconds = 0;
};

/// All that `run` and `status` show.
struct StudyResult {
    const Variants& variants;
    std::string log_path;
    const Measurements& log;
    /// The runs at the targets, which no model sees.
    const Measurements& checks;
    /// How many of the good runs were stopped early.
    std::size_t short_runs = 0;
    Spending spent;
    Spending spent_on_checks;
    int rounds = 0;
    /// Why the study has ended; empty while it goes on.
    std::string conclusion;
    std::vector<UnloggedRun> open_runs;
    /// With predictions at the study's targets.
    FitResult fitted;
    /// Empty while there is no model.
    std::optional<LadderCost> ladder;
    std::vector<TargetCheck> target_checks;
    std::vector<VariantRanking> rankings;
    /// Has lists if the runs were profiled.
    Culprits culprits;
};

/// `checked` holds the runs at the targets.
[[nodiscard]] std::vector<TargetCheck> target_checks(const Measurements& checked, const FitResult& fitted);

}  // namespace scalescout::answers
