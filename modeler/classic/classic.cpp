#include "modeler/classic/classic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/parallel.hpp"
#include "modeler/classic/structure.hpp"
#include "modeler/data/coverage.hpp"

namespace scalescout::classic {
namespace {

double measure_of(const analysis::PointValues& repetitions, Measure measure) {
    switch (measure) {
        case Measure::median:
            return repetitions.median();
        case Measure::minimum:
            return std::ranges::min(repetitions.values);
        case Measure::maximum:
            return std::ranges::max(repetitions.values);
        case Measure::mean:
            break;
    }
    return repetitions.mean();
}

Observations observations_of(const Measurements& measurements, const Series& series, Measure measure) {
    Observations observations;
    for (const auto& repetitions : analysis::values_by_point(series)) {
        observations.points.push_back(&measurements.points[repetitions.point]);
        observations.values.push_back(measure_of(repetitions, measure));
    }
    return observations;
}

LineFit fit_line(const Line& line, const Options& options) {
    return options.variant == Variant::refining ? fit_refining(line, options) : fit_basic(line, options);
}

Result search_one_parameter(const Observations& observations, const Options& options) {
    const auto line = line_along(observations, 0, options);
    Result result;
    if (options.variant == Variant::segmented) {
        result = fit_segmented(line, options);
    } else {
        result.segments.push_back(fit_line(line, options).function());
        result.scores = result.segments[0].scores;
    }
    result.shortest_line = line.x.size();
    return result;
}

/// A lone term keeps the coefficients from its line, unless those from all points score better.
Function better_of(Function along_line, const Function& refitted, const Observations& observations,
                   const Options& options) {
    std::vector<double> predicted(observations.points.size());
    std::ranges::transform(observations.points, predicted.begin(), [&](const Point* at) { return along_line(*at); });
    along_line.scores = scores_of(predicted, observations.values, 1);
    const auto score = options.structures_by_rss ? &Scores::rss : &Scores::smape;
    return along_line.scores.*score <= refitted.scores.*score ? along_line : refitted;
}

Term term_of(const Product& product, const std::vector<std::string>& parameters) {
    Term term{.coefficient = product.coefficient};
    const auto whole = [](const Part& part) {
        return part.exponents.log_power == std::round(part.exponents.log_power);
    };
    if (std::ranges::all_of(product.parts, whole)) {
        for (const auto& [parameter, exponents] : product.parts) {
            term.factors.push_back({parameter, exponents.power, static_cast<int>(exponents.log_power)});
        }
        return term;
    }
    // A factor cannot hold a fractional power of a logarithm.
    std::string text;
    for (const auto& [parameter, exponents] : product.parts) {
        const auto& name = parameters[parameter];
        text += exponents.power == 0 ? "" : fmt::format(" * {}^{:.7g}", name, exponents.power);
        text += exponents.log_power == 0 ? "" : fmt::format(" * log2({})^{:.7g}", name, exponents.log_power);
    }
    const Function shape{.products = {{1, product.parts}}};
    term.user_term = std::make_shared<const UserTerm>(UserTerm{
        text.substr(3), [shape](std::span<const double> point) { return shape({point.begin(), point.end()}); }});
    return term;
}

Formula formula_of(const Function& function, const std::vector<std::string>& parameters) {
    Formula formula;
    formula.terms.push_back({.coefficient = function.constant});
    for (const auto& product : function.products) {
        formula.terms.push_back(term_of(product, parameters));
    }
    return formula;
}

}  // namespace

Result search(const Measurements& measurements, const Series& series, const Options& options) {
    const auto observations = observations_of(measurements, series, options.measure);
    if (observations.values.empty() || measurements.parameters.empty()) {
        return {.error = "there are no measurements"};
    }
    if (measurements.parameters.size() == 1) {
        return search_one_parameter(observations, options);
    }
    if (options.variant == Variant::segmented) {
        return {.error = "the segmented variant takes one parameter"};
    }
    Result result{.shortest_line = SIZE_MAX};
    std::vector<Part> parts;
    Function along_line;
    for (std::size_t parameter = 0; parameter < measurements.parameters.size(); ++parameter) {
        const auto line = line_along(observations, parameter, options);
        result.shortest_line = std::min(result.shortest_line, line.x.size());
        if (const auto fit = fit_line(line, options); fit.exponents != Exponents{}) {
            parts.push_back({parameter, fit.exponents});
            along_line = {fit.constant, {{fit.coefficient, {parts.back()}}}};
        }
    }
    const auto function = fit_structure(observations, parts, options);
    result.segments.push_back(parts.size() == 1 ? better_of(along_line, function, observations, options) : function);
    result.scores = result.segments[0].scores;
    return result;
}

Model fit(const Measurements& measurements, const Series& series, const Options& options) {
    const auto result = search(measurements, series, options);
    Model model{.region = series.region,
                .metric = series.metric,
                .unit = series.unit,
                .categories = series.categories,
                .parameters = measurements.parameters,
                .error = result.error,
                .noise = NAN,
                .sample_count = series.samples.size()};
    if (!result.error.empty()) {
        return model;
    }
    model.formula = formula_of(result.segments.back(), model.parameters);
    if (result.segments.size() > 1) {
        const auto extent = analysis::extent_of(measurements, series);
        model.regimes.push_back(
            {0, extent.least[0], result.last_before, formula_of(result.segments[0], model.parameters)});
        model.regimes.push_back({0, result.first_after, extent.greatest[0], model.formula});
    }
    const auto observations = observations_of(measurements, series, options.measure);
    std::vector<double> fitted;
    fitted.reserve(observations.points.size());
    for (const auto* point : observations.points) {
        fitted.push_back(((*point)[0] <= result.last_before ? result.segments[0] : result.segments.back())(*point));
    }
    model.point_count = fitted.size();
    model.fit_error = scores_of(fitted, observations.values, 0).relative_error;
    return model;
}

std::vector<Model> fit(const Measurements& measurements, const Options& options) {
    std::vector<Model> models(measurements.series.size());
    analysis::for_each_index(models.size(), [&](std::size_t index) {
        models[index] = fit(measurements, measurements.series[index], options);
    });
    return models;
}

}  // namespace scalescout::classic
