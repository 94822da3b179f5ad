#include "answers/subject.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <set>

#include "base/option_name.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::answers {
namespace {

std::vector<std::vector<std::size_t>> series_of_subjects(const Measurements& measurements, bool as_total) {
    std::vector<std::vector<std::size_t>> groups;
    if (!as_total) {
        for (std::size_t index = 0; index < measurements.series.size(); ++index) {
            groups.push_back({index});
        }
        return groups;
    }
    for (const auto& group : series_by_metric(measurements)) {
        if (const CallTree tree(measurements, group); tree.has_whole()) {
            groups.push_back(tree.parts());
        }
    }
    if (groups.empty() && !measurements.series.empty()) {
        throw InputError(fmt::format("{} adds regions up, but extremes and rates cannot be added. Drop {}",
                                     option_name("total"), option_name("total")));
    }
    return groups;
}

void add_part(Subject& subject, const Measurements& measurements, const Series& series, const Model& model) {
    auto means = analysis::measured_means(measurements, series, model);
    auto failures = modeler::failures_of(measurements, series);
    std::ranges::move(unlogged_failures(measurements, model, means), std::back_inserter(failures));
    for (const auto& course : series.courses) {
        if (const auto& point = measurements.points[course.point]; course.is_short() && !means.contains(point)) {
            subject.estimated.insert(point);
        }
    }
    if (subject.total.parts.empty()) {
        subject.means = std::move(means);
    } else {
        std::erase_if(subject.means, [&](const auto& entry) { return !means.contains(entry.first); });
        for (auto& [point, sum] : subject.means) {
            const auto& part = means[point];
            sum = {sum.value + part.value, std::min(sum.runs, part.runs)};
        }
    }
    subject.total.parts.push_back(model);
    for (auto& failure : failures) {
        if (std::ranges::count(subject.failures, failure.point, &modeler::Failure::point) == 0) {
            subject.failures.push_back(std::move(failure));
        }
    }
}

}  // namespace

std::set<Point> Subject::points() const {
    auto all = estimated;
    std::ranges::transform(means, std::inserter(all, all.end()), [](const auto& entry) { return entry.first; });
    return all;
}

std::vector<double> Subject::values_of(const Measurements& measurements, std::size_t parameter) const {
    std::set<double> values;
    for (const auto index : series) {
        const auto own = analysis::measured_values(measurements, measurements.series[index], parameter);
        values.insert(own.begin(), own.end());
    }
    return {values.begin(), values.end()};
}

std::optional<modeler::Failure> Subject::barrier(const Point& start, std::size_t parameter) const {
    const auto moved_to_start = [&](const Point& point) { return with_value(point, parameter, start[parameter]); };
    const auto bars = [&](const modeler::Failure& failure) {
        const auto got_as_far = [&](const auto& entry) {
            return entry.first[parameter] >= failure.point[parameter] && moved_to_start(entry.first) == start;
        };
        const auto beside = moved_to_start(failure.point);
        return beside == start || (std::ranges::none_of(means, got_as_far) &&
                                   total.cost(start, 0.9).high >= total.cost(beside, 0.9).value);
    };
    std::optional<modeler::Failure> first;
    for (const auto& failure : failures) {
        const double value = failure.point[parameter];
        if (value > start[parameter] && (!first || value < first->point[parameter]) && bars(failure)) {
            first = failure;
        }
    }
    return first;
}

std::vector<Subject> subjects_of(const Measurements& measurements, std::span<const Model> models, bool as_total,
                                 std::vector<std::string>& warnings) {
    std::vector<Subject> subjects;
    std::vector<std::string> unmodeled;
    for (auto& group : series_of_subjects(measurements, as_total)) {
        const auto broken = std::ranges::find_if(group, [&](auto index) { return !models[index].error.empty(); });
        if (broken != group.end()) {
            unmodeled.push_back(models[*broken].region);
        } else {
            subjects.push_back({.model = models[group.front()], .series = std::move(group)});
        }
    }
    analysis::for_each_index(subjects.size(), [&](std::size_t number) {
        auto& subject = subjects[number];
        subject.model.region = subject.series.size() > 1 ? "total" : subject.model.region;
        for (const auto index : subject.series) {
            add_part(subject, measurements, measurements.series[index], models[index]);
        }
    });
    if (!unmodeled.empty()) {
        warnings.push_back(fmt::format("{} left out, since there is no model of {}. `scalescout fit` says why",
                                       as_total ? "a total is" : "some regions are", name_list(unmodeled)));
    }
    return subjects;
}

std::vector<modeler::Failure> unlogged_failures(const Measurements& measurements, const Model& model,
                                                const std::map<Point, analysis::MeasuredMean>& means) {
    std::set<Point> points;
    for (const auto& suspect : model.suspects) {
        if (const auto& point = measurements.points[suspect.sample.point]; !means.contains(point)) {
            points.insert(point);
        }
    }
    std::vector<modeler::Failure> failures(points.size());
    std::ranges::transform(points, failures.begin(), [](const Point& point) { return modeler::Failure{point}; });
    return failures;
}

std::string failure_text(const std::vector<std::string>& parameters, const modeler::Failure& failure) {
    return fmt::format("every run {} at {}", failure.status == Status::timeout ? "timed out" : "failed",
                       values_text(parameters, failure.point));
}

std::optional<double> seconds_in(const Model& model, const std::optional<std::string>& time_metric) {
    if (model.higher_is_better) {
        return std::nullopt;
    }
    if (model.unit.empty()) {
        return time_metric.value_or(model.metric) == model.metric ? std::optional{1.0} : std::nullopt;
    }
    return conversion(model.unit, "s");
}

}  // namespace scalescout::answers
