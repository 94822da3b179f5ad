#include "agent/policy/features.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <string_view>

#include "agent/policy/situation.hpp"

// The numbers in the two tables only bring each feature to a range of about -2 to 2.

namespace scalescout::agent {
namespace {

double bounded_log(double value, double bound = 4) {
    return std::clamp(std::log(std::max(value, 1e-30)), -bound, bound);
}

/// Like the value near 0, and like its logarithm far from it.
double squashed(double value) {
    return std::copysign(std::log1p(std::abs(value)), value);
}

double flag(bool holds) {
    return holds ? 1 : 0;
}

double fit_feature(double score) {
    return (std::clamp(score, -3.0, 4.0) / 1.5) - 1;
}

/// Whether two points differ in one parameter at most.
bool in_line(const Steps& first, const Steps& second) {
    const auto [here, there] = std::ranges::mismatch(first, second);
    return here == first.end() || std::equal(here + 1, first.end(), there + 1);
}

/// An offer among the grid and the runs so far. Shares and means are over the parameters.
struct Placed {
    Placed(const Situation& situation, std::size_t number);

    const Situation& all;
    const Round& round;
    std::size_t index;
    const Offer& offer;
    double mean_height = 0;
    double most_height = 0;
    double at_bottom = 0;
    double at_top = 0;
    /// The height, weighted by how far the target lies beyond each parameter's values.
    double towards_target = 0;
    /// The height in the parameters that count cores.
    double core_height = 0;
    double mean_novelty = 0;
    double most_novelty = 0;
    /// Height past the largest values that were run.
    double leap = 0;
    /// The share of parameters along which it extends a line of runs.
    double lines = 0;
    /// To the nearest visited point, what a whole run costs there, and how far one has come.
    double spacing = 20;
    double neighbour_cost = 0;
    double neighbour_progress = 1;
};

Placed::Placed(const Situation& situation, std::size_t number)
    : all(situation), round(situation.round), index(number), offer(round.offer(number)) {
    const auto& axes = round.grid().axes();
    const double share = 1 / static_cast<double>(axes.size());
    double total_reach = 0;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const auto& heights = axes[axis].heights;
        const auto& uses = round.uses(axis);
        const int step = offer.steps[axis];
        const auto frontier = std::find_if(uses.rbegin(), uses.rend() - 1, [](int count) { return count > 0; });
        const double novelty = 1.0 / (1 + uses[step]);
        const double reach = std::max(axes[axis].reach, 0.01);
        mean_height += share * heights[step];
        most_height = std::max(most_height, heights[step]);
        at_bottom += share * flag(step == 0);
        at_top += share * flag(step + 1 == std::ssize(heights));
        towards_target += heights[step] * reach;
        total_reach += reach;
        core_height += heights[step] * round.costs().core_shares()[axis];
        mean_novelty += share * novelty;
        most_novelty = std::max(most_novelty, novelty);
        leap += std::max(heights[step] - heights[uses.rend() - frontier - 1], 0.0);
    }
    towards_target /= total_reach;
    unsigned along = 0;
    for (const auto& [other, cost, progress] : round.visited()) {
        if (const double apart = round.grid().distance(offer.steps, other); apart < spacing) {
            spacing = apart;
            neighbour_cost = cost;
            neighbour_progress = progress;
        }
        if (other != offer.steps && in_line(offer.steps, other)) {
            along |= 1U << static_cast<unsigned>(std::ranges::mismatch(offer.steps, other).in2 - other.begin());
        }
    }
    lines = share * std::popcount(along);
}

template <class Subject>
struct Feature {
    std::string_view name;
    double (*value)(const Subject&);
};

double support_of(const Placed& run) {
    return run.all.support[run.offer.row];
}

double share_of_left(const Round& round, double cost) {
    return cost / round.left().cost;
}

/// How steeply the cost would have to rise from the nearest visited point to come to `cost`.
double slope_to(const Placed& run, double cost) {
    return run.neighbour_cost > 0 ? std::log(cost / run.neighbour_cost) / (run.spacing + 0.05) : 0;
}

bool lacks_whole_course(const Round& round) {
    return round.marks() && !round.marks()->has_whole_course();
}

using Run = const Placed&;
// clang-format off
constexpr auto offer_features = std::to_array<Feature<Placed>>({
    // Worth
    {"merit", [](Run r) { return bounded_log(r.all.merit(r.index) / r.all.best_merit); }},
    {"relative_gain", [](Run r) { return 1 + (bounded_log(r.offer.cost_gain / r.all.best_cost_gain) / 1.5); }},
    {"gain", [](Run r) { return (3 * std::sqrt(r.offer.cost_gain)) - 1; }},
    {"relative_model_gain",
     [](Run r) { return 1 + (bounded_log(r.offer.model_gain / r.all.best_model_gain) / 1.5); }},
    {"model_gain", [](Run r) { return (3 * std::sqrt(r.offer.model_gain)) - 1; }},
    {"relative_support", [](Run r) { return 1 + (bounded_log(support_of(r) / r.all.best_support) / 1.5); }},
    {"support", [](Run r) { return (3 * std::sqrt(support_of(r))) - 1; }},
    {"scouting", [](Run r) { return (3 * r.all.scouting[r.offer.row]) - 1; }},
    // Cost and risk
    {"allowances", [](Run r) { return bounded_log(r.offer.cost / r.round.allowance(), 6) / 1.5; }},
    {"cost_share", [](Run r) { return (3 * std::sqrt(std::min(share_of_left(r.round, r.offer.cost), 2.0))) - 1; }},
    {"log_cost_share", [](Run r) { return (bounded_log(share_of_left(r.round, r.offer.cost), 9) / 2) + 1.5; }},
    {"high_cost_share",
     [](Run r) { return (3 * std::min(share_of_left(r.round, r.offer.cost) * std::exp(1.5 * r.offer.doubt), 1.5)) - 0.5; }},
    {"guessed_cost_share",
     [](Run r) { return r.offer.whole.guessed_cost > 0 ? bounded_log(r.offer.whole.guessed_cost / r.offer.whole.cost) : 0; }},
    {"over_cheapest", [](Run r) { return (bounded_log(r.offer.cost / r.all.cheapest, 10) / 2) - 1; }},
    {"cores",
     [](Run r) { return bounded_log(r.round.study().candidates[r.offer.candidate].cores / r.all.fewest_cores) - 0.5; }},
    {"doubt", [](Run r) { return bounded_log(r.offer.whole.doubt / 0.1); }},
    {"fit", [](Run r) { return fit_feature(r.all.fit_scores[r.index]); }},
    {"risk", [](Run r) { return 4 / (1 + std::exp(std::min(1.7 * r.all.fit_scores[r.index], 30.0))); }},
    {"expected_slope", [](Run r) { return squashed(slope_to(r, r.offer.whole.cost)); }},
    {"affordable_slope", [](Run r) { return std::min(1.5 * squashed(slope_to(r, r.round.left().cost / r.offer.glimpse.share)), 4.0) - 2; }},
    {"goal_fit_after", [](Run r) { return fit_feature(r.round.fit_score(r.all.goal, r.offer.cost)); }},
    {"reach_given_up", [](Run r) {
        return 2 * squashed(std::min(r.all.reachable(r.offer.cost), r.offer.distance) - r.all.reachable(0)); }},
    // Place
    {"repeats", [](Run r) { return (2 * flag(r.offer.repetitions > 0)) - 0.5; }},
    {"repetitions", [](Run r) { return std::min(r.offer.repetitions, 6) / 2.0; }},
    {"mean_height", [](Run r) { return (4 * r.mean_height) - 2; }},
    {"most_height", [](Run r) { return (3 * r.most_height) - 2; }},
    {"at_bottom", [](Run r) { return (3 * r.at_bottom) - 1; }},
    {"at_top", [](Run r) { return (3 * r.at_top) - 1; }},
    {"towards_target", [](Run r) { return (3 * r.towards_target) - 1.5; }},
    {"core_height", [](Run r) { return 2 * r.core_height; }},
    {"mean_novelty", [](Run r) { return (4 * r.mean_novelty) - 1; }},
    {"most_novelty", [](Run r) { return (3 * r.most_novelty) - 1; }},
    {"leap", [](Run r) { return 3 * r.leap; }},
    {"leap_steps", [](Run r) { return squashed(r.round.leap(r.offer.steps)); }},
    {"boldness", [](Run r) { return 1.5 * squashed(r.round.leap(r.offer.steps) / (r.round.steps_spanned() + 1.0)); }},
    {"remoteness", [](Run r) { return (2 * bounded_log((r.offer.distance + 0.1) / (r.round.nearest() + 0.1), 2)) - 0.5; }},
    {"advance", [](Run r) { return squashed(2 * (r.round.nearest() - r.offer.distance)); }},
    {"behind_goal", [](Run r) { return squashed(2 * (r.offer.distance - r.round.offer(r.all.goal).distance)) - 1; }},
    {"spacing", [](Run r) { return squashed(4 * r.spacing) - 1; }},
    {"lines", [](Run r) { return (2.5 * r.lines) - 1.5; }},
    {"off_line", [](Run r) { return squashed(4 * r.round.grid().off_line(r.offer.steps)); }},
    {"in_line_with_summit", [](Run r) { return flag(r.all.summit != nullptr && in_line(r.offer.steps, r.all.summit->steps)); }},
    {"on_ladder", [](Run r) { return flag(r.offer.rung < static_cast<double>(r.round.grid().ladder().size())); }},
    {"is_next_rung", [](Run r) { return 2 * flag(r.index == r.all.next_rung); }},
    {"is_goal", [](Run r) { return 2 * flag(r.index == r.all.goal); }},
    {"below_target",
     [](Run r) { return (std::clamp(r.round.level_at_targets() - std::log(r.offer.whole.seconds), -4.0, 12.0) / 2.5) - 1.5; }},
    // Stopping early. All are 0 in a study that cannot.
    {"limit", [](Run r) { return r.round.marks() ? 1 + std::log(r.offer.limit) : 0; }},
    {"unseen_share", [](Run r) { return 2 * (1 - r.offer.glimpse.share); }},
    {"shortness", [](Run r) { return -bounded_log(r.offer.glimpse.share, 6) / 1.5; }},
    {"few_marks", [](Run r) { return 3 / (1 + std::exp(std::min(1.5 * r.offer.glimpse.mark_margin, 30.0))); }},
    {"gives_whole_course", [](Run r) { return 2 * flag(lacks_whole_course(r.round) && r.offer.glimpse.share == 1); }},
    {"sees_further", [](Run r) { return r.spacing == 0 ? bounded_log(r.offer.glimpse.share / r.neighbour_progress, 2) : 0; }},
});
// clang-format on

double axes_of(const Round& round) {
    return static_cast<double>(round.grid().axes().size());
}

template <class Value>
double mean_over_axes(const Round& round, const Value& value) {
    double sum = 0;
    for (const auto& axis : round.grid().axes()) {
        sum += value(axis);
    }
    return sum / axes_of(round);
}

double progress_of(const Round& round) {
    return round.rounds_left() == 1 ? 0 : std::max(round.cost_pace() / 0.7, round.run_pace());
}

/// The logarithm of the precision over that asked for. Empty unless one is asked for.
std::optional<double> shortfall_of(const Round& round) {
    const auto asked = round.precision_asked();
    return asked ? std::optional{bounded_log(round.precision().value_or(HUGE_VAL) / *asked, 2)} : std::nullopt;
}

/// The visited points that differ from the summit in one parameter at most.
double runs_in_line(const Situation& now) {
    return static_cast<double>(std::ranges::count_if(
        now.round.visited(), [&](const Visit& visit) { return in_line(visit.steps, now.summit->steps); }));
}

using Now = const Situation&;
// clang-format off
constexpr auto round_features = std::to_array<Feature<Situation>>({
    // Limits
    {"progress", [](Now s) { return std::min(progress_of(s.round), 2.0) - 1; }},
    {"rounds_left", [](Now s) { return std::log(std::min(s.round.rounds_left(), 12) / 3.0); }},
    {"last_round", [](Now s) { return flag(s.round.rounds_left() == 1); }},
    {"empty", [](Now s) { return flag(s.round.picked().runs == 0); }},
    {"picks", [](Now s) { return squashed(s.round.picked().runs) - 1; }},
    {"picks_fit", [](Now s) { return fit_feature(s.round.picks_fit_score()); }},
    {"cost_pace", [](Now s) { return std::min(s.round.cost_pace(), 3.0) - 0.5; }},
    {"run_pace", [](Now s) { return std::min(s.round.run_pace(), 3.0) - 0.5; }},
    {"runs_left", [](Now s) { return bounded_log(s.round.left().runs / axes_of(s.round) / 8, 2.5); }},
    {"budget_left",
     [](Now s) { return (3 * s.round.left().cost / (s.round.before().cost + s.round.available().cost)) - 2; }},
    {"runs_made",
     [](Now s) { return bounded_log((s.round.before().runs + s.round.picked().runs) / axes_of(s.round) / 6, 2.5); }},
    {"cheap_runs", [](Now s) { return (bounded_log(s.round.allowance() / s.cheapest, 8) / 2) - 1; }},
    {"most_repetitions", [](Now s) { return std::log(std::min(s.round.study().max_repetitions.value_or(5), 5) / 2.0); }},
    // The study
    {"parameters", [](Now s) { return 2 * std::log(std::min(axes_of(s.round), 5.0) / 2.3); }},
    {"one_parameter", [](Now s) { return flag(axes_of(s.round) == 1); }},
    {"reach", [](Now s) {
        return (3 * std::min(mean_over_axes(s.round, [](const Grid::Axis& axis) { return axis.reach; }), 1.5)) - 1; }},
    {"held_parameters",
     [](Now s) { return 3 * mean_over_axes(s.round, [](const Grid::Axis& axis) { return flag(axis.holds_targets); }); }},
    {"span",
     [](Now s) { return bounded_log(mean_over_axes(s.round, [](const Grid::Axis& axis) { return axis.places.back(); }) / 4, 2); }},
    {"values", [](Now s) {
        return bounded_log(mean_over_axes(s.round, [](const Grid::Axis& axis) { return axis.places.size(); }) / 8, 2) * 1.5; }},
    {"counts_cores", [](Now s) { return (2 * std::ranges::max(s.round.costs().core_shares())) - 1; }},
    // What is known
    {"blind", [](Now s) { return 2 * flag(!s.round.costs().has_timings()); }},
    {"guessed", [](Now s) { return flag(s.round.costs().has_guess()); }},
    {"guess_error", [](Now s) { return squashed(s.round.costs().guess_error()); }},
    {"noise", [](Now s) { return bounded_log(s.round.costs().process().noise() / 0.04, 2.5); }},
    {"deviation", [](Now s) { return bounded_log(std::sqrt(s.round.uncertainty().target_variance()) / 0.5); }},
    {"model_deviation", [](Now s) { return bounded_log(std::asinh(s.round.expected_precision().value_or(HUGE_VAL)) / 0.5, 2.5); }},
    {"best_gain", [](Now s) { return (3 * std::sqrt(s.best_cost_gain)) - 1.5; }},
    {"points", [](Now s) { return squashed(static_cast<double>(s.round.visited().size())) - 1.5; }},
    {"points_in_line", [](Now s) { return (std::min(runs_in_line(s), 8.0) / 2) - 2; }},
    // The way to the target
    {"nearest", [](Now s) { return 1.5 * bounded_log((s.round.nearest() + 0.1) / 2, 2); }},
    {"summit_cost_share",
     [](Now s) { return s.summit == nullptr ? 0 : (bounded_log(share_of_left(s.round, s.summit->cost), 12) / 3) + 1; }},
    {"goal_advance", [](Now s) { return squashed(2 * (s.round.nearest() - s.round.offer(s.goal).distance)); }},
    {"goal_fit", [](Now s) { return fit_feature(s.fit_scores[s.goal]); }},
    {"goal_doubt", [](Now s) { return bounded_log(s.round.offer(s.goal).whole.doubt / 0.3); }},
    {"goal_cost_share", [](Now s) { return bounded_log(share_of_left(s.round, s.round.offer(s.goal).cost)) + 1; }},
    {"stretch_advance",
     [](Now s) { return squashed(4 * (s.round.offer(s.goal).distance - s.round.offer(s.stretch).distance)); }},
    {"stretch_fit", [](Now s) { return s.stretch == s.goal ? -1 : s.fit_scores[s.stretch] + 1; }},
    // Stopping early
    {"stops_early", [](Now s) { return 2 * flag(s.round.marks().has_value()); }},
    {"lacks_whole_course", [](Now s) { return 2 * flag(lacks_whole_course(s.round)); }},
    {"summit_shortness", [](Now s) { return s.summit == nullptr ? 0 : -bounded_log(s.summit->progress, 6) / 1.5; }},
    {"goal_shortness", [](Now s) { return -bounded_log(s.round.offer(s.goal).glimpse.share, 6) / 1.5; }},
    // The precision asked for
    {"has_precision", [](Now s) { return flag(s.round.precision_asked().has_value()); }},
    {"precision_asked", [](Now s) { return bounded_log(s.round.precision_asked().value_or(0.15) / 0.15, 2); }},
    {"shortfall", [](Now s) { return shortfall_of(s.round).value_or(0); }},
    {"precision_reached", [](Now s) { return 2 * flag(shortfall_of(s.round).value_or(1) <= 0); }},
});
// clang-format on

template <class Table>
std::vector<std::string> names_in(const Table& table) {
    std::vector<std::string> names(table.size());
    std::ranges::transform(table, names.begin(), [](const auto& feature) { return std::string(feature.name); });
    return names;
}

template <class Table, class Subject>
void evaluate(const Table& table, const Subject& subject, float* values) {
    std::ranges::transform(table, values, [&](const auto& feature) {
        const double value = feature.value(subject);
        return std::isfinite(value) ? static_cast<float>(value) : 0.0F;
    });
}

}  // namespace

const FeatureNames& feature_names() {
    static const FeatureNames names{names_in(offer_features), names_in(round_features)};
    return names;
}

const FeatureNames& first_feature_names() {
    static const FeatureNames names{
        {"merit",
         "relative_gain",
         "gain",
         "relative_model_gain",
         "model_gain",
         "allowances",
         "cost_share",
         "doubt",
         "",
         "repeats",
         "repetitions",
         "mean_height",
         "most_height",
         "at_bottom",
         "at_top",
         "towards_target",
         "mean_novelty",
         "most_novelty",
         "leap",
         "remoteness",
         "lines",
         "high_cost_share",
         "below_target",
         "cores",
         "over_cheapest"},
        {"progress",    "rounds_left", "last_round", "empty", "cost_pace", "run_pace", "runs_left",
         "budget_left", "runs_made",   "parameters", "noise", "deviation", "",         "",
         "best_gain",   "cheap_runs",  "",           "reach", "nearest",   "",         ""}};
    return names;
}

std::optional<std::string> successor_of(std::string_view name) {
    constexpr auto successors =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"relative_trend_gain", "relative_model_gain"},
                                                                      {"trend_gain", "model_gain"},
                                                                      {"trend_deviation", ""},
                                                                      {"narrowing", ""},
                                                                      {"surprise", ""},
                                                                      {"roughness", ""},
                                                                      {"jitter", ""}});
    const auto* found = std::ranges::find(successors, name, [](const auto& entry) { return entry.first; });
    return found == successors.end() ? std::nullopt : std::optional<std::string>(found->second);
}

View view_of(const Round& round, std::optional<std::size_t> also) {
    const Situation situation(round);
    View seen{.offers = situation.shortlist(),
              .round_features = Eigen::VectorXf(round_features.size()),
              .may_close = !round.visited().empty()};
    if (also && std::ranges::count(seen.offers, *also) == 0) {
        seen.offers.back() = *also;
    }
    seen.offer_features.resize(offer_features.size(), std::ssize(seen.offers));
    for (Eigen::Index column = 0; column < seen.offer_features.cols(); ++column) {
        evaluate(offer_features, Placed(situation, seen.offers[column]), seen.offer_features.col(column).data());
    }
    evaluate(round_features, situation, seen.round_features.data());
    return seen;
}

}  // namespace scalescout::agent
