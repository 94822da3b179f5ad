#include "agent/play.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace scalescout::agent {
namespace {

/// A study under way: its log, and what is left of its limits.
class Playthrough {
public:
    Playthrough(const Study& study, const Measure& measure, const PlayOptions& options)
        : study_(study), measure_(measure), options_(options), visits_(study.candidates.size()) {
        played_.measured.parameters = study.parameters;
    }

    [[nodiscard]] Played& played() { return played_; }
    [[nodiscard]] bool over() const {
        return is_spent_ || played_.runs >= study_.max_runs.value_or(std::numeric_limits<int>::max());
    }

    void run(const PlannedRun& planned, int round) {
        auto& visit = visits_.at(planned.candidate);
        if (over() || (study_.max_repetitions && visit.repetitions >= *study_.max_repetitions)) {
            return;
        }
        auto [value, seconds, marks] = measure_(planned.candidate, static_cast<std::size_t>(visit.repetitions));
        const auto& [point, cores] = study_.candidates[planned.candidate];
        const double whole_cost = options_.true_costs.empty() ? cores * (seconds + study_.startup_seconds)
                                                              : options_.true_costs[planned.candidate];
        const double startup = std::min(cores * study_.startup_seconds, whole_cost);
        double share = std::min(planned.stop_after.value_or(HUGE_VAL) / seconds, 1.0);
        double cost = share < 1 ? std::lerp(startup, whole_cost, share) : whole_cost;
        ++played_.runs;
        played_.rounds = round;
        // The slack lets a plan that sums to the budget in another order fit.
        if (study_.budget && played_.spent + cost > *study_.budget * (1 + 1e-9)) {
            cost = *study_.budget - played_.spent;
            share = std::max(cost - startup, 0.0) / (whole_cost - startup);
            is_spent_ = true;
        }
        played_.spent += cost;
        marks.erase(std::ranges::upper_bound(marks, share, {}, &Mark::value), marks.end());
        const bool is_in_vain = share < 1 && (marks.empty() || !marks.back().shows_pace());
        played_.overran = is_spent_ && is_in_vain;
        if (played_.overran) {
            return;
        }

        auto& log = played_.measured;
        if (visit.repetitions++ == 0) {
            visit.point = static_cast<std::uint32_t>(log.points.size());
            log.points.push_back(point);
        }
        const auto run = static_cast<std::uint32_t>(log.runs.size());
        log.runs.push_back({.point = visit.point,
                            .status = is_in_vain ? Status::timeout : Status::ok,
                            .round = round,
                            .elapsed = share * seconds,
                            .cost = cost});
        if (is_in_vain) {
            return;
        }
        log.series.resize(1);
        if (share == 1) {
            log.series.front().samples.push_back({.point = visit.point, .value = value, .run = run});
        }
        if (!marks.empty()) {
            for (auto& mark : marks) {
                mark.value *= value;
            }
            log.series.front().courses.push_back({.point = visit.point, .run = run, .marks = std::move(marks)});
        }
    }

private:
    struct Visit {
        std::uint32_t point = 0;
        int repetitions = 0;
    };

    const Study& study_;
    const Measure& measure_;
    const PlayOptions& options_;
    std::vector<Visit> visits_;
    Played played_;
    bool is_spent_ = false;
};

bool claims_precision(const Plan& plan, const PlayOptions& options) {
    return plan.runs.empty() && plan.precision && plan.precision <= options.precision;
}

}  // namespace

std::optional<Answer> answer_from(const Measurements& measured, const std::vector<Point>& targets,
                                  const FitOptions& options) {
    const auto model = fit(measured, measured.series.front(), options);
    if (!model.error.empty()) {
        return std::nullopt;
    }
    Answer answer{.formula = model.formula};
    for (const auto& target : targets) {
        answer.predictions.push_back(model.predict(target));
    }
    return answer;
}

Played play(const Study& study, const Strategy& strategy, const Measure& measure, const PlayOptions& options) {
    Playthrough game(study, measure, options);
    Played& played = game.played();
    PlanRequest request{.study = study,
                        .measured = played.measured,
                        .seed = options.seed,
                        .precision = options.precision,
                        .fit_options = options.fit_options,
                        .true_costs = options.true_costs,
                        .forecast = false};
    for (const auto candidate : options.earlier) {
        game.run({.candidate = candidate}, 0);
    }
    for (int round = 1; round <= options.rounds && !game.over() && played.rounds == round - 1; ++round) {
        request.rounds_left = options.rounds - round + 1;
        const auto plan = strategy.plan(request);
        played.claims_precision = claims_precision(plan, options);
        for (const auto& run : plan.runs) {
            game.run(run, round);
        }
    }
    if (options.precision && played.rounds == options.rounds && !played.overran) {
        played.claims_precision = claims_precision(strategy.plan(request), options);
    }
    if (!played.measured.series.empty()) {
        played.answer = options.final_fit ? options.final_fit(played.measured, study.targets)
                                          : answer_from(played.measured, study.targets, options.fit_options);
    }
    return std::move(played);
}

}  // namespace scalescout::agent
