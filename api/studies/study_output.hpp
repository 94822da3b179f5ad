#pragma once

#include <scalescout/fit.hpp>

#include <optional>
#include <string>
#include <vector>

#include "answers/culprits/culprits.hpp"
#include "api/command.hpp"
#include "runner/folder/study_folder.hpp"
#include "study/plan.hpp"

namespace scalescout::api {

/// The runs, their cost and the prediction, with the page of --report.
[[nodiscard]] Result study_status(const Arguments& arguments, const runner::StudyFolder& folder,
                                  const std::vector<runner::OpenRun>& open_runs, const FitOptions& options,
                                  const std::optional<std::string>& warning = {});

/// Does nothing without --report. The input must be aligned with the study, which is the first operand.
void write_study_report(const Arguments& arguments, const Variants& variants, Input& input, const Plan& plan,
                        std::vector<report::Section> tables = {}, const Culprits* culprits = nullptr);

}  // namespace scalescout::api
