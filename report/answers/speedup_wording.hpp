#pragma once

#include <string>

#include "answers/speedup.hpp"
#include "modeler/data/parameters.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {

/// As in "solve [machine=archer2], n=9000".
[[nodiscard]] inline std::string speedup_name(const answers::SpeedupSeries& series, std::size_t along) {
    const auto held = values_text(series.model.parameters, series.rows.front().at, along);
    return series_name(series.model, false) + (held.empty() ? "" : ", " + held);
}

[[nodiscard]] inline std::string along_title(const answers::SpeedupResult& result) {
    return result.options.along + (result.along_unit.empty() ? "" : " (" + result.along_unit + ")");
}

[[nodiscard]] inline std::string speedup_title(const answers::SpeedupResult& result) {
    return result.options.weak ? "scaled speed-up" : "speed-up";
}

[[nodiscard]] inline std::string core_hours_title(const answers::SpeedupSeries& series) {
    return series.hour_rate.work.empty() ? "core-hours" : "core-hours per " + series.hour_rate.work;
}

}  // namespace scalescout::report
