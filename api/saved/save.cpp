#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>

#include "api/saved/findings.hpp"
#include "api/saved/lists.hpp"
#include "api/saved/saved_text.hpp"
#include "base/expression.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/files/limits.hpp"
#include "formats/json/json.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/status.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout {
namespace formats {
namespace {

std::string saved_labels(const Labels& labels) {
    return saved_list(labels, [](const auto& label) {
        return fmt::format("[{},{}]", json_string(label.first), json_string(label.second));
    });
}

std::string saved_course(const Course& course) {
    const auto column = [&](auto field) {
        return saved_list(course.marks, [&](const Mark& mark) { return saved_number(mark.*field); });
    };
    return fmt::format(R"({{"point":{},"run":{},"line":{},"progress":{},"values":{}}})", course.point,
                       course.run == no_run ? "null" : std::to_string(course.run), course.line, column(&Mark::progress),
                       column(&Mark::value));
}

std::string saved_series(const Series& series) {
    const auto column = [&](auto field) {
        return saved_list(series.samples, [&](const Sample& sample) { return saved_number(sample.*field); });
    };
    const bool has_runs = std::ranges::any_of(series.samples, [](const Sample& one) { return one.run != no_run; });
    // The direction is stored as it was settled, since a later release may guess otherwise.
    return fmt::format(R"({{"region":{},"metric":{},"unit":{},"categories":{},"higher_is_better":{},"inclusive":{},)"
                       R"("indent":{},"sample_period":{},"points":{},"values":{},"lines":{},"runs":{}{}}})",
                       json_string(series.region), json_string(series.metric), json_string(series.unit),
                       saved_labels(series.categories), modeler::higher_is_better(series),
                       series.inclusive ? fmt::format("{}", *series.inclusive) : "null", series.indent,
                       saved_number(series.sample_period), column(&Sample::point), column(&Sample::value),
                       column(&Sample::line), has_runs ? column(&Sample::run) : "null",
                       series.courses.empty() ? "" : ",\"courses\":" + saved_list(series.courses, saved_course, ",\n"));
}

/// Without the `meta_*` columns, which may hold what is private. Only the region of a run that gave no value is kept.
std::string saved_run(const Run& run) {
    const auto region = std::ranges::find(run.meta, "meta_region", &Labels::value_type::first);
    return fmt::format(
        R"({{"point":{},"status":"{}","id":{},"round":{},"elapsed":{},"cost":{},"region":{},"categories":{}}})",
        run.point, status_name(run.status), json_string(run.id), saved_number(run.round), saved_number(run.elapsed),
        saved_number(run.cost), region == run.meta.end() ? "null" : json_string(region->second),
        saved_labels(run.categories));
}

std::string saved_fields(const Fitting& fitting, const std::vector<Model>& models) {
    const auto& measured = fitting.measurements;
    const auto point = [](const Point& values) { return saved_list(values, saved_number); };
    const auto change = [](const KnownChange& known) {
        return fmt::format(R"({{"parameter":{},"last":{}}})", known.parameter, saved_number(known.last));
    };
    const auto assumption = [](const Assumption& one) {
        return fmt::format(R"({{"parameter":{},"power":{},"metric":{}}})", one.parameter, saved_number(one.power),
                           json_string(one.metric));
    };
    const auto prior = [](const Fitting& other) {
        return fmt::format("{{\"serving\":[{}],\n{}}}", fmt::join(other.serving, ","),
                           saved_fields(other, fit(other.measurements, options_of(other))));
    };
    return fmt::format(
        "\"parameters\":{},\"parameter_units\":{},\"terms\":{},\"changes\":{},\n\"points\":{},\n\"series\":{},\n"
        "\"runs\":{},\n\"assumptions\":{},\"priors\":{},\n{}",
        saved_list(measured.parameters, json_string), saved_list(measured.parameter_units, json_string),
        saved_list(fitting.terms, json_string), saved_list(fitting.changes, change), saved_list(measured.points, point),
        saved_list(measured.series, saved_series, ",\n"), saved_list(measured.runs, saved_run, ",\n"),
        saved_list(fitting.assumptions, assumption), saved_list(fitting.priors, prior, ",\n"), findings_fields(models));
}

}  // namespace

std::vector<double> reference_prediction(const Model& model) {
    if (!model.posterior) {
        return {};
    }
    Point point;
    for (const auto& axis : std::span(model.posterior->observations().axes).first(model.parameters.size())) {
        point.push_back(axis.values.back() * (axis.varies() ? 2 : 1));
    }
    const auto prediction = model.predict(point);
    std::vector witness{prediction.value, prediction.low, prediction.high};
    return std::ranges::all_of(witness, [](double end) { return std::isfinite(end); }) ? witness
                                                                                       : std::vector<double>{};
}

FitOptions options_with(const Fitting& fitting, const std::function<std::vector<Model>(std::size_t prior)>& models_of) {
    FitOptions options{.changes = fitting.changes, .assumptions = fitting.assumptions};
    for (const auto& text : fitting.terms) {
        options.terms.push_back({text, Expression::parse(text, fitting.measurements.parameters)});
    }
    for (std::size_t prior = 0; prior < fitting.priors.size(); ++prior) {
        const auto& serving = fitting.priors[prior].serving;
        const auto models = models_of(prior);
        for (std::size_t index = 0; index < models.size(); ++index) {
            if (serving.empty() || std::ranges::count(serving, index) > 0) {
                options.priors.push_back(models[index]);
            }
        }
    }
    return options;
}

std::string saved_text(const Fitting& fitting, const std::vector<Model>& models) {
    const auto witness = [](const Model& model) { return saved_list(reference_prediction(model), saved_number); };
    auto text = fmt::format("{{\"format\":\"{}\",\"version\":{},\n{},\n\"witnesses\":{}}}\n", saved_format,
                            saved_version, saved_fields(fitting, models), saved_list(models, witness));
    // Each value follows a comma or a bracket.
    const auto values = std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; });
    if (text.size() > limits::json_bytes || static_cast<std::size_t>(values) >= limits::json_values) {
        throw InputError(
            fmt::format("the models are too large to load again: they hold over {} numbers. Save fewer "
                        "regions or metrics at a time",
                        limits::json_values));
    }
    return text;
}

}  // namespace formats

FitOptions options_of(const Fitting& fitting) {
    return formats::options_with(fitting, [&](std::size_t prior) {
        return fit(fitting.priors[prior].measurements, options_of(fitting.priors[prior]));
    });
}

void save(const std::filesystem::path& path, const Fitting& fitting, const std::vector<Model>& models) {
    formats::write_file(path, formats::saved_text(fitting, models));
}

}  // namespace scalescout
