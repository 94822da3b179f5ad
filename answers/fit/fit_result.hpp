#pragma once

#include <scalescout/model.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "answers/expectation.hpp"
#include "answers/results/short_run.hpp"

namespace scalescout::answers {

/// All that is shown of one region and metric.
struct FittedRegion {
    Model model;
    /// One per target; empty if the model has an error.
    std::vector<Prediction> predictions;
    std::vector<Diagnostic> diagnostics;
    /// The prediction at the first target; without targets, the mean at the largest measured point.
    double cost = NAN;
    /// Of the whole of its metric and categories, as `CallTree` gives it.
    double share = NAN;
    /// `cost` over the mean at the measured point that is nearest to the first target.
    double growth = NAN;
    std::vector<ShortRun> short_runs;
    /// Where there are short runs, and the metric is a time.
    std::optional<double> seconds_per_unit;
};

/// One region becomes costlier than another between the measurements and the first target.
struct Overtaking {
    /// Indices into `FitResult::regions`.
    std::size_t region = 0;
    std::size_t overtaken = 0;
    Point at;
};

struct CheckedExpectation {
    /// Index into `FitResult::regions`.
    std::size_t region = 0;
    /// As in "O(log2(p))".
    std::string bound;
    /// Its probability is NaN if the region has no model.
    analysis::Excess excess;
    bool is_negligible = false;
    bool failed = false;
};

/// What every output format of `fit` is drawn from.
struct FitResult {
    std::vector<std::string> parameters;
    std::vector<Point> targets;
    double level = 0.9;
    /// In the order of `Measurements::series`.
    std::vector<FittedRegion> regions;
    /// Indices into `regions`, one list per metric and categories, the costliest first.
    std::vector<std::vector<std::size_t>> rankings;
    std::vector<Overtaking> overtakings;
    std::vector<CheckedExpectation> expectations;
    std::vector<std::string> warnings;
    /// The seconds within which the short runs were asked to end.
    std::optional<double> time_limit;
    /// There are marks, and all runs are at one point: the question is when they end, and not how they scale.
    bool has_one_point = false;

    /// The indices of the ranked regions.
    [[nodiscard]] std::vector<std::size_t> ranked_in_input_order() const {
        std::vector<std::size_t> indices;
        for (const auto& ranking : rankings) {
            indices.insert(indices.end(), ranking.begin(), ranking.end());
        }
        std::ranges::sort(indices);
        return indices;
    }

    [[nodiscard]] bool has_several_metrics() const {
        return std::ranges::any_of(regions,
                                   [&](const auto& region) { return region.model.metric != regions[0].model.metric; });
    }
};

}  // namespace scalescout::answers
