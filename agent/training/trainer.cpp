#include "agent/training/trainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

#include "agent/greedy.hpp"
#include "agent/training/learner.hpp"
#include "agent/training/parallel.hpp"
#include "formats/files/atomic_file.hpp"

namespace scalescout::training {
namespace {

constexpr int plays_per_task = 4;
constexpr std::int64_t episodes_per_update = 192;
constexpr int imitation_steps = 400;
constexpr int critic_steps_at_start = 60;
constexpr int critic_steps_per_update = 12;
constexpr int validation_repeats = 1;

enum Stream : std::uint8_t { for_weights, for_critic, for_imitation, for_updates, for_validation };

std::string notes_of(std::uint64_t fingerprint, const Progress& progress) {
    auto text = fmt::format("{} {} {} {}\n", fingerprint, progress.episodes, progress.runs, progress.measurements);
    for (const auto& [episodes, agent, greedy, margin] : progress.curve) {
        text +=
            fmt::format("{} {} {} {} {} {}\n", episodes, agent.reward, agent.hits, greedy.reward, greedy.hits, margin);
    }
    return text;
}

class Trainer {
public:
    Trainer(const CaseSource& source, const TrainingOptions& options)
        : source_(source),
          options_(options),
          learner_(options.start.value_or(agent::Policy::random(stream(for_weights))), first_critic(stream(for_critic)),
                   options.device) {}

    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] agent::Policy policy() const { return learner_.policy(); }

    void warm_up() {
        if (options_.imitation_episodes > 0) {
            const auto random = stream(for_imitation);
            const auto episodes = gather(nullptr, options_.imitation_episodes, random);
            learner_.imitate(episodes, imitation_steps, random);
        }
    }

    void update() {
        const auto random = stream(for_updates).substream(progress_.episodes);
        const auto policy = learner_.policy();
        auto episodes = gather(&policy, episodes_per_update, random);
        // A policy file holds no critic, so the first update teaches one before it is asked.
        if (progress_.episodes == 0) {
            learner_.appraise(episodes, critic_steps_at_start, random.substream(episodes.size()));
        }
        const auto critic = learner_.critic();
        for (auto& episode : episodes) {
            assign_advantages(critic, episode);
        }
        const double done = static_cast<double>(progress_.episodes) / static_cast<double>(options_.episodes);
        learner_.improve(episodes, options_.rate * (1 - (0.9 * done)), random);
        learner_.appraise(episodes, critic_steps_per_update, random);
        progress_.episodes += episodes_per_update;
    }

    void validate() {
        if (options_.validation_cases == 0) {
            return;
        }
        if (greedy_outcomes_.empty()) {
            greedy_outcomes_ = outcomes_of(agent::Greedy());
        }
        const auto outcomes = outcomes_of(agent::Agent(learner_.policy()));
        const auto count = static_cast<double>(outcomes.size());
        CurvePoint point{.episodes = progress_.episodes};
        double squares = 0;
        for (std::size_t index = 0; index < outcomes.size(); ++index) {
            point.agent.reward += outcomes[index].reward / count;
            point.agent.hits += outcomes[index].hits / count;
            point.greedy.reward += greedy_outcomes_[index].reward / count;
            point.greedy.hits += greedy_outcomes_[index].hits / count;
            squares += std::pow(outcomes[index].reward - greedy_outcomes_[index].reward, 2) / count;
        }
        const double variance = std::max(squares - std::pow(point.agent.reward - point.greedy.reward, 2), 0.0);
        point.margin = 1.96 * std::sqrt(variance / std::max(count - 1, 1.0));
        progress_.curve.push_back(point);
    }

    void save() const {
        if (!options_.checkpoint.empty()) {
            formats::write_file(options_.checkpoint, learner_.save(notes_of(fingerprint(), progress_)));
        }
    }

    void load() {
        const auto name = options_.checkpoint.string();
        std::ifstream file(options_.checkpoint, std::ios::binary);
        if (!file) {
            throw InputError(name + ": there is no checkpoint to resume. Drop --resume to start afresh");
        }
        std::ostringstream bytes;
        bytes << file.rdbuf();
        std::istringstream notes(learner_.load(bytes.str()).value_or(""));
        std::uint64_t saved = 0;
        if (!(notes >> saved >> progress_.episodes >> progress_.runs >> progress_.measurements)) {
            throw InputError(name + ": this is no checkpoint of this version, or it is damaged. Drop --resume");
        }
        if (saved != fingerprint()) {
            throw InputError(name +
                             ": the checkpoint is of another seed or scenario. Repeat the first command's options");
        }
        for (CurvePoint point; notes >> point.episodes >> point.agent.reward >> point.agent.hits >>
                               point.greedy.reward >> point.greedy.hits >> point.margin;) {
            progress_.curve.push_back(point);
        }
    }

private:
    [[nodiscard]] Random stream(Stream purpose) const { return Random(options_.seed).substream(purpose); }

    /// Tells apart seeds and sources, by the first few applications that they give.
    [[nodiscard]] std::uint64_t fingerprint() const {
        Random hash(options_.seed);
        for (std::uint64_t index = 0; index < 4; ++index) {
            const double seconds = source_(options_.seed, index).measure(0, 0);
            hash = hash.substream(std::llround(1000 * std::log(seconds)));
        }
        return hash.bits();
    }

    std::vector<Episode> gather(const agent::Policy* policy, std::int64_t count, Random random) {
        const auto seed = random.bits();
        auto groups = map_in_parallel((count + plays_per_task - 1) / plays_per_task, [&](std::size_t index) {
            return roll_out(draw_task(source_, seed, index), policy, plays_per_task, random.substream(index));
        });
        std::vector<Episode> episodes;
        for (auto& group : groups) {
            for (auto& episode : group) {
                progress_.runs += episode.outcome.runs;
                progress_.measurements += episode.outcome.measurements;
                episodes.push_back(std::move(episode));
            }
        }
        return episodes;
    }

    /// The same studies for every seed, so that curves can be compared.
    [[nodiscard]] std::vector<Outcome> outcomes_of(const agent::Strategy& strategy) const {
        const auto seed = Random(0).substream(for_validation).bits();
        return map_in_parallel(options_.validation_cases, [&](std::size_t index) {
            return play(draw_task(source_, seed, index), strategy, validation_repeats);
        });
    }

    const CaseSource& source_;
    const TrainingOptions& options_;
    Learner learner_;
    Progress progress_;
    std::vector<Outcome> greedy_outcomes_;
};

}  // namespace

Trained train(const CaseSource& source, const TrainingOptions& options,
              const std::function<void(const Progress&)>& report) {
    Trainer trainer(source, options);
    if (options.resume) {
        trainer.load();
    } else {
        trainer.warm_up();
        trainer.validate();
        trainer.save();
    }
    report(trainer.progress());
    const auto stage = [&] {
        return std::min(trainer.progress().episodes, options.episodes) * options.validations / options.episodes;
    };
    while (trainer.progress().episodes < options.episodes) {
        const auto before = stage();
        trainer.update();
        if (stage() > before) {
            trainer.validate();
        }
        trainer.save();
        report(trainer.progress());
    }
    return {trainer.policy(), trainer.progress()};
}

}  // namespace scalescout::training
