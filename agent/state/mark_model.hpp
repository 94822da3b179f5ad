#pragma once

#include <scalescout/measurements.hpp>

#include <utility>
#include <vector>

#include "agent/state/cost_model.hpp"

namespace scalescout::agent {

/// What a run gives if it is stopped after some time, unless it ends before.
struct Glimpse {
    /// The share of its time that it is expected to get.
    double share = 1;
    /// The normal score of the chance that it gets as far as a mark.
    double mark_score = HUGE_VAL;
    /// The logarithm of its time over that of the first few marks.
    double mark_margin = HUGE_VAL;
    /// The standard deviation of the logarithm of the whole time that its marks will give.
    double error = 0;
};

/// Whether a study's runs may be stopped early: they report their progress, the time is predicted, and it has a price.
[[nodiscard]] bool may_stop_runs(const Study& study, const Measurements& measured, const Ledger& ledger);

/// When a run prints its first marks, judged by the longest run that has printed any.
class MarkModel {
public:
    MarkModel(const Measurements& measured, const Ledger& ledger);

    [[nodiscard]] Glimpse glimpse(const Point& point, const Price& whole, double stop_after) const;
    /// Whether a whole run shows the course to expect.
    [[nodiscard]] bool has_whole_course() const { return has_whole_course_; }

private:
    /// Shares of a run's time: until its first mark, and until it has enough to show a rate.
    double first_;
    double enough_;
    /// The standard deviation of their logarithms.
    double doubt_;
    bool has_whole_course_ = false;
    /// The runs that were stopped before their first mark, with their seconds.
    std::vector<std::pair<Point, double>> silent_;
};

}  // namespace scalescout::agent
