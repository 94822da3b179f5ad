#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "answers/subject.hpp"

// A file seldom says what was held fixed while the processors grew: the work, the work of each, or the duration.

namespace scalescout::answers {

/// Where every run was given the same time, that time says nothing, and a count that rises with `along` is the work
/// done in it. Then the subjects become those counts, as rates, and a warning says so.
void prefer_work_done(std::vector<Subject>& subjects, const Measurements& measurements, std::size_t along,
                      std::vector<std::string>& warnings);

/// Whether the runs on the line through `point` got no faster with many times the processors, as in weak scaling.
[[nodiscard]] bool may_scale_weakly(const Subject& subject, const Point& point, std::size_t along);

[[nodiscard]] std::string weak_scaling_question(const std::string& along);

/// Throws InputError if a subject's direction is in doubt: by its name, or because a metric that nothing shows to be a
/// cost rises with the processors that `along` counts.
void require_direction(const Subject& subject, const Measurements& measurements, std::size_t along);

}  // namespace scalescout::answers
