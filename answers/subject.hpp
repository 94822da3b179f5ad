#pragma once

#include <scalescout/model.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "answers/total.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/data/failures.hpp"

namespace scalescout::answers {

/// What a question is about: one region, or the regions that add up to a whole run.
struct Subject {
    /// Names it. A sum is the region "total".
    Model model;
    analysis::Total total;
    /// Indices into `Measurements::series`, one per part of `total`.
    std::vector<std::size_t> series;
    std::vector<modeler::Failure> failures;
    /// The points at which all parts were measured.
    std::map<Point, analysis::MeasuredMean> means;
    /// Where a part has only runs that were stopped early.
    std::set<Point> estimated;

    /// Those of `means` and of `estimated`.
    [[nodiscard]] std::set<Point> points() const;

    /// The distinct values of a parameter at which any part was measured, rising.
    [[nodiscard]] std::vector<double> values_of(const Measurements& measurements, std::size_t parameter) const;

    /// The failure with the least value of `parameter` above `start`'s that bars the way from there: one on that line,
    /// or one on a line that is no more demanding, unless runs on this line have got as far.
    [[nodiscard]] std::optional<modeler::Failure> barrier(const Point& start, std::size_t parameter) const;
};

/// Each series alone, or with `as_total` the whole of each metric and categories. Warns of those without a model.
[[nodiscard]] std::vector<Subject> subjects_of(const Measurements& measurements, std::span<const Model> models,
                                               bool as_total, std::vector<std::string>& warnings);

/// The points at which every value is a 0 or -1 that stands for a failed run. `means` are those of the model's series.
[[nodiscard]] std::vector<modeler::Failure> unlogged_failures(const Measurements& measurements, const Model& model,
                                                              const std::map<Point, analysis::MeasuredMean>& means);

/// As in "every run failed at batch=16".
[[nodiscard]] std::string failure_text(const std::vector<std::string>& parameters, const modeler::Failure& failure);

/// The seconds in one unit of the metric; empty if it is no time. Without a unit, the file's time is in seconds, and so
/// is any cost of a file that has no time.
[[nodiscard]] std::optional<double> seconds_in(const Model& model, const std::optional<std::string>& time_metric);

/// The points at which an answer leans on the model of each series, so that its doubts can be told.
using Reliance = std::map<std::size_t, std::vector<Point>>;

}  // namespace scalescout::answers
