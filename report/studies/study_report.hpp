#pragma once

#include <scalescout/measurements.hpp>

#include <cmath>
#include <string>
#include <vector>

#include "report/fit/fit_result.hpp"
#include "report/text/table.hpp"
#include "study/billing.hpp"

namespace scalescout::report {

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

/// All that `run` and `status` show.
struct StudyResult {
    const Variants& variants;
    std::string log_path;
    const Measurements& log;
    /// The runs at the targets, which no model sees.
    const Measurements& checks;
    Spending spent;
    Spending spent_on_checks;
    int rounds = 0;
    /// Why the study has ended; empty while it goes on.
    std::string conclusion;
    std::vector<UnloggedRun> open_runs;
    /// With predictions at the study's targets.
    FitResult fitted;
    /// The estimated core-seconds of one run at every point; NaN while there is no model.
    double grid_cost = NAN;
};

[[nodiscard]] std::string study_text(StudyResult result);
[[nodiscard]] std::string study_json(const StudyResult& result);

/// The predictions at the targets, beside what was measured there.
[[nodiscard]] Table checks_table(const StudyResult& result);
/// The variants at each target, the best first. No rows for a study without text parameters.
[[nodiscard]] Table variants_table(const StudyResult& result);

}  // namespace scalescout::report
