#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/expression.hpp"
#include "base/text.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/files/limits.hpp"
#include "formats/json/json.hpp"
#include "formats/saved/saved_text.hpp"
#include "modeler/analysis/summary.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/status.hpp"

namespace scalescout {
namespace formats {
namespace {

template <class Items, class Write>
std::string saved_list(const Items& items, const Write& write, std::string_view separator = ",") {
    std::string text = "[";
    for (const auto& item : items) {
        text.append(text.size() > 1 ? separator : "").append(write(item));
    }
    return text + "]";
}

std::string saved_number(std::optional<double> number) {
    return number && std::isfinite(*number) ? exact_number(*number) : "null";
}

std::string saved_labels(const Labels& labels) {
    return saved_list(labels, [](const auto& label) {
        return fmt::format("[{},{}]", json_string(label.first), json_string(label.second));
    });
}

std::string saved_series(const Series& series) {
    const auto column = [&](auto field) {
        return saved_list(series.samples, [&](const Sample& sample) { return saved_number(sample.*field); });
    };
    const bool has_runs = std::ranges::any_of(series.samples, [](const Sample& one) { return one.run != no_run; });
    // The direction is stored as it was settled, since a later release may guess otherwise.
    return fmt::format(R"({{"region":{},"metric":{},"unit":{},"categories":{},"higher_is_better":{},"inclusive":{},)"
                       R"("indent":{},"points":{},"values":{},"lines":{},"runs":{}}})",
                       json_string(series.region), json_string(series.metric), json_string(series.unit),
                       saved_labels(series.categories), modeler::higher_is_better(series),
                       series.inclusive ? fmt::format("{}", *series.inclusive) : "null", series.indent,
                       column(&Sample::point), column(&Sample::value), column(&Sample::line),
                       has_runs ? column(&Sample::run) : "null");
}

std::string saved_run(const Run& run) {
    return fmt::format(
        R"({{"point":{},"status":"{}","id":{},"round":{},"elapsed":{},"cost":{},"meta":{},"categories":{}}})",
        run.point, status_name(run.status), json_string(run.id), saved_number(run.round), saved_number(run.elapsed),
        saved_number(run.cost), saved_labels(run.meta), saved_labels(run.categories));
}

std::string saved_fields(const Fitting& fitting) {
    const auto& measured = fitting.measurements;
    const auto point = [](const Point& values) { return saved_list(values, saved_number); };
    const auto change = [](const KnownChange& known) {
        return fmt::format(R"({{"parameter":{},"last":{}}})", known.parameter, saved_number(known.last));
    };
    const auto prior = [](const Fitting& other) {
        return fmt::format("{{\"serving\":[{}],\n{}}}", fmt::join(other.serving, ","), saved_fields(other));
    };
    return fmt::format(
        "\"parameters\":{},\"parameter_units\":{},\"terms\":{},\"changes\":{},\n\"points\":{},\n\"series\":{},\n"
        "\"runs\":{},\n\"priors\":{}",
        saved_list(measured.parameters, json_string), saved_list(measured.parameter_units, json_string),
        saved_list(fitting.terms, json_string), saved_list(fitting.changes, change), saved_list(measured.points, point),
        saved_list(measured.series, saved_series, ",\n"), saved_list(measured.runs, saved_run, ",\n"),
        saved_list(fitting.priors, prior, ",\n"));
}

}  // namespace

std::vector<double> witness_of(const Model& model) {
    if (!model.posterior) {
        return {};
    }
    auto [least, point] = analysis::extent_of(model);
    std::ranges::transform(least, point, point.begin(), [](double a, double b) { return a < b ? 2 * b : b; });
    const auto prediction = model.predict(point);
    std::vector witness{prediction.value, prediction.low, prediction.high};
    return std::ranges::all_of(witness, [](double end) { return std::isfinite(end); }) ? witness
                                                                                       : std::vector<double>{};
}

std::string saved_text(const Fitting& fitting, const std::vector<Model>& models) {
    const auto witness = [](const Model& model) { return saved_list(witness_of(model), saved_number); };
    auto text = fmt::format("{{\"format\":\"{}\",\"version\":{},\n{},\n\"witnesses\":{}}}\n", saved_format,
                            saved_version, saved_fields(fitting), saved_list(models, witness));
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
    FitOptions options{.changes = fitting.changes};
    for (const auto& text : fitting.terms) {
        options.terms.push_back({text, Expression::parse(text, fitting.measurements.parameters)});
    }
    for (const auto& prior : fitting.priors) {
        const auto models = fit(prior.measurements, options_of(prior));
        for (std::size_t index = 0; index < models.size(); ++index) {
            if (prior.serving.empty() || std::ranges::count(prior.serving, index) > 0) {
                options.priors.push_back(models[index]);
            }
        }
    }
    return options;
}

void save(const std::filesystem::path& path, const Fitting& fitting, const std::vector<Model>& models) {
    formats::write_file(path, formats::saved_text(fitting, models));
}

}  // namespace scalescout
