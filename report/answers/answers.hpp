#pragma once

#include <span>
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

/// What an answer was found from.
struct Evidence {
    const Measurements& measurements;
    std::span<const Model> models;
    /// Those of reading the input.
    std::vector<std::string> warnings;
};

/// For an answer that needs seconds, from a metric without a unit.
[[nodiscard]] inline std::string assumed_seconds_text(const std::string& metric) {
    return "\"" + metric + "\" has no unit, and was taken for seconds.";
}

[[nodiscard]] Document ask_document(const answers::AskResult& result, const Evidence& evidence);

/// `panels` are among "value", "speedup", "efficiency" and "cost"; without any, the figure has the usual two. Throws
/// InputError for another word.
[[nodiscard]] Document speedup_document(const answers::SpeedupResult& result, const Evidence& evidence,
                                        const std::vector<std::string>& panels);

/// The same charts alone.
[[nodiscard]] std::vector<LineChart> speedup_charts(const answers::SpeedupResult& result,
                                                    std::vector<std::string> panels);

[[nodiscard]] Document contest_document(const answers::ContestResult& result, const Evidence& evidence);

/// Its CSV has the limits as sbatch takes them.
[[nodiscard]] Document jobs_document(const answers::JobsResult& result, const Evidence& evidence);

/// The regions that most likely scale worse come first.
[[nodiscard]] Document compare_document(const answers::CompareResult& result, const std::vector<std::string>& warnings);

/// A row per backtest with its worst point, a line that sums them up, and a row per distance.
[[nodiscard]] Document check_document(const answers::CheckResult& result, const std::vector<std::string>& warnings);

}  // namespace scalescout::report
