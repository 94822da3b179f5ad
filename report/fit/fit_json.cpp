#include <algorithm>

#include "base/parallel.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

void write_formula(JsonWriter& json, const Formula& formula, const std::vector<std::string>& parameters) {
    json.field("formula", to_string(formula, parameters)).key("terms").begin_array();
    for (const auto& term : formula.terms) {
        json.begin_object().field("coefficient", term.coefficient).key("factors").begin_array();
        for (const auto& factor : term.factors) {
            json.begin_object().field("parameter", parameters[factor.parameter]);
            json.field("power", factor.power).field("log_power", factor.log_power);
            if (factor.base != 1) {
                json.field("base", factor.base);
            }
            json.end_object();
        }
        json.end_array();
        if (term.user_term) {
            json.field("expression", term.user_term->text);
        }
        json.end_object();
    }
    json.end_array();
}

/// Writes an array of objects, or nothing if there are no items.
template <class Item, class WriteFields>
void write_objects(JsonWriter& json, std::string_view name, const std::vector<Item>& items, const WriteFields& write) {
    if (items.empty()) {
        return;
    }
    json.key(name).begin_array();
    for (const auto& item : items) {
        json.begin_object();
        write(item);
        json.end_object();
    }
    json.end_array();
}

void write_region(JsonWriter& json, const FitResult& result, const FittedRegion& region) {
    const auto& model = region.model;
    write_identity(json.begin_object(), model);
    if (!model.error.empty()) {
        json.field("error", model.error).end_object();
        return;
    }
    write_formula(json, model.formula, result.parameters);
    json.field("higher_is_better", model.higher_is_better);
    json.key("predictions").begin_array();
    for (std::size_t target = 0; target < result.targets.size(); ++target) {
        write_point(json.begin_object().key("at"), result.parameters, result.targets[target]);
        write_prediction(json, region.predictions[target]);
        json.end_object();
    }
    json.end_array().field("misfit", model.fit_error).field("noise", model.noise);
    json.field("share", region.share).field("growth", region.growth);
    write_objects(json, "regimes", model.regimes, [&](const Regime& regime) {
        json.field("parameter", result.parameters[regime.parameter])
            .field("first", regime.first)
            .field("last", regime.last);
        write_formula(json, regime.formula, result.parameters);
    });
    write_objects(json, "suspects", model.suspects, [&](const Suspect& suspect) {
        json.field("line", suspect.sample.line > 0 ? std::optional{suspect.sample.line} : std::nullopt);
        json.field("value", suspect.sample.value).field("expected", suspect.expected);
    });
    write_objects(json, "short_runs", region.short_runs, [&](const answers::ShortRun& run) {
        write_point(json.key("at"), result.parameters, run.at);
        json.field("run", run.id).field("progress", run.last.progress).field("so_far", run.last.value);
        json.field("value", run.value).field("low", run.low).field("high", run.high).field("within", run.within);
    });
    write_objects(json, "diagnostics", region.diagnostics, [&](const Diagnostic& diagnostic) {
        json.field("kind", diagnostic.kind).field("message", diagnostic.message);
    });
    json.end_object();
}

}  // namespace

std::string fit_json(const FitResult& result) {
    constexpr std::size_t batch_size = 64;
    const auto indices = result.ranked_in_input_order();
    std::vector<JsonWriter> batches((indices.size() + batch_size - 1) / batch_size);
    analysis::for_each_index(batches.size(), [&](std::size_t batch) {
        JsonWriter json;  // not in place: neighbouring writers would share a cache line
        for (auto i = batch * batch_size; i < std::min(indices.size(), (batch + 1) * batch_size); ++i) {
            write_region(json, result, result.regions[indices[i]]);
        }
        batches[batch] = std::move(json);
    });

    JsonWriter head;
    head.begin_result(result.warnings).field("parameters", result.parameters).field("level", result.level);
    write_objects(head, "overtakings", result.overtakings, [&](const Overtaking& overtaking) {
        write_identity(head, result.regions[overtaking.region].model);
        head.field("overtakes", result.regions[overtaking.overtaken].model.region);
        write_point(head.key("at"), result.parameters, overtaking.at);
    });
    write_objects(head, "expectations", result.expectations, [&](const CheckedExpectation& check) {
        write_identity(head, result.regions[check.region].model);
        head.field("bound", check.bound).field("probability", check.excess.probability).field("failed", check.failed);
    });
    head.key("models").begin_array();

    // Joined by hand in a string of the right size: growing one to many megabytes costs more than writing it.
    auto text = head.text();
    std::size_t size = text.size() + 3;
    for (const auto& batch : batches) {
        size += batch.text().size() + 1;
    }
    text.reserve(size);
    for (const auto& batch : batches) {
        text.append(&batch == batches.data() ? "" : ",").append(batch.text());
    }
    text += "]}\n";
    return text;
}

}  // namespace scalescout::report
