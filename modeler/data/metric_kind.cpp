#include "modeler/data/metric_kind.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/units.hpp"

namespace scalescout::modeler {

MetricKind kind_of(const Series& series) {
    const auto name = folded(series.metric);
    const auto has_any = [&](std::string_view parts) {
        return std::ranges::any_of(split(parts, " "), [&](auto part) { return name.find(part) != std::string::npos; });
    };
    if (has_any("time bandwidth") || conversion(series.unit, "s")) {
        return MetricKind::other;
    }
    if (has_any("calls visits instructions count iterations messages sent received") ||
        is_one_of(series.unit, "count counts occ #")) {
        return MetricKind::count;
    }
    const bool may_be_size = series.unit.empty() || conversion(series.unit, "B");
    return may_be_size && has_any("mem rss heap footprint vram hwm") ? MetricKind::memory : MetricKind::other;
}

bool is_bounded_percentage(const Series& series) {
    return (series.unit == "%" || series.metric.find('%') != std::string::npos ||
            folded(series.metric).find("percent") != std::string::npos) &&
           series.courses.empty() &&
           std::ranges::all_of(series.samples, [](const Sample& one) { return one.value >= 0 && one.value <= 100; });
}

}  // namespace scalescout::modeler
