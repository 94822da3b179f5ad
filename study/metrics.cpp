#include "study/metrics.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>

#include "modeler/data/courses.hpp"
#include "modeler/data/time_metric.hpp"

namespace scalescout {

std::string metric_to_predict(const Study& study, const Measurements& measured) {
    std::vector<std::string> metrics;
    for (const auto& series : measured.series) {
        if (!has_no_runs(series) && std::ranges::find(metrics, series.metric) == metrics.end()) {
            metrics.push_back(series.metric);
        }
    }
    if (metrics.empty()) {
        return {};
    }
    if (!study.metric.empty()) {
        if (std::ranges::find(metrics, study.metric) == metrics.end()) {
            throw InputError(fmt::format(
                R"(the study predicts the metric "{}", but the log has only {}. Change `metric` in the study)",
                study.metric, fmt::join(metrics, ", ")));
        }
        return study.metric;
    }
    if (const auto time = time_metric(measured); time || metrics.size() == 1) {
        return time.value_or(metrics.front());
    }
    throw InputError(fmt::format("the log has several metrics ({}) and none is a time. Set `metric` in the study",
                                 fmt::join(metrics, ", ")));
}

}  // namespace scalescout
