#include "agent/training/explanation.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "agent/training/parallel.hpp"

namespace scalescout::training {
namespace {

constexpr auto trait_count = static_cast<Eigen::Index>(trait_names.size());
/// The strongest trait gets this many points, and the others whole numbers in proportion.
constexpr double most_points = 10;

/// Numbers that a person can work with, and far enough apart for a sample of studies to tell them apart.
std::vector<agent::Rule> plain_rules() {
    std::vector<agent::Rule> rules;
    for (const double scout_share : {0.0, 0.15, 0.4}) {
        for (const double leap_share : {0.6, 1.2}) {
            rules.push_back({scout_share, leap_share});
        }
    }
    return rules;
}

Traits traits_of(const agent::Round& round, const agent::Offer& run) {
    double largest = 0;
    double smallest = 0;
    double fresh = 0;
    double worn = 0;
    for (std::size_t axis = 0; axis < run.steps.size(); ++axis) {
        const auto& uses = round.uses(axis);
        const int step = run.steps[axis];
        largest += step + 1 == std::ssize(uses) ? 1 : 0;
        smallest += step == 0 ? 1 : 0;
        fresh += uses[step] == 0 ? 1 : 0;
        worn += uses[step] == std::ranges::max(uses) ? 1 : 0;
    }
    const double doublings = std::log2(run.cost / round.allowance());
    return {largest, smallest, fresh, 1.0 * run.repetitions, std::max(doublings, 0.0), std::clamp(-doublings, 0.0, 5.0),
            worn};
}

struct Pick {
    /// One column per allowed offer.
    Eigen::MatrixXf traits;
    Eigen::Index chosen = 0;
};

/// A moment at which the round could have been ended.
struct Pause {
    double cost_pace = 0;
    double run_pace = 0;
    bool ended = false;
};

struct DecisionLog {
    std::vector<Pick> picks;
    std::vector<Pause> pauses;
    /// Sums over runs, by rounds left.
    std::vector<RoundHabits> habits;
    /// For each rule: how often it would have picked the same, while the policy was still climbing.
    std::vector<double> matches;
    double climbs = 0;
};

class Watched final : public agent::RunByRun {
public:
    Watched(const agent::RunByRun& strategy, const std::vector<agent::Rule>& rules, DecisionLog& decision_log)
        : strategy_(strategy), rules_(rules), diary_(decision_log) {}

    [[nodiscard]] std::optional<std::size_t> choose(const agent::Round& round) const override {
        const auto choice = strategy_.choose(round);
        if (round.rounds_left() > 1 && round.picked().runs > 0) {
            diary_.pauses.push_back({round.cost_pace(), round.run_pace(), !choice});
        }
        if (choice) {
            note_pick(round, *choice);
            note_habits(round, round.offer(*choice));
            note_matches(round, *choice);
        }
        return choice;
    }

private:
    void note_pick(const agent::Round& round, std::size_t choice) const {
        const auto& allowed = round.allowed();
        Pick pick{Eigen::MatrixXf(trait_count, std::ssize(allowed)),
                  std::ranges::find(allowed, choice) - allowed.begin()};
        for (Eigen::Index place = 0; place < pick.traits.cols(); ++place) {
            std::ranges::copy(traits_of(round, round.offer(allowed[place])), pick.traits.col(place).data());
        }
        diary_.picks.push_back(std::move(pick));
    }

    void note_matches(const agent::Round& round, std::size_t choice) const {
        if (round.costs().has_timings() && round.offer(choice).distance < round.nearest()) {
            ++diary_.climbs;
            for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
                diary_.matches[rule] += agent::Distilled(rules_[rule]).next_run(round) == choice ? 1 : 0;
            }
        }
    }

    void note_habits(const agent::Round& round, const agent::Offer& offer) const {
        const auto& study = round.study();
        auto& habits = diary_.habits[round.rounds_left()];
        habits.runs += 1;
        habits.budget_share += offer.cost / *study.budget;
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
    DecisionLog& diary_;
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
            total(&RoundHabits::at_largest) / runs, total(&RoundHabits::repeats) / runs};
}

/// A conditional logit model of the picks, fitted by damped Newton steps.
Traits fit_points(const std::vector<DecisionLog>& decision_logs) {
    Eigen::VectorXf points = Eigen::VectorXf::Zero(trait_count);
    for (int step = 0; step < 12; ++step) {
        Eigen::VectorXf gradient = -points;
        Eigen::MatrixXf curvature = Eigen::MatrixXf::Identity(trait_count, trait_count);
        for (const auto& decision_log : decision_logs) {
            for (const auto& [traits, chosen] : decision_log.picks) {
                Eigen::VectorXf chances = traits.transpose() * points;
                chances = (chances.array() - chances.maxCoeff()).exp();
                chances /= chances.sum();
                const Eigen::VectorXf mean = traits * chances;
                const Eigen::MatrixXf spread = (traits.colwise() - mean) * chances.cwiseSqrt().asDiagonal();
                gradient += traits.col(chosen) - mean;
                curvature.noalias() += spread * spread.transpose();
            }
        }
        const Eigen::VectorXf change = curvature.llt().solve(gradient);
        points += change / std::max(2 * change.cwiseAbs().maxCoeff(), 1.0F);
    }
    const double scale = most_points / std::max(points.cwiseAbs().maxCoeff(), 1e-9F);
    Traits rounded;
    std::transform(points.data(), points.data() + trait_count, rounded.begin(),
                   [&](float value) { return std::lround(value * scale); });
    return rounded;
}

/// The two paces, in tenths, that foretell the most ends of rounds.
void fit_paces(const std::vector<DecisionLog>& decision_logs, Explanation& found) {
    auto fewest = PTRDIFF_MAX;
    for (int cost = 1; cost <= 25; ++cost) {
        for (int runs = 1; runs <= 25; ++runs) {
            std::ptrdiff_t mistakes = 0;
            for (const auto& decision_log : decision_logs) {
                mistakes += std::ranges::count_if(decision_log.pauses, [&](const Pause& pause) {
                    return pause.ended != (pause.cost_pace >= cost / 10.0 || pause.run_pace >= runs / 10.0);
                });
            }
            if (mistakes < fewest) {
                fewest = mistakes;
                found.cost_pace = cost / 10.0;
                found.run_pace = runs / 10.0;
            }
        }
    }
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

Explanation explain(const agent::Policy& policy, const Source& source, std::size_t cases, int rounds,
                    std::uint64_t seed) {
    const agent::Agent agent(policy);
    const auto task = [&](std::size_t index) {
        auto drawn = draw_task(source, seed, index, {.guess = 0, .precision = 0});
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
    Explanation found{.opening = mean_habits(decision_logs, rounds), .points = fit_points(decision_logs)};
    for (int left = rounds - 1; left > 0; --left) {
        found.rounds.push_back(mean_habits(decision_logs, left));
    }
    fit_paces(decision_logs, found);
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
