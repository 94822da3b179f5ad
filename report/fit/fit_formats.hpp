#pragma once

#include <memory>
#include <string>

#include "answers/fit/fit_result.hpp"
#include "report/answers/document.hpp"
#include "report/text/table.hpp"

namespace scalescout::report {

using answers::CheckedExpectation;
using answers::FitResult;
using answers::FittedRegion;
using answers::Overtaking;

// Each format shows the regions that are in the result's rankings. Those for people follow the ranking; those for
// programs keep the order of the input.

[[nodiscard]] std::string fit_text(const FitResult& result);
[[nodiscard]] std::string fit_json(const FitResult& result);
[[nodiscard]] std::string fit_csv(const FitResult& result);
[[nodiscard]] std::string fit_latex(const FitResult& result);
[[nodiscard]] std::string fit_python(const FitResult& result);

/// More targets than these are too wide for a column each, and get `points_table` below the formulas.
[[nodiscard]] inline bool has_target_columns(const FitResult& result) {
    return result.targets.size() <= 2;
}

/// A row per region of the ranking and target.
[[nodiscard]] Table points_table(const FitResult& result, const std::vector<std::size_t>& ranking);

/// In all those formats, each written when it is asked for.
[[nodiscard]] Document fit_document(const std::shared_ptr<const FitResult>& result);

/// For mathematics mode, without the dollar signs.
[[nodiscard]] std::string latex_formula(const Formula& formula, const std::vector<std::string>& parameters);

/// The call paths indented, with inclusive totals. Subtrees whose total is below `least_share` are left out.
[[nodiscard]] std::string fit_tree(const Measurements& measurements, const FitResult& result, double least_share);

/// Empty if there are no short runs.
[[nodiscard]] Section short_runs_section(const FitResult& result);

/// The short runs, the overtakings and the expectations, which follow the table or the tree.
[[nodiscard]] std::string fit_findings(const FitResult& result);

/// As in "time (s), machine=archer2".
[[nodiscard]] std::string ranking_title(const Model& model);

/// Empty if there are no expectations.
[[nodiscard]] std::string expectations_text(const FitResult& result);

}  // namespace scalescout::report
