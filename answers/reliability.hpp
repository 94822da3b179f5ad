#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "answers/subject.hpp"
#include "modeler/data/run_counts.hpp"

// What failed, timed-out and disturbed runs mean for an answer.

namespace scalescout::answers {

/// As in "9 of 10 runs timed out".
[[nodiscard]] std::string lost_text(const modeler::RunCounts& counts);

/// The runs at each value of one parameter from `start`'s on: those on its line, or all if none is.
[[nodiscard]] std::map<double, modeler::RunCounts> counts_along(const modeler::CountsByPoint& counts,
                                                                const Point& start, std::size_t parameter);

/// A run there is more likely to be lost than to finish.
[[nodiscard]] inline bool is_mostly_lost(const modeler::RunCounts& counts) {
    return counts.lost() > counts.finished;
}

/// A value of a parameter that no answer may reach.
struct Barrier {
    double value = 0;
    std::string text;
};

/// The first value above `start`'s at which most of the subject's runs, or all, were lost.
[[nodiscard]] std::optional<Barrier> barrier_of(const Subject& subject, const modeler::CountsByPoint& counts,
                                                const Point& start, std::size_t parameter);

/// The values at which runs are shown, with the probability `level`, to be lost more often than `risk`: by their own
/// runs, or by those of all the other values together.
[[nodiscard]] std::set<double> risky_values(const std::map<double, modeler::RunCounts>& counts, double risk,
                                            double level);

/// A kind of run that a new version has more often than the old one.
struct RateRise {
    /// The probability that it is no chance, allowing for the number of points.
    double probability = 0;
    std::string message;
};

/// Both take the points at which each version finished a run. They are empty if no point has a higher rate.
[[nodiscard]] std::optional<RateRise> rise_of_lost_runs(const modeler::CountsByPoint& before,
                                                        const modeler::CountsByPoint& after,
                                                        const std::vector<std::string>& parameters);
[[nodiscard]] std::optional<RateRise> rise_of_disturbed_runs(const modeler::CountsByPoint& before,
                                                             const modeler::CountsByPoint& after,
                                                             const std::vector<std::string>& parameters);

}  // namespace scalescout::answers
