#include "answers/workload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/time_metric.hpp"

namespace scalescout::answers {
namespace {

// Conventions, not fitted to data.
/// A benchmark that stops itself after a set time overruns it by less than this factor.
constexpr double widest_fixed_duration = 1.02;
/// A change by less than this factor is no trend.
constexpr double least_trend = 1.25;
/// So many times the processors would speed up any fixed work that is worth running in parallel.
constexpr double telling_scale = 4;

/// The means along each line, by the value of `along`.
std::map<Point, std::map<double, double>> means_by_line(const Subject& subject, std::size_t along) {
    std::map<Point, std::map<double, double>> lines;
    for (const auto& [point, mean] : subject.means) {
        if (point[along] > 0 && mean.value > 0) {
            lines[with_value(point, along, 0)][point[along]] = mean.value;
        }
    }
    std::erase_if(lines, [](const auto& line) { return line.second.size() < 2; });
    return lines;
}

bool on_every_line(const Subject& subject, std::size_t along,
                   const std::function<bool(const std::map<double, double>&)>& holds) {
    const auto lines = means_by_line(subject, along);
    return !lines.empty() && std::ranges::all_of(lines, [&](const auto& line) { return holds(line.second); });
}

bool rises_along(const Subject& subject, std::size_t along) {
    return on_every_line(subject, along,
                         [](const auto& line) { return line.rbegin()->second > least_trend * line.begin()->second; });
}

bool is_fixed_along(const Subject& subject, std::size_t along) {
    return on_every_line(subject, along, [](const auto& line) {
        const auto [least, most] =
            std::ranges::minmax_element(line, {}, [](const auto& entry) { return entry.second; });
        return most->second <= widest_fixed_duration * least->second;
    });
}

modeler::Direction direction_of(const Subject& subject, const Measurements& measurements) {
    return modeler::direction_of(measurements.series[subject.series.front()]);
}

}  // namespace

void prefer_work_done(std::vector<Subject>& subjects, const Measurements& measurements, std::size_t along,
                      std::vector<std::string>& warnings) {
    const auto time = time_metric(measurements);
    const auto is_time = [&](const Subject& subject) { return subject.model.metric == time; };
    const auto is_work = [&](const Subject& subject) {
        return subject.series.size() == 1 && direction_of(subject, measurements) != modeler::Direction::lower &&
               rises_along(subject, along);
    };
    if (std::ranges::none_of(subjects, is_time) ||
        std::ranges::any_of(subjects, [&](const auto& one) { return is_time(one) && !is_fixed_along(one, along); }) ||
        std::ranges::none_of(subjects, is_work)) {
        return;
    }
    std::erase_if(subjects, std::not_fn(is_work));
    std::set<std::string> guessed;
    for (auto& subject : subjects) {
        if (!subject.model.higher_is_better) {
            guessed.insert(subject.model.metric);
        }
        subject.model.higher_is_better = subject.total.parts.front().higher_is_better = true;
    }
    if (!guessed.empty()) {
        warnings.push_back(
            fmt::format("{} is the same at every value of {}, so {} is taken for the work done in that time, as with "
                        "{}. {} says otherwise",
                        in_quotes(time.value_or("")), measurements.parameters[along],
                        name_list(std::vector(guessed.begin(), guessed.end())), option_name("higher-is-better"),
                        option_name("lower-is-better")));
    }
}

bool may_scale_weakly(const Subject& subject, const Point& point, std::size_t along) {
    const auto line = means_by_line(subject, along)[with_value(point, along, 0)];
    return !line.empty() && !subject.model.higher_is_better &&
           line.rbegin()->first >= telling_scale * line.begin()->first &&
           std::ranges::none_of(line,
                                [&](const auto& entry) { return least_trend * entry.second < line.begin()->second; });
}

std::string weak_scaling_question(const std::string& along) {
    return fmt::format("the run hardly gets faster with {0}. If the work grows with {0}, pass {1}", along,
                       option_name("weak"));
}

void require_direction(const Subject& subject, const Measurements& measurements, std::size_t along) {
    const auto direction = direction_of(subject, measurements);
    if (!subject.model.higher_is_better &&
        (direction == modeler::Direction::in_doubt ||
         (direction == modeler::Direction::unstated && rises_along(subject, along)))) {
        modeler::ask_for_direction(subject.model.metric);
    }
}

}  // namespace scalescout::answers
