#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "experiments/calibration/calibrate.hpp"
#include "modeler/progress/whole_time.hpp"

namespace scalescout::calibration {

/// Whole times that are predicted from a share of each run's time, and at least three marks. An error is the mean
/// within a data set, and then the geometric mean over sets.
struct CourseScores {
    double share = 0;
    /// Whether two whole runs of the same data set were shown too.
    bool with_references = false;
    std::size_t sets = 0;
    double error = 0;
    /// Of the rate over the latter half of the marks.
    double plain_error = 0;
    double coverage = 0;
};

struct CourseResult {
    /// Each set scored by a prior that saw none of its source.
    std::vector<CourseScores> left_out;
    std::size_t sources = 0;
    std::size_t examples = 0;
    /// Learned from all sets; and the same as the text of modeler/calibration/courses.inc.
    modeler::CoursePrior prior;
    std::string learned;
};

/// Learns how runs go on after their first marks, from the whole runs of data sets that hold one code each. Throws
/// InputError unless two sources or more have such runs.
[[nodiscard]] CourseResult calibrate_courses(const std::vector<DataSet>& sets, const Options& options);

}  // namespace scalescout::calibration
