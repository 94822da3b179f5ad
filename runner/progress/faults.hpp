#pragma once

#include <optional>
#include <string>

#include "runner/folder/study_folder.hpp"

namespace scalescout::runner {

/// Why the marks that the study's [progress] table finds cannot be relied on, by the runs so far: they went backwards,
/// or there are none after a whole run or after two rounds. No run may then be stopped.
[[nodiscard]] std::optional<std::string> progress_fault(const StudyFolder& folder);

/// A warning about a run that has ended, whose marks may be right all the same.
[[nodiscard]] std::optional<std::string> progress_doubt(const Progress& progress, const OpenRun& run,
                                                        const RunLog& log);

[[nodiscard]] inline std::string whole_runs_warning(const std::string& cause) {
    return "no run is stopped early: " + cause;
}

}  // namespace scalescout::runner
