#pragma once

#include <optional>
#include <string>
#include <vector>

#include "answers/backtest.hpp"
#include "answers/matching/versions.hpp"
#include "answers/point_changes.hpp"

namespace scalescout::answers {

/// The flags of `compare OLD NEW`.
struct CompareOptions {
    std::optional<Point> at;
    double tolerance = 0.1;
    std::optional<double> max_slowdown;
    double least_share = 0;
    bool with_total = true;
    double level = 0.9;
};

struct ComparedRegion {
    SeriesPair pair;
    Model old_model;
    Model new_model;
    analysis::Comparison comparison;
    /// Whether the comparison is that of the runs at the end of the span with the others, and not that of the models.
    bool is_cliff = false;
    bool is_total = false;
    std::optional<analysis::Slowdown> slowdown;
    /// The larger of its two shares of the total, at the end of the span.
    double share = 0;
    /// "worse", "better", "same", or "unsure" if it may well be worse.
    std::string verdict;
    /// The same for its cost at the end of the span.
    std::string cost_verdict;
};

/// A reason why the new version fails.
struct Regression {
    Model model;
    /// "scaling", "cliff", "slowdown", "failed_runs", "failure_rate", "disturbed_runs" or "zero".
    std::string kind;
    std::string message;
};

struct CompareResult {
    CompareOptions options;
    /// Aligned, and with their totals.
    Measurements old_version;
    Measurements new_version;
    std::vector<ComparedRegion> regions;
    /// How many regions there were, with those below `least_share`.
    std::size_t judged_count = 1;
    std::vector<Regression> regressions;
    std::vector<std::string> warnings;

    /// A finding is "worse" only if it has the probability `level` as the worst of all regions.
    [[nodiscard]] std::string verdict(const analysis::Ratio& ratio) const;
};

/// The regions that most likely scale worse come first.
[[nodiscard]] std::vector<const ComparedRegion*> by_concern(const CompareResult& result);

/// The fitter gets the parameters in the old version's order. Throws InputError if nothing can be compared.
[[nodiscard]] CompareResult compare_versions(Measurements old_version, Measurements new_version,
                                             const analysis::Fitter& fitter, const CompareOptions& options);

}  // namespace scalescout::answers
