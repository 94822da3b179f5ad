#include "report/studies/variant_ranking.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "answers/total.hpp"
#include "modeler/data/call_tree.hpp"
#include "report/text/wording.hpp"
#include "study/metrics.hpp"

namespace scalescout::report {
namespace {

/// The models that add up to a whole run of the variant; none if one of them is missing.
analysis::Total whole_run(const Study& study, const Measurements& log, const FitResult& fitted) {
    const auto own = runs_of(study.variant, log);
    analysis::Total total;
    for (const auto part : parts_of_whole(own, metric_to_predict(study, own))) {
        const auto& series = own.series[part];
        const auto found = std::ranges::find_if(fitted.regions, [&](const FittedRegion& region) {
            const auto& model = region.model;
            return model.region == series.region && model.metric == series.metric &&
                   model.categories == series.categories;
        });
        if (found == fitted.regions.end() || !found->model.error.empty()) {
            return {};
        }
        total.parts.push_back(found->model);
    }
    return total;
}

}  // namespace

std::vector<VariantRanking> rank_variants(const Variants& variants, const Measurements& log, const FitResult& fitted) {
    if (variants.front().variant.empty()) {
        return {};
    }
    std::vector<VariantRanking> rankings(fitted.targets.size());
    double sign = 1;
    for (const auto& study : variants) {
        const auto total = whole_run(study, log, fitted);
        sign = !total.parts.empty() && total.parts[0].higher_is_better ? -1 : sign;
        for (std::size_t index = 0; index < rankings.size() && !total.parts.empty(); ++index) {
            auto& ranking = rankings[index];
            ranking = {fitted.targets[index], total.parts[0].metric, total.parts[0].unit, std::move(ranking.variants)};
            ranking.variants.push_back({study.variant, total.predict(ranking.target, fitted.level)});
        }
    }
    std::erase_if(rankings, [](const VariantRanking& ranking) { return ranking.variants.empty(); });
    for (auto& ranking : rankings) {
        std::ranges::stable_sort(ranking.variants, {},
                                 [&](const RankedVariant& one) { return sign * one.predicted.value; });
        const auto best = ranking.variants.front().predicted;
        for (auto& ranked : ranking.variants) {
            ranked.ratio = ranked.predicted.value / best.value;
            ranked.clearly_worse = ranked.predicted.low > best.high || ranked.predicted.high < best.low;
        }
    }
    return rankings;
}

Table ranking_table(const std::vector<VariantRanking>& rankings, const FitResult& fitted) {
    if (rankings.empty()) {
        return {};
    }
    const auto& metric = rankings.front().metric;
    const auto& unit = rankings.front().unit;
    Table table{{{"ranking at"},
                 {"variant"},
                 {metric + (unit.empty() ? "" : " (" + unit + ")"), Align::right},
                 {fmt::format("{:g}% interval", 100 * fitted.level), Align::right},
                 {"against the best"}}};
    for (const auto& ranking : rankings) {
        for (const auto& one : ranking.variants) {
            const bool best = &one == ranking.variants.data();
            table.rows.push_back(
                {best ? point_text(fitted.parameters, ranking.target) : "", labels_text(one.variant),
                 rounded_text(one.predicted.value), interval_text(one.predicted.low, one.predicted.high),
                 best ? "best" : rounded_text(one.ratio) + (one.clearly_worse ? "x" : "x, but the intervals overlap")});
        }
    }
    return table;
}

void write_rankings(JsonWriter& json, const std::vector<VariantRanking>& rankings, const FitResult& fitted) {
    json.begin_array();
    for (const auto& ranking : rankings) {
        write_point(json.begin_object().key("at"), fitted.parameters, ranking.target);
        json.field("metric", ranking.metric).key("variants").begin_array();
        for (const auto& one : ranking.variants) {
            json.begin_object().key("categories").begin_object();
            for (const auto& [name, value] : one.variant) {
                json.field(name, value);
            }
            write_prediction(json.end_object(), one.predicted);
            json.field("ratio", one.ratio).field("clearly_worse", one.clearly_worse).end_object();
        }
        json.end_array().end_object();
    }
    json.end_array();
}

}  // namespace scalescout::report
