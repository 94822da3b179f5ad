#include "study/metrics.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cctype>

#include "study/units.hpp"

namespace scalescout {

std::string folded(std::string_view text) {
    std::string result;
    for (const unsigned char letter : text) {
        if (std::isalnum(letter) != 0 || letter > 127) {
            result += static_cast<char>(std::tolower(letter));
        }
    }
    return result;
}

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

std::string metric_to_predict(const Study& study, const Measurements& measured) {
    std::vector<std::string> metrics;
    for (const auto& series : measured.series) {
        if (!series.samples.empty() && std::ranges::find(metrics, series.metric) == metrics.end()) {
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
