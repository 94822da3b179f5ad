#include "agent/play.hpp"

#include <scalescout/fit.hpp>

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
        return played_.overran || played_.runs >= study_.max_runs.value_or(std::numeric_limits<int>::max());
    }

    void run(std::size_t candidate, int round) {
        auto& visit = visits_.at(candidate);
        if (over() || (study_.max_repetitions && visit.repetitions >= *study_.max_repetitions)) {
            return;
        }
        const auto [value, seconds, marks] = measure_(candidate, static_cast<std::size_t>(visit.repetitions));
        const double cost = options_.true_costs.empty()
                                ? study_.candidates[candidate].cores * (seconds + study_.startup_seconds)
                                : options_.true_costs[candidate];
        ++played_.runs;
        played_.rounds = round;
        // The slack lets a plan that sums to the budget in another order fit.
        if (study_.budget && played_.spent + cost > *study_.budget * (1 + 1e-9)) {
            played_.spent = *study_.budget;
            played_.overran = true;
            return;
        }
        played_.spent += cost;
        auto& log = played_.measured;
        if (visit.repetitions++ == 0) {
            visit.point = static_cast<std::uint32_t>(log.points.size());
            log.points.push_back(study_.candidates[candidate].point);
        }
        log.series.resize(1);
        log.series.front().samples.push_back(
            {.point = visit.point, .value = value, .run = static_cast<std::uint32_t>(log.runs.size())});
        log.runs.push_back({.point = visit.point, .round = round, .elapsed = seconds, .cost = cost});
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
        game.run(candidate, 0);
    }
    for (int round = 1; round <= options.rounds && !game.over() && played.rounds == round - 1; ++round) {
        request.rounds_left = options.rounds - round + 1;
        const auto plan = strategy.plan(request);
        played.claims_precision = claims_precision(plan, options);
        for (const auto& run : plan.runs) {
            game.run(run.candidate, round);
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
