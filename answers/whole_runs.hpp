#pragma once

#include <vector>

#include "answers/matching/versions.hpp"

namespace scalescout::answers {

/// Adds to both versions a series "total" for each metric and categories whose whole run is a sum of regions in either,
/// and gives their pairs. The versions must be aligned.
[[nodiscard]] std::vector<SeriesPair> add_whole_runs(Measurements& old_version, Measurements& new_version);

}  // namespace scalescout::answers
