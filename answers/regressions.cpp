#include "answers/regressions.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "answers/reliability.hpp"
#include "answers/subject.hpp"
#include "answers/whole_runs.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/failures.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::answers {
namespace {

constexpr std::string_view needed_to_compare =
    "positive values and a parameter that grows towards the point compared at";

std::string pair_name(const Model& model) {
    return fmt::format("{} [{}]", model.region, model.metric);
}

Point largest_corner(const std::vector<Point>& points) {
    auto corner = points.front();
    for (const auto& point : points) {
        std::ranges::transform(corner, point, corner.begin(), std::ranges::max);
    }
    return corner;
}

bool is_all_zero(const Series& series) {
    return series.courses.empty() &&
           std::ranges::all_of(series.samples, [](const Sample& sample) { return sample.value == 0; });
}

/// What comparing one pair of series gives.
struct PairOutcome {
    std::optional<ComparedRegion> region;
    std::optional<analysis::Cliff> cliff;
    std::vector<Regression> regressions;
    /// Whether it needs no comparison to be judged.
    bool is_settled = false;
    /// At the points where both versions finished some runs.
    std::optional<RateRise> more_lost;
    std::optional<RateRise> more_disturbed;
    /// The old version's points that lie beyond all that the new one tried.
    std::vector<Point> untried;
};

class VersionComparer {
public:
    VersionComparer(const CompareResult& result, std::vector<Model> old_models, std::vector<Model> new_models)
        : result_(result), old_models_(std::move(old_models)), new_models_(std::move(new_models)) {}

    [[nodiscard]] const Model& model_of(const SeriesPair& pair) const {
        return pair.old_series ? old_models_[*pair.old_series] : new_models_[*pair.new_series];
    }

    [[nodiscard]] PairOutcome outcome_of(const SeriesPair& pair) const {
        PairOutcome outcome;
        if (!pair.old_series) {
            return outcome;
        }
        find_failures(pair, outcome);
        if (pair.new_series && model_of(pair).error.empty() && new_models_[*pair.new_series].error.empty()) {
            const auto version = [](const Measurements& measured, const std::vector<Model>& models, std::size_t index) {
                return analysis::MeasuredVersion{
                    models[index], analysis::measured_means(measured, measured.series[index], models[index])};
            };
            const auto before = version(result_.old_version, old_models_, *pair.old_series);
            const auto after = version(result_.new_version, new_models_, *pair.new_series);
            auto unlogged = unlogged_failures(result_.new_version, after.model, after.means);
            std::erase_if(unlogged, [&](const auto& failure) { return !before.means.contains(failure.point); });
            add_failures(pair, unlogged, outcome);
            find_zeros(pair, after, outcome);
            compare_positive(pair, before, after, outcome);
            compare_counts(pair, before, after, outcome);
        }
        return outcome;
    }

    /// Of the whole of each version, at the end of each region's span.
    [[nodiscard]] std::vector<double> shares(const std::vector<ComparedRegion>& regions, bool of_old,
                                             const Measurements& without_totals) const {
        const auto& models = of_old ? old_models_ : new_models_;
        const auto index_of = [&](const ComparedRegion& region) {
            return *(of_old ? region.pair.old_series : region.pair.new_series);
        };
        std::vector<const Point*> ends(models.size(), &regions.front().comparison.span.to);
        for (const auto& region : regions) {
            ends[index_of(region)] = &region.comparison.span.to;
        }
        const auto all = shares_of_whole(without_totals, [&](std::size_t index) {
            return models[index].error.empty() ? models[index].predict(*ends[index]).value : NAN;
        });
        std::vector<double> own(regions.size());
        std::ranges::transform(regions, own.begin(),
                               [&](const auto& region) { return region.is_total ? 1 : all[index_of(region)]; });
        return own;
    }

private:
    /// Failures within the old version's range, at points where it had none.
    void find_failures(const SeriesPair& pair, PairOutcome& outcome) const {
        const auto& old_version = result_.old_version;
        const auto& new_version = result_.new_version;
        const auto& series = old_version.series[*pair.old_series];
        const Series unmeasured{
            .region = series.region,
            .metric = series.metric,
            .categories = pair.new_series ? new_version.series[*pair.new_series].categories : series.categories};
        auto anywhere = modeler::failures_of(new_version, unmeasured);
        if (anywhere.empty()) {
            return;
        }
        const auto extent = analysis::extent_of(old_version, series);
        const auto never_finished = modeler::failures_of(old_version, series);
        const auto is_among = [](const modeler::Failure& failure, const std::vector<modeler::Failure>& others) {
            return std::ranges::count(others, failure.point, &modeler::Failure::point) > 0;
        };
        std::erase_if(anywhere, [&](const modeler::Failure& failure) {
            return !std::ranges::equal(extent.least, failure.point, std::less_equal{}) ||
                   !std::ranges::equal(extent.greatest, failure.point, std::greater_equal{}) ||
                   is_among(failure, never_finished);
        });
        const auto without_value =
            pair.new_series ? modeler::failures_of(new_version, new_version.series[*pair.new_series]) : anywhere;
        std::erase_if(anywhere, [&](const modeler::Failure& failure) { return !is_among(failure, without_value); });
        add_failures(pair, anywhere, outcome);
    }

    void compare_counts(const SeriesPair& pair, const analysis::MeasuredVersion& before,
                        const analysis::MeasuredVersion& after, PairOutcome& outcome) const {
        const auto old_counts = modeler::count_runs(result_.old_version, std::array{*pair.old_series}, old_models_);
        const auto new_counts = modeler::count_runs(result_.new_version, std::array{*pair.new_series}, new_models_);
        const auto& parameters = before.model.parameters;
        outcome.more_lost = rise_of_lost_runs(old_counts, new_counts, parameters);

        // A version that is fast enough to make up for its disturbed runs is no worse, and the same scatter stands out
        // more among runs that are otherwise steadier.
        double worst = 0;
        for (const auto& [point, now] : after.means) {
            if (const auto was = before.means.find(point);
                was != before.means.end() && !new_counts.at(point).disturbed.empty()) {
                const double usual = now.value / was->second.value;
                worst =
                    std::fmax(worst, (before.model.higher_is_better ? 1 / usual : usual) *
                                         new_counts.at(point).mean_slowdown() / old_counts.at(point).mean_slowdown());
            }
        }
        if (worst > 1 + result_.options.max_slowdown.value_or(result_.options.tolerance)) {
            outcome.more_disturbed = rise_of_disturbed_runs(old_counts, new_counts, parameters);
        }

        auto tried = analysis::extent_of(result_.new_version, result_.new_version.series[*pair.new_series]);
        for (const auto& entry : new_counts) {
            std::ranges::transform(tried.least, entry.first, tried.least.begin(), std::ranges::min);
            std::ranges::transform(tried.greatest, entry.first, tried.greatest.begin(), std::ranges::max);
        }
        for (const auto& entry : before.means) {
            if (!std::ranges::equal(tried.least, entry.first, std::less_equal{}) ||
                !std::ranges::equal(tried.greatest, entry.first, std::greater_equal{})) {
                outcome.untried.push_back(entry.first);
            }
        }
    }

    void add_failures(const SeriesPair& pair, const std::vector<modeler::Failure>& fatal, PairOutcome& outcome) const {
        if (fatal.empty()) {
            return;
        }
        const auto& model = model_of(pair);
        const auto more = fatal.size() - 1;
        outcome.is_settled = true;
        outcome.regressions.push_back(
            {model, "failed_runs",
             fmt::format("{}{}, where the old version finished", failure_text(model.parameters, fatal[0]),
                         more > 0 ? fmt::format(" and {} more point{}", more, more > 1 ? "s" : "") : "")});
    }

    /// A cost that was always 0 and now is not, or a rate that has fallen to 0. One tick of a coarse timer is neither.
    void find_zeros(const SeriesPair& pair, const analysis::MeasuredVersion& after, PairOutcome& outcome) const {
        const auto& samples = result_.new_version.series[*pair.new_series].samples;
        const bool was_zero = is_all_zero(result_.old_version.series[*pair.old_series]);
        const bool is_zero = is_all_zero(result_.new_version.series[*pair.new_series]);
        outcome.is_settled = outcome.is_settled || was_zero || is_zero;
        const auto& model = model_of(pair);
        if (model.higher_is_better && is_zero && !was_zero) {
            outcome.regressions.push_back({model, "zero", "it is now 0 everywhere"});
        } else if (!model.higher_is_better && was_zero &&
                   std::ranges::count_if(samples, [](const Sample& sample) { return sample.value > 0; }) > 1) {
            const auto& [point, mean] = *after.means.rbegin();
            if (mean.value > 0) {
                outcome.regressions.push_back({model, "zero",
                                               fmt::format("it was 0, and is now {:.4g} at {}", mean.value,
                                                           values_text(model.parameters, point))});
            }
        }
    }

    void compare_positive(const SeriesPair& pair, const analysis::MeasuredVersion& before,
                          const analysis::MeasuredVersion& after, PairOutcome& outcome) const {
        const auto& options = result_.options;
        auto points = shared_points(result_.old_version, result_.new_version, pair);
        std::erase_if(points, [&](const Point& point) {
            return std::ranges::any_of(std::array{&before, &after}, [&](const auto* version) {
                const auto found = version->means.find(point);
                return found != version->means.end() && !(found->second.value > 0);
            });
        });
        if (points.empty()) {
            return;
        }
        const auto end = options.at.value_or(largest_corner(points));
        const auto comparison = analysis::compare(before.model, after.model, analysis::spans_towards(points, end),
                                                  options.tolerance, options.level);
        auto changes = analysis::point_changes(before, after, std::move(points));
        const auto slowdown = options.max_slowdown
                                  ? analysis::likeliest_slowdown(changes, *options.max_slowdown, options.level)
                                  : std::nullopt;
        std::erase_if(changes,
                      [&](const auto& point) { return !std::ranges::equal(point.at, end, std::less_equal{}); });
        if (comparison || slowdown) {
            // At a single point, only the cost can be compared.
            const auto cost_alone =
                analysis::Comparison{.span = {end, end}, .cost = slowdown ? slowdown->cost : analysis::Ratio{}};
            outcome.region = {.pair = pair,
                              .old_model = before.model,
                              .new_model = after.model,
                              .comparison = comparison.value_or(cost_alone),
                              .slowdown = slowdown};
            outcome.cliff = analysis::likeliest_cliff(changes, options.tolerance, options.level);
        }
    }

    const CompareResult& result_;
    std::vector<Model> old_models_;
    std::vector<Model> new_models_;
};

void adopt_cliff(ComparedRegion& region, const analysis::Cliff& cliff) {
    const auto& model = region.old_model;
    const double old_growth = model.predict(cliff.span.to).value / model.predict(cliff.span.from).value;
    region.comparison = {cliff.span, old_growth,
                         model.higher_is_better ? old_growth / cliff.growth.value : old_growth * cliff.growth.value,
                         cliff.growth, cliff.cost};
    region.is_cliff = true;
}

void judge(ComparedRegion& region, const std::optional<analysis::Cliff>& cliff, CompareResult& result) {
    if (cliff && result.verdict(cliff->growth) == "worse" && result.verdict(region.comparison.growth) != "worse") {
        adopt_cliff(region, *cliff);
    }
    const auto& [span, old_growth, new_growth, growth, cost] = region.comparison;
    region.verdict = result.verdict(growth);
    // Dropping a constant region makes a total grow faster, and harms nobody.
    if (region.is_total && region.verdict == "worse" && result.verdict(cost) != "worse") {
        region.verdict = cost.value > 1 ? "unsure" : "same";
    }
    const auto& parameters = result.old_version.parameters;
    if (region.share < result.options.least_share) {
        return;
    }
    if (region.verdict == "worse") {
        const auto to = values_text(parameters, span.to);
        result.regressions.push_back(
            {region.new_model, region.is_cliff ? "cliff" : "scaling",
             region.is_cliff ? fmt::format("at {} the change is {:.3g} times worse than below it", to, growth.value)
                             : fmt::format("it scales {:.3g} times worse from {} to {}", growth.value,
                                           values_text(parameters, span.from), to)});
    }
    if (const auto& slowdown = region.slowdown; slowdown && result.verdict(slowdown->cost) == "worse") {
        result.regressions.push_back(
            {region.new_model, "slowdown",
             fmt::format("it is {:.3g} times worse {}, and {:g}% more is allowed", slowdown->cost.value,
                         slowdown->at ? "at " + values_text(parameters, *slowdown->at) : "on average",
                         100 * *result.options.max_slowdown)});
    }
}

/// A rise in the rate of one kind of run is a regression if it is no chance, and otherwise a warning.
void judge_rises(const std::vector<SeriesPair>& pairs, const std::vector<PairOutcome>& outcomes,
                 std::optional<RateRise> PairOutcome::* kind, const VersionComparer& comparer, CompareResult& result) {
    const bool of_lost_runs = kind == &PairOutcome::more_lost;
    // The regions of one run are lost together, which is one finding and not many.
    std::set<std::string> findings;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (const auto& rise = outcomes[index].*kind) {
            findings.insert(rise->message);
        }
    }
    std::vector<std::string> unsure;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const auto& rise = outcomes[index].*kind;
        if (!rise) {
            continue;
        }
        const auto region = std::ranges::find(result.regions, pairs[index].old_series,
                                              [](const ComparedRegion& one) { return one.pair.old_series; });
        if (!of_lost_runs && region != result.regions.end() && region->share < result.options.least_share) {
            continue;
        }
        const auto& model = comparer.model_of(pairs[index]);
        if (analysis::best_of(findings.size(), rise->probability) >= result.options.level) {
            result.regressions.push_back({model, of_lost_runs ? "failure_rate" : "disturbed_runs", rise->message});
        } else {
            unsure.push_back(pair_name(model));
        }
    }
    if (!unsure.empty()) {
        result.warnings.push_back(fmt::format("some runs newly {}, but too few to rule out chance; repeat them: {}",
                                              of_lost_runs ? "fail" : "are far worse than the rest",
                                              name_list(unsure)));
    }
}

/// Why pairs were not compared, or were with a doubt.
void warn_of_gaps(const std::vector<SeriesPair>& pairs, const std::vector<PairOutcome>& outcomes,
                  const VersionComparer& comparer, CompareResult& result) {
    std::map<std::string, std::vector<std::string>> names;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const auto& [old_series, new_series] = pairs[index];
        const auto name = pair_name(comparer.model_of(pairs[index]));
        if (const auto& untried = outcomes[index].untried; !untried.empty()) {
            std::vector<std::string> texts(untried.size());
            std::ranges::transform(untried, texts.begin(), [&](const Point& point) {
                return values_text(result.old_version.parameters, point);
            });
            names[fmt::format("the new file lacks {}, so nothing is known of it there", name_list(texts))].push_back(
                name);
        }
        if (!outcomes[index].region && !outcomes[index].is_settled) {
            names[old_series && new_series
                      ? fmt::format("not compared, since that takes {}", needed_to_compare)
                      : fmt::format("only in the {} file, and so not compared by itself", old_series ? "old" : "new")]
                .push_back(name);
        }
    }
    for (const auto& [reason, list] : names) {
        result.warnings.push_back(reason + ": " + name_list(list));
    }
}

}  // namespace

std::string CompareResult::verdict(const analysis::Ratio& ratio) const {
    if (analysis::best_of(judged_count, ratio.above) >= options.level) {
        return "worse";
    }
    if (ratio.below >= options.level) {
        return "better";
    }
    return ratio.above > 1 - options.level || ratio.below > 0.5 ? "unsure" : "same";
}

CompareResult compare_versions(Measurements old_version, Measurements new_version, const analysis::Fitter& fitter,
                               const CompareOptions& options) {
    CompareResult result{.options = options};
    auto pairs = align_versions(old_version, new_version, result.warnings);
    for (const auto& pair : pairs) {
        if (pair.old_series && pair.new_series) {
            modeler::require_direction(old_version.series[*pair.old_series]);
        }
    }
    const auto region_count = pairs.size();
    const bool share_a_region =
        std::ranges::any_of(pairs, [](auto pair) { return pair.old_series && pair.new_series; });
    result.old_version = old_version;
    result.new_version = new_version;
    if (options.with_total && share_a_region) {
        std::ranges::copy(add_whole_runs(result.old_version, result.new_version), std::back_inserter(pairs));
    }
    const VersionComparer comparer(result, fitter(result.old_version), fitter(result.new_version));
    std::vector<PairOutcome> outcomes(pairs.size());
    analysis::for_each_index(pairs.size(),
                             [&](std::size_t index) { outcomes[index] = comparer.outcome_of(pairs[index]); });

    std::vector<std::optional<analysis::Cliff>> cliffs;
    std::set<std::string> incomplete_metrics;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        auto& outcome = outcomes[index];
        const auto& metric = comparer.model_of(pairs[index]).metric;
        const bool is_total = index >= region_count;
        if (!is_total) {
            std::ranges::copy(outcome.regressions, std::back_inserter(result.regressions));
        }
        if (!pairs[index].new_series && !outcome.regressions.empty()) {
            incomplete_metrics.insert(metric);
        }
        if (outcome.region && !(is_total && incomplete_metrics.contains(metric))) {
            result.regions.emplace_back(*outcome.region).is_total = is_total;
            cliffs.push_back(outcome.cliff);
        }
    }
    if (result.regions.empty() && std::ranges::none_of(outcomes, &PairOutcome::is_settled)) {
        throw InputError(share_a_region ? fmt::format("nothing can be compared: that takes {}", needed_to_compare)
                                        : "the two files share no region and metric. Give them the same names in both");
    }
    result.judged_count = std::max<std::size_t>(result.regions.size(), 1);
    pairs.resize(region_count);
    warn_of_gaps(pairs, outcomes, comparer, result);
    if (!result.regions.empty()) {
        const auto old_shares = comparer.shares(result.regions, true, old_version);
        const auto new_shares = comparer.shares(result.regions, false, new_version);
        for (std::size_t index = 0; index < result.regions.size(); ++index) {
            result.regions[index].share = std::max(old_shares[index], new_shares[index]);
            judge(result.regions[index], cliffs[index], result);
        }
    }
    for (const auto kind : {&PairOutcome::more_lost, &PairOutcome::more_disturbed}) {
        judge_rises(pairs, outcomes, kind, comparer, result);
    }
    std::erase_if(result.regions, [&](const auto& region) { return region.share < options.least_share; });
    for (auto& region : result.regions) {
        region.cost_verdict = result.verdict(region.comparison.cost);
    }
    return result;
}

}  // namespace scalescout::answers
