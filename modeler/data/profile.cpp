#include "modeler/data/profile.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <utility>
#include <vector>

#include "base/order.hpp"
#include "base/units.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/coverage.hpp"

namespace scalescout {
namespace {

void fill_absent(Measurements& measured, std::span<const std::size_t> group, std::size_t most_values) {
    const auto execution = [](const Sample& sample) { return std::pair(sample.point, sample.run); };
    const auto joined = [&](const std::vector<Sample>& first, const std::vector<Sample>& second) {
        std::vector<Sample> both;
        both.reserve(std::max(first.size(), second.size()));
        std::ranges::set_union(first, second, std::back_inserter(both), {}, execution, execution);
        return both;
    };
    std::vector<Sample> zeros;
    for (const auto index : group) {
        auto& samples = measured.series[index].samples;
        std::ranges::stable_sort(samples, {}, execution);
        zeros = joined(zeros, samples);
        if (zeros.size() * group.size() > most_values) {
            throw InputError(fmt::format("the profiles have more than {} values in all. Read fewer runs", most_values));
        }
    }
    for (auto& zero : zeros) {
        zero = {.point = zero.point, .run = zero.run};
    }
    for (const auto index : group) {
        auto& series = measured.series[index];
        series.samples = joined(series.samples, zeros);
        series.inclusive = false;
    }
}

}  // namespace

bool is_of_profile(const Series& series) {
    std::string_view metric = series.metric;
    metric.remove_prefix(metric.starts_with(max_prefix) ? max_prefix.size() : 0);
    return metric.starts_with(self_prefix) || series.metric == calls_metric || series.metric == period_metric;
}

void complete_profiles(Measurements& measured, std::size_t most_values) {
    if (std::ranges::none_of(measured.series, is_self_cost)) {
        return;
    }
    const auto periods = std::ranges::find(measured.series, period_metric, &Series::metric);
    const bool is_sampled = periods != measured.series.end() && !periods->samples.empty();
    for (const auto& group : series_by_metric(measured)) {
        const auto& first = measured.series[group[0]];
        if (is_of_profile(first) && first.metric != period_metric) {
            fill_absent(measured, group, most_values);
        }
        if (is_sampled && is_self_cost(first)) {
            // The periods of runs differ if each is the mean over its ranks.
            std::vector<double> values(periods->samples.size());
            std::ranges::transform(periods->samples, values.begin(), &Sample::value);
            const double period = modeler::quantile_of(values) * conversion(periods->unit, first.unit).value_or(1);
            for (const auto index : group) {
                measured.series[index].sample_period = std::max(period, 0.0);
            }
        }
    }
}

double remove_overhead(Measurements& measured) {
    constexpr double least_overhead = 1.1;
    const auto is_own_time = [](const Series& series) { return series.metric == "self_time"; };
    const Series* whole = nullptr;
    Sample longest;
    for (const auto& series : measured.series) {
        if (series.metric == "time" && series.region != "main") {
            return 1;
        }
        for (const auto& sample :
             std::span(series.samples).first(series.metric == "time" ? series.samples.size() : 0)) {
            whole = sample.value > longest.value ? &series : whole;
            longest = sample.value > longest.value ? sample : longest;
        }
    }
    if (whole == nullptr) {
        return 1;
    }
    const auto at_longest = [&](const Series& series) {
        const auto index = static_cast<std::size_t>(&series - measured.series.data());
        return analysis::total_at(measured, {&index, 1}, longest.point) * conversion(series.unit, "s").value_or(1);
    };
    double overhead = 0;
    for (const auto& series : measured.series) {
        overhead += is_own_time(series) && series.categories == whole->categories ? at_longest(series) : 0;
    }
    if (overhead /= at_longest(*whole); !(overhead > least_overhead && std::isfinite(overhead))) {
        return 1;
    }
    for (auto& series : measured.series) {
        if (is_own_time(series) || series.metric == "max_self_time" || series.metric == period_metric) {
            std::ranges::for_each(series.samples, [&](Sample& sample) { sample.value /= overhead; });
        }
    }
    return overhead;
}

Frame frame_of(std::string_view label) {
    const bool is_square = label.ends_with(']');
    if (is_square && label.starts_with('[') && label.find(' ') == std::string_view::npos) {
        return {.name = label, .is_library = true};
    }
    const auto open = is_square || label.ends_with(')') ? label.rfind(is_square ? " [" : " (") : std::string_view::npos;
    if (open == std::string_view::npos) {
        return {label};
    }
    Frame frame{label.substr(0, open), label.substr(open + 2, label.size() - open - 3), 0, is_square};
    if (const auto colon = frame.file.rfind(':'); colon != std::string_view::npos) {
        std::from_chars(frame.file.data() + colon + 1, frame.file.data() + frame.file.size(), frame.line);
        frame.file = frame.file.substr(0, frame.line > 0 ? colon : frame.file.size());
    }
    // C++ names end in brackets of their own, as in "f(int) [clone .cold]".
    return (is_square ? !frame.file.starts_with("clone ") : frame.line > 0) ? frame : Frame{label};
}

std::string_view owner_in(std::span<const std::string_view> path) {
    const auto found =
        std::find_if(path.rbegin(), path.rend(), [](std::string_view name) { return !frame_of(name).is_library; });
    return found != path.rend() ? *found : path.back();
}

std::string bare_name(std::string_view function) {
    constexpr std::string_view anonymous = "(anonymous namespace)::";
    std::string bare;
    int depth = 0;
    for (std::size_t at = 0; at < function.size(); ++at) {
        const auto rest = function.substr(at);
        if (rest.starts_with(anonymous)) {
            at += anonymous.size() - 1;
        } else if (depth == 0 && bare.ends_with("operator")) {
            return bare.append(rest.substr(0, rest.find('(', 1)));
        } else if (!bare.empty() && (rest[0] == '<' || rest[0] == '(')) {
            ++depth;
        } else if (depth > 0) {
            depth -= rest[0] == '>' || rest[0] == ')' ? 1 : 0;
        } else if (rest[0] == ' ' && at > 0 && function[at - 1] == ')' && rest.find('(') == std::string_view::npos) {
            break;
        } else if (rest[0] == ' ' && !bare.starts_with('(') && rest.find_first_of("<(") != std::string_view::npos) {
            bare.clear();
        } else {
            bare += rest[0];
        }
    }
    return bare;
}

std::string brief_path(std::string_view region) {
    std::vector<Frame> frames;
    std::ranges::transform(call_path(region), std::back_inserter(frames), frame_of);
    const auto main = std::ranges::find(frames, "main", &Frame::name);
    const auto first = main != frames.end() ? main : std::ranges::find(frames, false, &Frame::is_library);
    frames.erase(frames.begin(), first != frames.end() ? first : frames.begin());
    const auto library = std::ranges::find(frames.rbegin(), frames.rend(), false, &Frame::is_library).base();
    if (frames.end() - library > 3) {
        *frames.erase(library + 1, frames.end() - 2) = {"..."};
    }
    std::string path;
    for (const auto& frame : frames) {
        path.append(path.empty() ? "" : call_separator).append(bare_name(frame.name));
    }
    return path;
}

}  // namespace scalescout
