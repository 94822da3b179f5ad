#include "agent/training/trainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

#include "agent/strategies/greedy.hpp"
#include "agent/training/learner.hpp"
#include "agent/training/parallel.hpp"
#include "formats/files/atomic_file.hpp"

namespace scalescout::training {
namespace {

constexpr int plays_per_task = 8;
constexpr std::int64_t episodes_per_update = 192;
/// A checkpoint takes about as long as an update.
constexpr std::int64_t episodes_per_checkpoint = 16 * episodes_per_update;
constexpr std::int64_t imitation_steps_per_100_episodes = 30;
/// At the start. It falls to nothing, since the policy is used without its chances.
constexpr double entropy_bonus = 0.007;

enum Stream : std::uint8_t { for_weights, for_imitation, for_updates, for_validation };

std::string notes_of(std::uint64_t fingerprint, const Progress& progress) {
    auto text = fmt::format("{} {} {}\n", fingerprint, progress.episodes, progress.runs);
    for (const auto& [episodes, agent, greedy, margin] : progress.curve) {
        text +=
            fmt::format("{} {} {} {} {} {}\n", episodes, agent.reward, agent.hits, greedy.reward, greedy.hits, margin);
    }
    return text;
}

class Trainer {
public:
    Trainer(const Source& source, const TrainingOptions& options)
        : source_(source),
          options_(options),
          learner_(options.start.value_or(agent::Policy::random({}, stream(for_weights))), options.device) {}

    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] agent::Policy policy() const { return learner_.policy(); }

    void warm_up() {
        if (options_.teacher == nullptr) {
            return;
        }
        auto random = stream(for_imitation);
        const auto seed = random.bits();
        const auto episodes = map_in_parallel(options_.imitation_episodes, [&](std::size_t index) {
            return demonstrate(draw_task(source_, seed, index, options_.extras), *options_.teacher,
                               random.substream(index));
        });
        count_runs(episodes);
        const auto steps =
            std::max<std::int64_t>(options_.imitation_episodes * imitation_steps_per_100_episodes / 100, 100);
        learner_.imitate(episodes, static_cast<int>(steps), random);
    }

    void update() {
        auto random = stream(for_updates).substream(progress_.episodes);
        const auto seed = random.bits();
        const auto policy = learner_.policy();
        auto groups = map_in_parallel(episodes_per_update / plays_per_task, [&](std::size_t index) {
            return roll_out(draw_task(source_, seed, index, options_.extras), policy, plays_per_task,
                            random.substream(index));
        });
        std::vector<Episode> episodes;
        for (auto& group : groups) {
            std::ranges::move(group, std::back_inserter(episodes));
        }
        count_runs(episodes);
        const double done = static_cast<double>(progress_.episodes) / static_cast<double>(options_.episodes);
        learner_.improve(episodes, options_.rate * (1 - (0.95 * done)), entropy_bonus * (1 - done));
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
            point.agent.reward += outcomes[index].reward() / count;
            point.agent.hits += outcomes[index].hits / count;
            point.greedy.reward += greedy_outcomes_[index].reward() / count;
            point.greedy.hits += greedy_outcomes_[index].hits / count;
            squares += std::pow(outcomes[index].reward() - greedy_outcomes_[index].reward(), 2) / count;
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
        const auto loaded = learner_.load(bytes.str()).value_or(Learner::Loaded{});
        std::istringstream notes(loaded.notes);
        std::uint64_t saved = 0;
        if (!(notes >> saved >> progress_.episodes >> progress_.runs)) {
            throw InputError(name + ": this is no checkpoint of this version, or it is damaged. Drop --resume");
        }
        // Its studies were drawn and rewarded otherwise, so neither its fingerprint nor its curve says anything now.
        if (loaded.migrated) {
            return;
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
            const double seconds = source_(options_.seed, index).measure(0, 0).seconds;
            hash = hash.substream(std::llround(1000 * std::log(seconds)));
        }
        return hash.bits();
    }

    void count_runs(const std::vector<Episode>& episodes) {
        for (const auto& episode : episodes) {
            progress_.runs += episode.outcome.runs;
        }
    }

    /// The same studies for every seed, so that curves can be compared.
    [[nodiscard]] std::vector<Outcome> outcomes_of(const agent::Strategy& strategy) const {
        const auto seed = Random(0).substream(for_validation).bits();
        return map_in_parallel(options_.validation_cases, [&](std::size_t index) {
            return play(draw_task(source_, seed, index, options_.extras), strategy);
        });
    }

    const Source& source_;
    const TrainingOptions& options_;
    Learner learner_;
    Progress progress_;
    std::vector<Outcome> greedy_outcomes_;
};

}  // namespace

Trained train(const Source& source, const TrainingOptions& options,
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
        if (const auto done = trainer.progress().episodes;
            done < episodes_per_checkpoint || done % episodes_per_checkpoint == 0 || done >= options.episodes) {
            trainer.save();
        }
        report(trainer.progress());
    }
    return {trainer.policy(), trainer.progress()};
}

}  // namespace scalescout::training
