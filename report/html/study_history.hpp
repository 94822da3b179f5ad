#pragma once

#include <scalescout/fit.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/json_writer.hpp"
#include "study/study.hpp"

namespace scalescout::report::html {

struct NextRun {
    Point point;
    std::optional<double> expected_cost;
    std::string reason;
};

struct StudyHistory {
    const Study& study;
    /// Aligned with the study.
    const Measurements& measured;
    /// One per series of `measured`.
    std::span<const Model> models;
    std::vector<NextRun> next_round;
    /// Why there is no next round, if that is known.
    std::string conclusion;
    FitOptions fit_options;
};

/// Writes the runs, and the prediction at the targets after each, as one object. The predictions are refitted from
/// the log, so each rests only on the runs before it.
void write_history(JsonWriter& json, const StudyHistory& history, double level);

}  // namespace scalescout::report::html
