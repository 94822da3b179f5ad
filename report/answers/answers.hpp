#pragma once

#include <string>
#include <vector>

#include "answers/ask.hpp"
#include "answers/check.hpp"
#include "answers/contest.hpp"
#include "answers/jobs.hpp"
#include "answers/regressions.hpp"
#include "answers/speedup.hpp"
#include "report/answers/document.hpp"

namespace scalescout::report {

/// For an answer that needs seconds, from a metric without a unit. It is a note below the table, and a warning in JSON.
[[nodiscard]] inline std::string assumed_seconds_text(const std::string& metric) {
    return "\"" + metric + "\" has no unit, and was taken for seconds.";
}

[[nodiscard]] Document ask_document(const answers::AskResult& result);

/// `panels` are among "value", "speedup", "efficiency" and "cost"; without any, the figure has the usual two. Throws
/// InputError for another word.
[[nodiscard]] Document speedup_document(const answers::SpeedupResult& result, const std::vector<std::string>& panels);

/// The same charts alone.
[[nodiscard]] std::vector<LineChart> speedup_charts(const answers::SpeedupResult& result,
                                                    std::vector<std::string> panels);

[[nodiscard]] Document contest_document(const answers::ContestResult& result);

/// Its CSV has the limits as sbatch takes them.
[[nodiscard]] Document jobs_document(const answers::JobsResult& result);

/// The regions that most likely scale worse come first.
[[nodiscard]] Document compare_document(const answers::CompareResult& result);

/// A row per backtest with its worst point, a line that sums them up, and a row per distance.
[[nodiscard]] Document check_document(const answers::CheckResult& result);

}  // namespace scalescout::report
