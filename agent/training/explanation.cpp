#include "agent/training/explanation.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "agent/training/parallel.hpp"

namespace scalescout::training {
namespace {

/// Numbers that a person can work with, and far enough apart for a sample of studies to tell them apart.
std::vector<agent::Rule> plain_rules() {
    std::vector<agent::Rule> rules;
    for (const double scout_share : {0.05, 0.15, 0.4}) {
        for (const double leap_share : {0.5, 0.8, 1.2}) {
            rules.push_back({scout_share, leap_share});
        }
    }
    return rules;
}

struct DecisionLog {
    /// Sums over runs, by rounds left.
    std::vector<RoundHabits> habits;
    /// For each rule: how often it would have picked the same, while the policy was still climbing.
    std::vector<double> matches;
    double climbs = 0;
};

class Watched final : public agent::RunByRun {
public:
    Watched(const agent::RunByRun& strategy, const std::vector<agent::Rule>& rules, DecisionLog& decision_log)
        : strategy_(strategy), rules_(rules), log_(decision_log) {}

    [[nodiscard]] agent::Insight insight(const agent::PlanRequest& request) const override {
        return strategy_.insight(request);
    }

    [[nodiscard]] std::optional<std::size_t> choose(const agent::Round& round) const override {
        const auto choice = strategy_.choose(round);
        if (choice) {
            note_habits(round, round.offer(*choice));
            note_matches(round, *choice);
        }
        return choice;
    }

private:
    void note_matches(const agent::Round& round, std::size_t choice) const {
        if (round.costs().has_timings() && round.offer(choice).distance < round.nearest()) {
            ++log_.climbs;
            for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
                const auto& own = round.offer(agent::Distilled(rules_[rule]).next_run(round));
                log_.matches[rule] += own.candidate == round.offer(choice).candidate ? 1 : 0;
            }
        }
    }

    void note_habits(const agent::Round& round, const agent::Offer& offer) const {
        const auto& study = round.study();
        auto& habits = log_.habits[round.rounds_left()];
        habits.runs += 1;
        habits.budget_share += offer.cost / *study.budget;
        habits.stopped += offer.glimpse.share < 1 ? 1 : 0;
        habits.repeats += offer.repetitions > 0 ? 1 : 0;
        const double share = 1 / static_cast<double>(offer.steps.size());
        for (std::size_t axis = 0; axis < offer.steps.size(); ++axis) {
            habits.height += share * agent::height_of(study, axis, study.values[axis][offer.steps[axis]]);
            habits.at_smallest += offer.steps[axis] == 0 ? share : 0;
            habits.at_largest += offer.steps[axis] + 1 == std::ssize(study.values[axis]) ? share : 0;
        }
    }

    const agent::RunByRun& strategy_;
    const std::vector<agent::Rule>& rules_;
    DecisionLog& log_;
};

RoundHabits mean_habits(const std::vector<DecisionLog>& decision_logs, int rounds_left) {
    const auto total = [&](double RoundHabits::* field) {
        double sum = 0;
        for (const auto& decision_log : decision_logs) {
            sum += decision_log.habits[rounds_left].*field;
        }
        return sum;
    };
    const auto studies = static_cast<double>(decision_logs.size());
    const double runs = std::max(total(&RoundHabits::runs), 1.0);
    return {total(&RoundHabits::runs) / studies,    total(&RoundHabits::budget_share) / studies,
            total(&RoundHabits::height) / runs,     total(&RoundHabits::at_smallest) / runs,
            total(&RoundHabits::at_largest) / runs, total(&RoundHabits::repeats) / runs,
            total(&RoundHabits::stopped) / runs};
}

void fit_rule(const std::vector<DecisionLog>& decision_logs, const std::vector<agent::Rule>& rules,
              Explanation& found) {
    Eigen::ArrayXd matches = Eigen::ArrayXd::Zero(std::ssize(rules));
    double climbs = 0;
    for (const auto& decision_log : decision_logs) {
        matches += Eigen::ArrayXd::Map(decision_log.matches.data(), matches.size());
        climbs += decision_log.climbs;
    }
    Eigen::Index best = 0;
    found.agreement = matches.maxCoeff(&best) / std::max(climbs, 1.0);
    found.rule = rules[best];
}

}  // namespace

Explanation explain(const agent::Policy& policy, const Source& source, std::size_t cases, int rounds, bool with_marks,
                    std::uint64_t seed) {
    const agent::Agent agent(policy);
    const auto task = [&](std::size_t index) {
        auto drawn = draw_task(source, seed, index,
                               {.guess = 0, .precision = 0, .earlier_runs = 0, .progress = with_marks ? 1.0 : 0.0});
        drawn.rounds = rounds;
        return drawn;
    };
    const auto rules = plain_rules();
    const auto decision_logs = map_in_parallel(cases, [&](std::size_t index) {
        DecisionLog decision_log{.habits = std::vector<RoundHabits>(rounds + 1),
                                 .matches = std::vector<double>(rules.size())};
        (void)play(task(index), Watched(agent, rules, decision_log));
        return decision_log;
    });
    Explanation found{.opening = mean_habits(decision_logs, rounds)};
    for (int left = rounds - 1; left > 0; --left) {
        found.rounds.push_back(mean_habits(decision_logs, left));
    }
    fit_rule(decision_logs, rules, found);
    const auto hits_of = [&](const agent::Strategy& strategy) {
        const auto hits =
            map_in_parallel(cases, [&](std::size_t index) { return play(task(cases + index), strategy).hits; });
        return std::accumulate(hits.begin(), hits.end(), 0.0) / static_cast<double>(cases);
    };
    found.policy_hits = hits_of(agent);
    found.rule_hits = hits_of(agent::Distilled(found.rule));
    return found;
}

}  // namespace scalescout::training
