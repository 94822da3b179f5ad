#include "formats/measurements/collector.hpp"

#include <algorithm>
#include <cmath>

#include "base/option_name.hpp"
#include "base/parallel.hpp"
#include "formats/files/limits.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"
#include "modeler/data/courses.hpp"

namespace scalescout::formats {

std::uint32_t KeyIndex::operator()(std::string_view key) {
    if (numbers_.empty() || key != last_key_) {
        auto found = numbers_.find(key);
        if (found == numbers_.end()) {
            analysis::LoopWatcher::poll(numbers_.size() + 1);
            found = numbers_.emplace(key, static_cast<std::uint32_t>(numbers_.size())).first;
        }
        last_key_ = key;
        last_number_ = found->second;
    }
    return last_number_;
}

Collector::Collector(Source& source, std::vector<std::string> parameters, std::size_t line) : source_(source) {
    if (parameters.empty()) {
        source.fail(line, "there are no parameters. Name at least one");
    }
    if (parameters.size() > limits::parameters) {
        source.fail(line, "there are {} parameters, and the limit is {}. Name a few with {}", parameters.size(),
                    limits::parameters, option_name("params"));
    }
    for (const auto& name : parameters) {
        require_decoded(name, line, source);
        if (name.empty() || std::ranges::count(parameters, name) > 1) {
            source.fail(line, "the parameter name {} is empty or used twice. Give each its own", in_quotes(name));
        }
    }
    result_.parameters = std::move(parameters);
}

std::uint32_t Collector::point(std::span<const double> values, std::size_t line) {
    if (values.size() != parameters().size()) {
        source_.fail(line, "a point has {} values. Give one for each parameter: {}", values.size(),
                     name_list(parameters()));
    }
    point_.resize(values.size());
    for (std::size_t axis = 0; axis < values.size(); ++axis) {
        if (!std::isfinite(values[axis]) || values[axis] < 0) {
            source_.fail(line, "the parameter {} is {}. Give a finite number that is not negative",
                         in_quotes(parameters()[axis]), values[axis]);
        }
        point_[axis] = values[axis] + 0.0;  // -0 becomes 0
    }
    const auto number = points_.of_values<double>(point_);
    if (number == result_.points.size()) {
        result_.points.push_back(point_);
    }
    return number;
}

std::uint32_t Collector::series(std::string_view region, std::string_view metric, const Labels& categories) {
    if (!source_.mode.as_extrap) {
        region = region.empty() ? "main" : region;
        metric = metric.empty() ? "time" : metric;
    }
    key_.assign(region).append(1, '\0').append(metric);
    for (const auto& [name, value] : categories) {
        key_.append(1, '\0').append(name).append(1, '\0').append(value);
    }
    const auto number = series_(key_);
    if (number == result_.series.size()) {
        if (name_bytes_ += key_.size(); name_bytes_ > limits::name_bytes) {
            source_.fail(0, "the names of regions and metrics take more than {} MiB. Keep fewer of them",
                         limits::name_bytes >> 20U);
        }
        result_.series.push_back(
            {.region = std::string(region), .metric = std::string(metric), .categories = categories});
        // Series mostly have the same length.
        result_.series.back().samples.reserve(number > 0 ? result_.series[number - 1].samples.size() : 0);
    }
    return number;
}

double Collector::checked_value(std::uint32_t series, Sample sample, std::string_view unit) {
    auto& target = result_.series[series];
    if (target.samples.empty()) {
        require_decoded(target.region, sample.line, source_);
        require_decoded(target.metric, sample.line, source_);
    }
    if (target.unit.empty()) {
        target.unit = unit;
    } else if (!unit.empty() && unit != target.unit) {
        const auto factor = conversion(unit, target.unit);
        if (!factor) {
            source_.fail(sample.line, "{} is in {} here, but in {} before. Use one unit", in_quotes(target.metric),
                         in_quotes(unit), in_quotes(target.unit));
        }
        sample.value *= *factor;
    }
    if (!std::isfinite(sample.value)) {
        source_.fail(sample.line, "a value of {} in region {} is infinite. Give a finite number, or remove it",
                     in_quotes(target.metric), in_quotes(target.region));
    }
    if (++samples_ > limits::samples) {
        source_.fail(sample.line, "there are more than {} values. Split the input by region", limits::samples);
    }
    analysis::LoopWatcher::poll(samples_);
    return sample.value + 0.0;  // -0 becomes 0
}

void Collector::add(std::uint32_t series, Sample sample, std::string_view unit) {
    if (std::isnan(sample.value)) {
        undefined_.add(sample.line);
        return;
    }
    sample.value = checked_value(series, sample, unit);
    // The lines of several files are numbered through, which only `source_` can undo.
    sample.line = source_.parts.empty() ? sample.line : 0;
    result_.series[series].samples.push_back(sample);
}

void Collector::add_course(std::uint32_t series, Course course, std::string_view unit) {
    auto& target = result_.series[series];
    target.unit = target.unit.empty() ? unit : target.unit;
    course.line = source_.parts.empty() ? course.line : 0;
    target.courses.push_back(std::move(course));
}

Measurements Collector::finish() {
    if (undefined_.count > 0) {
        source_.warn(undefined_.first_line, "passed over {} value(s) that are NaN", undefined_.count);
    }
    std::erase_if(result_.series, has_no_runs);
    return std::move(result_);
}

}  // namespace scalescout::formats
