#pragma once

#include <scalescout/fit.hpp>
#include <scalescout/plan.hpp>

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "formats/settings/settings.hpp"
#include "study/plan.hpp"
#include "study/variants.hpp"

namespace scalescout::api {

/// A study file with its tables.
struct StudyFile {
    explicit StudyFile(formats::Setting source);
    explicit StudyFile(const std::filesystem::path& path);

    /// The log with the study's parameters, in their order. The other members take such a log.
    [[nodiscard]] Measurements aligned(const Measurements& log) const;
    /// The metric that the study predicts.
    [[nodiscard]] std::string metric_in(const Measurements& log) const;
    /// In core-seconds.
    [[nodiscard]] double spent(const Measurements& log) const;
    /// The seconds that the rest of the budget pays for at a point, and the core-seconds that such a run would cost.
    [[nodiscard]] std::pair<double, double> allowance(const Measurements& log, const Point& point,
                                                      const Labels& variant) const;

    formats::Setting document;
    Variants variants;
};

/// Keeps the tables as a file in the folder, and gives that file with any edits.
[[nodiscard]] StudyFile keep_study(const std::filesystem::path& folder, const formats::Setting& tables);

/// The text parameters that a log's reader must be told of: their values may look like numbers, or be too few yet.
[[nodiscard]] std::vector<std::string> category_columns(const Variants& variants);

/// In the columns of a log of `run`.
void save_log(const std::filesystem::path& path, const Measurements& log);

/// The default comes first.
[[nodiscard]] std::vector<std::string> strategy_names();

/// Throws InputError for an unknown strategy or a bad policy file.
void check_strategy(const PlanOptions& options);

/// `measured` must be aligned with the study.
[[nodiscard]] Plan plan_round(const Variants& variants, const Measurements& measured, const PlanOptions& options,
                              const FitOptions& fit_options = {});

/// The plan with its points spelled out.
[[nodiscard]] RoundPlan round_of(const Variants& variants, Plan plan);

}  // namespace scalescout::api
