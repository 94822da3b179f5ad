#pragma once

#include <scalescout/fit.hpp>

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "runner/folder/study_folder.hpp"

namespace scalescout::cli {

/// Prints the runs, their cost and the prediction as --format asks, and writes the page of --report.
void show_study(const Arguments& arguments, const runner::StudyFolder& folder,
                const std::vector<runner::OpenRun>& open_runs, const FitOptions& options,
                const std::optional<std::string>& warning = {});

}  // namespace scalescout::cli
