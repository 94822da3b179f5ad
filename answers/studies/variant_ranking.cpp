#include "answers/studies/variant_ranking.hpp"

#include <algorithm>

#include "answers/total.hpp"
#include "modeler/data/call_tree.hpp"
#include "study/metrics.hpp"

namespace scalescout::answers {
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

}  // namespace scalescout::answers
