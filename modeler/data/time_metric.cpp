#include "modeler/data/time_metric.hpp"

#include "base/text.hpp"
#include "base/units.hpp"

namespace scalescout {

std::optional<std::string> time_metric(const Measurements& measured) {
    const Series* best = nullptr;
    int best_rank = 0;
    for (const auto& series : measured.series) {
        const auto name = folded(series.metric);
        const auto has = [&](std::string_view word) { return name.find(word) != std::string::npos; };
        const bool timely = has("time") || has("elapsed") || has("duration") || has("seconds") || has("wall");
        const int rank = name == "time" ? 4 : (timely ? 2 : 0) + (conversion(series.unit, "s") ? 1 : 0);
        if (rank > best_rank) {
            best = &series;
            best_rank = rank;
        }
    }
    return best != nullptr ? std::optional{best->metric} : std::nullopt;
}

}  // namespace scalescout
