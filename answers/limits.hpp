#pragma once

#include <string>
#include <vector>

#include "answers/subject.hpp"

namespace scalescout::answers {

/// The subjects that one answer must satisfy together.
struct LimitedSubjects {
    std::vector<const Subject*> subjects;
    /// One per subject, in its unit.
    std::vector<double> bounds;
};

/// Reads limits such as "30 min", "90" or "memory=80 GiB". A lone limit without a name gives each subject that it suits
/// an answer of its own; otherwise the metrics of a region share one. Regions that lack a limited metric are left out.
/// Throws InputError for a limit that is malformed or suits no metric.
[[nodiscard]] std::vector<LimitedSubjects> apply_limits(const std::vector<std::string>& limits,
                                                        const Measurements& measurements,
                                                        const std::vector<Subject>& subjects, bool as_total);

}  // namespace scalescout::answers
