#include <scalescout/error.hpp>

#include <algorithm>

#include "api/options/reading.hpp"
#include "modeler/data/courses.hpp"
#include "python-bindings/bindings.hpp"

namespace scalescout::python {
namespace {

// Plain tuples, so that a pickle does not depend on the layout of a struct.
using SampleState = std::tuple<std::uint32_t, double, std::uint32_t, std::uint32_t>;
using SeriesState = std::tuple<std::string, std::string, std::string, Labels, std::vector<SampleState>>;
using MarkStates = std::vector<std::pair<double, double>>;
using CourseState = std::tuple<std::uint32_t, std::uint32_t, MarkStates>;
using RunState = std::tuple<std::uint32_t, int, std::optional<int>, std::optional<double>, std::optional<double>>;

SeriesState series_state(const Measurements& measurements, std::size_t index) {
    const auto& series = measurements.series.at(index);
    std::vector<SampleState> samples;
    samples.reserve(series.samples.size());
    for (const auto& sample : series.samples) {
        samples.emplace_back(sample.point, sample.value, sample.run, sample.line);
    }
    return {series.region, series.metric, series.unit, series.categories, std::move(samples)};
}

std::vector<RunState> run_states(const Measurements& measurements) {
    std::vector<RunState> runs;
    runs.reserve(measurements.runs.size());
    for (const auto& run : measurements.runs) {
        runs.emplace_back(run.point, static_cast<int>(run.status), run.round, run.elapsed, run.cost);
    }
    return runs;
}

Measurements from_states(std::vector<std::string> parameters, std::vector<Point> points,
                         const std::vector<SeriesState>& all_series, const std::vector<RunState>& runs) {
    Measurements made{.parameters = std::move(parameters), .points = std::move(points)};
    bool sound = std::ranges::all_of(made.points, [&](const Point& at) { return at.size() == made.parameters.size(); });
    for (const auto& [point, status, round, elapsed, cost] : runs) {
        sound = sound && point < made.points.size() && status >= 0 && status <= static_cast<int>(Status::pending);
        made.runs.push_back(
            {point, static_cast<Status>(status), std::to_string(made.runs.size()), round, elapsed, cost});
    }
    for (const auto& [region, metric, unit, categories, samples] : all_series) {
        auto& series = made.series.emplace_back(Series{region, metric, unit, categories});
        for (const auto& [point, value, run, line] : samples) {
            sound = sound && point < made.points.size() && (run == no_run || run < runs.size());
            series.samples.push_back({point, value, run, line});
        }
    }
    if (!sound) {
        throw InputError("the stored measurements are damaged. Fit the original data again");
    }
    return made;
}

std::vector<Labels> run_categories(const Measurements& measurements) {
    std::vector<Labels> categories(measurements.runs.size());
    std::ranges::transform(measurements.runs, categories.begin(), &Run::categories);
    return categories;
}

void set_run_categories(Measurements& measurements, const std::vector<Labels>& categories) {
    for (std::size_t run = 0; run < measurements.runs.size(); ++run) {
        measurements.runs[run].categories = categories.at(run);
    }
}

std::vector<CourseState> course_states(const Measurements& measurements, std::size_t series) {
    std::vector<CourseState> states;
    for (const auto& course : measurements.series.at(series).courses) {
        auto& marks = std::get<2>(states.emplace_back(course.point, course.run, MarkStates{}));
        std::ranges::transform(course.marks, std::back_inserter(marks),
                               [](Mark mark) { return std::pair(mark.progress, mark.value); });
    }
    return states;
}

void add_courses(Measurements& measurements, std::size_t series, const std::vector<CourseState>& states) {
    for (const auto& [point, run, marks] : states) {
        Course course{point, run};
        std::ranges::transform(marks, std::back_inserter(course.marks),
                               [](auto mark) { return Mark{mark.first, mark.second}; });
        if (!is_sound(course, measurements)) {
            throw InputError("the stored marks are damaged. Fit the original data again");
        }
        measurements.series.at(series).courses.push_back(std::move(course));
    }
}

std::pair<Measurements, std::vector<std::string>> read_paths(const api::Arguments& arguments) {
    auto result = api::read_operands(arguments);
    return {std::move(result.measurements), std::move(result.warnings)};
}

std::vector<std::string> reading_options() {
    std::vector<std::string> names;
    std::ranges::transform(api::with_input_options({}), std::back_inserter(names), &api::Option::name);
    return names;
}

}  // namespace

void bind_measurements(nb::module_& module) {
    nb::class_<Measurements>(module, "Measurements")
        .def_ro("parameters", &Measurements::parameters)
        .def_ro("points", &Measurements::points)
        .def_prop_ro("runs", &run_states)
        .def_prop_rw("run_categories", &run_categories, &set_run_categories)
        .def_prop_ro("series_count", [](const Measurements& self) { return self.series.size(); })
        .def("series", &series_state)
        .def("courses", &course_states)
        .def("add_courses", &add_courses);
    module.attr("no_run") = no_run;
    module.def("measurements", &from_states, WithoutGil());
    module.def("reading_options", &reading_options);
    module.def("read", &read_paths, WithoutGil());
}

}  // namespace scalescout::python
