#include "agent/training/rollout.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::training {
namespace {

/// More would cost the learner time, and say little more of one reward.
constexpr std::size_t most_decisions = 20;
constexpr double stray_chance = 0.1;

class Chooser final : public agent::RunByRun {
public:
    using Choose = std::function<std::optional<std::size_t>(const agent::Round&)>;

    Chooser(Choose choose, const agent::RunByRun& like) : choose_(std::move(choose)), like_(like) {}

    [[nodiscard]] std::optional<std::size_t> choose(const agent::Round& round) const override { return choose_(round); }
    [[nodiscard]] agent::Insight insight(const agent::PlanRequest& request) const override {
        return like_.insight(request);
    }

private:
    Choose choose_;
    const agent::RunByRun& like_;
};

void thin(Episode& episode, Random& random) {
    random.shuffle(episode.decisions);
    episode.decisions.resize(std::min(episode.decisions.size(), most_decisions));
}

}  // namespace

Decision draw_decision(agent::View seen, const agent::Policy& policy, Random& random) {
    Decision decision{.seen = std::move(seen)};
    const auto [scores, closing] = policy(decision.seen);
    if (decision.seen.may_close && random.uniform() < 1 / (1 + std::exp(-closing))) {
        return decision;
    }
    const Eigen::ArrayXf chances = (scores.array() - scores.maxCoeff()).exp();
    decision.choice = 0;
    for (double rest = random.uniform() * chances.sum(); decision.choice + 1 < chances.size(); ++decision.choice) {
        rest -= chances[decision.choice];
        if (rest < 0) {
            break;
        }
    }
    return decision;
}

std::vector<Episode> roll_out(const Task& task, const agent::Policy& policy, int plays, Random random) {
    const agent::Agent agent(policy);
    std::vector<Episode> episodes(plays);
    double usual_loss = 0;
    for (auto& episode : episodes) {
        const auto explore = [&](const agent::Round& round) {
            const auto& drawn = episode.decisions.emplace_back(draw_decision(agent::view_of(round), policy, random));
            return drawn.choice < 0 ? std::nullopt : std::optional{drawn.seen.offers[drawn.choice]};
        };
        episode.outcome = play(task, Chooser(explore, agent));
        usual_loss += episode.outcome.loss / plays;
        thin(episode, random);
    }
    double total = 0;
    for (const auto& episode : episodes) {
        total += episode.outcome.reward(usual_loss);
    }
    for (auto& episode : episodes) {
        const double reward = episode.outcome.reward(usual_loss);
        for (auto& decision : episode.decisions) {
            decision.advantage = static_cast<float>(reward - ((total - reward) / std::max(plays - 1, 1)));
        }
    }
    return episodes;
}

Episode demonstrate(const Task& task, const agent::RunByRun& teacher, Random random) {
    Episode episode;
    const auto follow = [&](const agent::Round& round) {
        const auto wanted = teacher.choose(round);
        auto& [seen, choice, advantage] = episode.decisions.emplace_back(Decision{agent::view_of(round, wanted)});
        choice = wanted ? static_cast<int>(std::ranges::find(seen.offers, *wanted) - seen.offers.begin()) : -1;
        return random.uniform() < stray_chance ? std::optional{seen.offers[random.below(seen.offers.size())]} : wanted;
    };
    episode.outcome = play(task, Chooser(follow, teacher));
    thin(episode, random);
    return episode;
}

}  // namespace scalescout::training
