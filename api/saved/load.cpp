#include <fmt/format.h>
#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

#include "api/saved/findings.hpp"
#include "api/saved/lists.hpp"
#include "api/saved/saved_text.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/files/limits.hpp"
#include "formats/json/json.hpp"
#include "formats/text/text.hpp"
#include "modeler/data/courses.hpp"
#include "modeler/data/status.hpp"

namespace scalescout {
namespace formats {
namespace {

/// Processors round differently, which may move a prediction a little.
constexpr double unnoticed_drift = 0.01;

Labels loaded_labels(const Json& list) {
    return loaded_list(list, [](const Json& label) {
        const auto parts = items_numbering(label, 2);
        return std::pair{parts[0].text(), parts[1].text()};
    });
}

Run loaded_run(const Json& json, const Measurements& measured) {
    const auto status = std::ranges::find(status_names, json.at("status").text());
    if (status == status_names.end()) {
        json.at("status").expected("ok, failed, timeout or pending");
    }
    const auto round = loaded_number(json, "round");
    auto meta = json.find("meta") != nullptr ? loaded_labels(json.at("meta")) : Labels{};
    if (const auto* region = json.find("region")) {
        meta.emplace_back("meta_region", region->text());
    }
    return {.point = json.at("point").index(measured.points.size()),
            .status = static_cast<Status>(status - status_names.begin()),
            .id = json.at("id").text(),
            .round = round && std::abs(*round) <= INT32_MAX ? std::optional{static_cast<int>(*round)} : std::nullopt,
            .elapsed = loaded_number(json, "elapsed"),
            .cost = loaded_number(json, "cost"),
            .meta = std::move(meta),
            .categories = loaded_labels(json.at("categories"))};
}

constexpr std::size_t any_index = std::size_t{no_run} + 1;

Course loaded_course(const Json& json, const Measurements& measured) {
    const auto* run = json.find("run");
    Course course{json.at("point").index(any_index), run != nullptr ? run->index(any_index) : no_run,
                  json.at("line").index(any_index)};
    const auto progress = json.at("progress").numbers();
    for (const auto& value : items_numbering(json.at("values"), progress.size())) {
        course.marks.push_back({progress[course.marks.size()], value.number()});
    }
    if (!is_sound(course, measured)) {
        json.expected("the rising marks of a known run");
    }
    return course;
}

Series loaded_series(const Json& json, const Measurements& measured) {
    Series series{.region = json.at("region").text(),
                  .metric = json.at("metric").text(),
                  .unit = json.at("unit").text(),
                  .categories = loaded_labels(json.at("categories")),
                  .inclusive = loaded_truth(json, "inclusive"),
                  .indent = json.at("indent").index(any_index),
                  .higher_is_better = loaded_truth(json, "higher_is_better"),
                  .sample_period = loaded_number(json, "sample_period").value_or(0)};
    const auto values = json.at("values").numbers();
    const auto points = items_numbering(json.at("points"), values.size());
    const auto lines = items_numbering(json.at("lines"), values.size());
    const auto runs =
        json.find("runs") != nullptr ? items_numbering(json.at("runs"), values.size()) : std::span<const Json>{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto run = runs.empty() || runs[i].number() == no_run ? no_run : runs[i].index(measured.runs.size());
        series.samples.push_back({points[i].index(measured.points.size()), values[i], run, lines[i].index(any_index)});
    }
    if (const auto* courses = json.find("courses")) {
        series.courses = loaded_list(*courses, [&](const Json& course) { return loaded_course(course, measured); });
    }
    return series;
}

Fitting loaded_fitting(const Json& json) {
    Fitting fitting;
    auto& measured = fitting.measurements;
    measured.parameters = loaded_list(json.at("parameters"), &Json::text);
    if (measured.parameters.empty() || measured.parameters.size() > limits::parameters) {
        json.at("parameters").expected(fmt::format("1 to {} names", limits::parameters));
    }
    if (const auto& units = json.at("parameter_units"); !units.items().empty()) {
        items_numbering(units, measured.parameters.size());
        measured.parameter_units = loaded_list(units, &Json::text);
    }
    measured.points = loaded_list(json.at("points"), [&](const Json& point) {
        items_numbering(point, measured.parameters.size());
        return point.numbers();
    });
    measured.runs = loaded_list(json.at("runs"), [&](const Json& run) { return loaded_run(run, measured); });
    measured.series =
        loaded_list(json.at("series"), [&](const Json& series) { return loaded_series(series, measured); });
    fitting.terms = loaded_list(json.at("terms"), &Json::text);
    fitting.changes = loaded_list(json.at("changes"), [&](const Json& change) {
        return KnownChange{change.at("parameter").index(measured.parameters.size()), change.at("last").number()};
    });
    if (const auto* assumptions = json.find("assumptions")) {
        fitting.assumptions = loaded_list(*assumptions, [&](const Json& one) {
            return Assumption{one.at("parameter").index(measured.parameters.size()), one.at("power").number(),
                              one.at("metric").text()};
        });
    }
    fitting.priors = loaded_list(json.at("priors"), loaded_fitting);
    if (const auto* serving = json.find("serving")) {
        fitting.serving = loaded_list(
            *serving, [&](const Json& index) -> std::size_t { return index.index(measured.series.size()); });
    }
    return fitting;
}

/// Version 1 holds only the measurements, which are fitted again.
std::vector<Model> loaded_models(const Json& json, const Fitting& fitting, bool has_findings) {
    const auto options = options_with(fitting, [&](std::size_t prior) {
        return loaded_models(json.at("priors").items()[prior], fitting.priors[prior], has_findings);
    });
    return has_findings ? restored_models(json, fitting.measurements, options) : fit(fitting.measurements, options);
}

void check_drift(const Json& witnesses, const std::vector<Model>& models, Source& source) {
    const auto stored = items_numbering(witnesses, models.size());
    std::size_t moved = 0;
    double greatest = 1;
    for (std::size_t index = 0; index < models.size(); ++index) {
        const auto then = stored[index].numbers();
        const auto now = reference_prediction(models[index]);
        double ratio = 1;
        for (std::size_t end = 0; end < std::min(then.size(), now.size()); ++end) {
            ratio = std::fmax(ratio, std::exp(std::abs(std::log(std::abs(now[end] / then[end])))));
        }
        moved += ratio > 1 + unnoticed_drift || then.size() != now.size() ? 1 : 0;
        greatest = std::max(greatest, ratio);
    }
    if (moved > 0) {
        source.warn(
            0,
            "{} of {} models predict otherwise than when they were saved: a value or an end of its interval is up "
            "to {:.3g} times off. To keep them as they are now, save them again: with `scalescout predict FILE --save "
            "new.json`, or in Python",
            moved, models.size(), greatest);
    }
}

}  // namespace

LoadResult load_text(std::string text, const std::string& name) {
    Source source{.name = name};
    text = decode_text(std::move(text), source);
    if (!trim(text).starts_with('{') || text.find(saved_format) == std::string::npos) {
        source.fail(0, "this holds no saved models. Write them with `scalescout fit FILE --save model.json`");
    }
    const auto json = parse_json(std::move(text), source);
    if (json.at("version").number() > saved_version) {
        source.fail(json.at("version").line, "these models are from a newer scalescout. Upgrade to read them");
    }
    LoadResult result{.fitting = loaded_fitting(json)};
    try {
        result.models = loaded_models(json, result.fitting, json.at("version").number() > 1);
    } catch (const InputError& error) {
        // The reader's own messages name the file already.
        if (std::string_view(error.what()).starts_with(name)) {
            throw;
        }
        source.fail(0, "{}", std::string(error.what()));
    }
    check_drift(json.at("witnesses"), result.models, source);
    result.warnings = std::move(source.warnings);
    return result;
}

}  // namespace formats

LoadResult load(const std::filesystem::path& path) {
    return formats::load_text(formats::load_bytes(path), path.string());
}

}  // namespace scalescout
