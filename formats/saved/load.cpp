#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "formats/files/limits.hpp"
#include "formats/json/json.hpp"
#include "formats/saved/saved_text.hpp"
#include "formats/text/text.hpp"
#include "modeler/data/status.hpp"

namespace scalescout {
namespace formats {
namespace {

/// Processors round differently, which may move a prediction a little.
constexpr double unnoticed_drift = 0.01;

template <class Read>
auto loaded_list(const Json& list, const Read& read) {
    std::vector<std::invoke_result_t<Read, const Json&>> items;
    for (const auto& item : list.items()) {
        items.push_back(std::invoke(read, item));
    }
    return items;
}

std::span<const Json> items_numbering(const Json& list, std::size_t count) {
    if (list.items().size() != count) {
        list.expected(fmt::format("a list of {}", count));
    }
    return list.items();
}

std::optional<double> loaded_number(const Json& object, std::string_view name) {
    const auto* found = object.find(name);
    return found != nullptr ? std::optional{found->number()} : std::nullopt;
}

std::optional<bool> loaded_truth(const Json& object, std::string_view name) {
    const auto* found = object.find(name);
    if (found != nullptr && found->kind != Json::Kind::boolean) {
        found->expected("true or false");
    }
    return found != nullptr ? std::optional{found->raw_number != 0} : std::nullopt;
}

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
    return {.point = json.at("point").index(measured.points.size()),
            .status = static_cast<Status>(status - status_names.begin()),
            .id = json.at("id").text(),
            .round = round && std::abs(*round) <= INT32_MAX ? std::optional{static_cast<int>(*round)} : std::nullopt,
            .elapsed = loaded_number(json, "elapsed"),
            .cost = loaded_number(json, "cost"),
            .meta = loaded_labels(json.at("meta")),
            .categories = loaded_labels(json.at("categories"))};
}

Series loaded_series(const Json& json, const Measurements& measured) {
    constexpr std::size_t any_index = std::size_t{no_run} + 1;
    Series series{.region = json.at("region").text(),
                  .metric = json.at("metric").text(),
                  .unit = json.at("unit").text(),
                  .categories = loaded_labels(json.at("categories")),
                  .inclusive = loaded_truth(json, "inclusive"),
                  .indent = json.at("indent").index(any_index),
                  .higher_is_better = loaded_truth(json, "higher_is_better")};
    const auto values = json.at("values").numbers();
    const auto points = items_numbering(json.at("points"), values.size());
    const auto lines = items_numbering(json.at("lines"), values.size());
    const auto runs =
        json.find("runs") != nullptr ? items_numbering(json.at("runs"), values.size()) : std::span<const Json>{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto run = runs.empty() || runs[i].number() == no_run ? no_run : runs[i].index(measured.runs.size());
        series.samples.push_back({points[i].index(measured.points.size()), values[i], run, lines[i].index(any_index)});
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
    fitting.priors = loaded_list(json.at("priors"), loaded_fitting);
    if (const auto* serving = json.find("serving")) {
        fitting.serving = loaded_list(
            *serving, [&](const Json& index) -> std::size_t { return index.index(measured.series.size()); });
    }
    return fitting;
}

void check_witnesses(const Json& witnesses, const std::vector<Model>& models, Source& source) {
    const auto stored = items_numbering(witnesses, models.size());
    std::size_t moved = 0;
    double greatest = 0;
    for (std::size_t index = 0; index < models.size(); ++index) {
        const auto then = stored[index].numbers();
        const auto now = witness_of(models[index]);
        double drift = then.size() == now.size() ? 0 : 1;
        for (std::size_t end = 0; end < std::min(then.size(), now.size()); ++end) {
            drift =
                std::fmax(drift, std::abs(now[end] - then[end]) / std::max(std::abs(now[end]), std::abs(then[end])));
        }
        moved += drift > unnoticed_drift ? 1 : 0;
        greatest = std::max(greatest, drift);
    }
    if (moved > 0) {
        source.warn(0,
                    "{} of {} models predict up to {:.0f}% differently from when they were saved, as they may after an "
                    "upgrade. Save them again to accept that",
                    moved, models.size(), 100 * greatest);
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
        result.models = fit(result.fitting.measurements, options_of(result.fitting));
    } catch (const InputError& error) {
        source.fail(0, "{}", std::string(error.what()));
    }
    check_witnesses(json.at("witnesses"), result.models, source);
    result.warnings = std::move(source.warnings);
    return result;
}

}  // namespace formats

LoadResult load(const std::filesystem::path& path) {
    return formats::load_text(formats::load_bytes(path), path.string());
}

}  // namespace scalescout
