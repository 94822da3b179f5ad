#pragma once

#include <scalescout/measurements.hpp>

#include <utility>
#include <vector>

#include "agent/state/cost_model.hpp"

namespace scalescout::agent {

/// The seconds after which a run prints its first mark, and enough of them to show a rate. They are about log-normal.
struct MarkTimes {
    double first = 0;
    double enough = 0;
    /// The standard deviation of their logarithms.
    double doubt = 0;
};

/// What a run gives if it is stopped after some time, unless it ends before.
struct Glimpse {
    /// The share of its time that it is expected to get.
    double share = 1;
    /// The logarithm of its time over that of enough marks.
    double mark_margin = HUGE_VAL;
    /// The standard deviation of the logarithm of the whole time that its marks will give.
    double error = 0;

    [[nodiscard]] static Glimpse of(const Price& whole, const MarkTimes& marks, double stop_after);
};

/// Whether a study's runs may be stopped early: they report their progress, the time is predicted, and it has a price.
[[nodiscard]] bool may_stop_runs(const Study& study, const Measurements& measured, const Ledger& ledger);

/// When a run prints its first marks: as the nearest run did, times a power of the ratio of their whole times. That
/// power is 0 for a fixed start-up and 1 for a fixed number of marks, and is fitted to the runs so far.
class MarkModel {
public:
    MarkModel(const Study& study, const Measurements& measured, const Ledger& ledger);

    [[nodiscard]] MarkTimes at(const Point& point, const Price& whole) const;
    /// Whether a whole run shows the course to expect.
    [[nodiscard]] bool has_whole_course() const { return has_whole_course_; }

private:
    /// With the logarithms of seconds.
    struct Marked {
        Point point;
        double whole;
        double first;
        double enough;
    };

    const Study* study_;
    std::vector<Marked> marked_;
    /// The runs that were stopped before their first mark, with their seconds.
    std::vector<std::pair<Point, double>> silent_;
    bool has_whole_course_ = false;
};

}  // namespace scalescout::agent
