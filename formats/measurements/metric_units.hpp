#pragma once

#include <set>
#include <string>

#include "formats/files/source.hpp"

namespace scalescout::formats {

/// The unit in a metric's name. Beside "time_max" or "time_mean" among `names`, "time_min" has none.
[[nodiscard]] std::string named_unit(const std::string& name, const std::set<std::string>& names);

/// Gives each series without a unit the one in its metric's name.
void adopt_named_units(Measurements& measured);

/// Converts all series of a metric to the largest of its units, so that they can be ranked and added. Series in a unit
/// of another kind become a metric of their own.
void unify_units(Measurements& measured, Source& source);

}  // namespace scalescout::formats
