#pragma once

#include <functional>
#include <optional>
#include <string>

#include "runner/allowance.hpp"
#include "runner/folder/study_folder.hpp"
#include "runner/schedulers/runner.hpp"

namespace scalescout::runner {

/// `overhead` is that of the study's folder.
[[nodiscard]] Demand demand_of(const Recipe& recipe, const OpenRun& run, Runner& runner, double overhead);

/// Fills a run's folder with its input files and its order.
void lay_out(const Recipe& recipe, const VariantPoint& at, const RunFolder& folder, const Order& order);

/// Fills the run's folder with all that starting it needs. `name` is that of the runner's scheduler.
void prepare(const Recipe& recipe, OpenRun& run, const std::string& name, Runner& runner, double allowance,
             std::optional<Grant> grant);

/// Runs the study's set-up commands unless these very commands have succeeded before. Throws if one fails.
void set_up(const StudyFolder& folder, const std::function<void(const std::string&)>& say,
            const std::function<bool()>& should_stop);

/// Shows why a command failed. False if the file is empty or missing.
bool say_last_lines(const std::filesystem::path& file, const std::function<void(const std::string&)>& say);

}  // namespace scalescout::runner
