#pragma once

#include <scalescout/plan.hpp>

#include <filesystem>
#include <optional>
#include <vector>

#include "api/arguments.hpp"
#include "runner/campaign.hpp"
#include "runner/recipe/recipe.hpp"

namespace scalescout::api {

[[nodiscard]] Option folder_option();
[[nodiscard]] Option keep_runs_option();
[[nodiscard]] runner::EarlierRuns earlier_runs_policy(const Arguments& arguments);

/// --vary and the other options that stand for a study file.
[[nodiscard]] std::vector<Option> study_line_options();

/// The file that the first operand names: itself, or the study that is kept in it.
[[nodiscard]] std::filesystem::path study_file(const Arguments& arguments);

/// Reads --strategy, --policy, --rounds-left, --seed and --precision.
[[nodiscard]] PlanOptions read_plan_options(const Arguments& arguments);

/// For a study that has yet to show what it measures. Its warnings go to the observer.
[[nodiscard]] FitOptions study_fit_options(const Arguments& arguments, const Study& study);

struct GivenStudy {
    runner::Recipe recipe;
    /// Where it keeps its runs.
    std::filesystem::path folder;
    /// The study that the command line spells out, if it does, to be kept in the folder.
    std::optional<formats::Setting> line;
};

/// The study in the first operand or, with --vary, on the command line. Changes nothing.
[[nodiscard]] GivenStudy given_study(const Arguments& arguments);

}  // namespace scalescout::api
