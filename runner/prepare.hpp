#pragma once

#include <functional>
#include <string>

#include "runner/allowance.hpp"
#include "runner/folder/study_folder.hpp"
#include "runner/schedulers/runner.hpp"

namespace scalescout::runner {

/// `overhead` is that of the study's folder.
[[nodiscard]] Demand demand_of(const Recipe& recipe, const OpenRun& run, const Runner& runner, double overhead);

/// Fills the run's folder with all that starting it needs.
void prepare(const Recipe& recipe, OpenRun& run, const std::string& runner, double allowance,
             const std::string& script);

/// Runs the study's set-up commands unless these very commands have succeeded before. Throws if one fails.
void set_up(const StudyFolder& folder, const std::function<void(const std::string&)>& say,
            const std::function<bool()>& should_stop);

/// Shows why a command failed. False if the file is empty or missing.
bool say_last_lines(const std::filesystem::path& file, const std::function<void(const std::string&)>& say);

}  // namespace scalescout::runner
