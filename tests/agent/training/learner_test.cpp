#include "agent/training/learner.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "agent/policy/policy_file.hpp"
#include "agent/policy/shipped_policy.hpp"

namespace scalescout::training {
namespace {

agent::View random_view(Eigen::Index offers, Random& random) {
    agent::View seen{.offer_features = Eigen::MatrixXf(agent::feature_names().offer.size(), offers),
                     .round_features = Eigen::VectorXf(agent::feature_names().round.size())};
    std::generate_n(seen.offer_features.data(), seen.offer_features.size(), [&] { return random.normal(); });
    std::generate_n(seen.round_features.data(), seen.round_features.size(), [&] { return random.normal(); });
    return seen;
}

/// One choice among four offers each, rewarded by the chosen offer's third feature.
std::vector<Episode> bandit_episodes(const agent::Policy& policy, Random random) {
    std::vector<Episode> episodes(200);
    for (auto& episode : episodes) {
        auto& decision = episode.decisions.emplace_back(draw_decision(random_view(4, random), policy, random));
        decision.advantage = decision.choice < 0 ? -1 : decision.seen.offer_features(2, decision.choice);
    }
    return episodes;
}

double mean_advantage(const std::vector<Episode>& episodes) {
    double sum = 0;
    for (const auto& episode : episodes) {
        sum += episode.decisions.front().advantage;
    }
    return sum / static_cast<double>(episodes.size());
}

}  // namespace

TEST_CASE("Eigen's forward pass of the shipped policy equals libtorch's") {
    const auto& policy = agent::shipped_policy();
    const Learner learner(policy, "cpu");
    Random random(1);
    for (const Eigen::Index offers : {1, 7, 32}) {
        const auto seen = random_view(offers, random);
        const auto logits = learner.logits(seen);
        CHECK((logits.offers - policy(seen).offers).cwiseAbs().maxCoeff() < 1e-3);
        CHECK(logits.closing == doctest::Approx(policy(seen).closing).epsilon(1e-4));
    }
}

TEST_CASE("the learner finds the feature that a reward depends on") {
    Learner learner(agent::Policy::random({}, Random(0)), "cpu");
    CHECK(mean_advantage(bandit_episodes(learner.policy(), Random(99))) < -0.2);
    for (std::uint64_t update = 0; update < 20; ++update) {
        learner.improve(bandit_episodes(learner.policy(), Random(update)), 0.02, 0);
    }
    // The largest of four standard normal numbers has the mean 1.03.
    CHECK(mean_advantage(bandit_episodes(learner.policy(), Random(99))) > 0.7);
}

TEST_CASE("a learner goes on from its saved state as if it had never stopped") {
    Learner first(agent::Policy::random({}, Random(0)), "cpu");
    const auto episodes = bandit_episodes(first.policy(), Random(1));
    first.improve(episodes, 0.01, 0);
    const auto saved = first.save("notes");
    Learner second(agent::Policy::random({}, Random(7)), "cpu");
    CHECK_FALSE(second.load(saved.substr(0, saved.size() / 2)));
    CHECK(second.load(saved)->notes == "notes");
    first.improve(episodes, 0.01, 0);
    second.improve(episodes, 0.01, 0);
    CHECK(agent::policy_text(first.policy()) == agent::policy_text(second.policy()));
}

}  // namespace scalescout::training
