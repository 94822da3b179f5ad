#include "agent/training/environment.hpp"

#include <algorithm>
#include <cmath>

#include "agent/play.hpp"
#include "study/alignment.hpp"

namespace scalescout::training {
namespace {

/// In units of reward, for the whole budget and for overrunning it.
constexpr double price_of_budget = 0.03;
constexpr double price_of_overrun = 0.15;
/// Repeat `k` of a study takes each point's repetitions from `k` times this on.
constexpr std::size_t repetitions_per_repeat = 1000;

void add_score(const Task& task, const std::optional<agent::Answer>& answer, double weight, Outcome& outcome) {
    if (!answer) {
        return;
    }
    const auto& prediction = answer->predictions.front();
    const double error = std::log(prediction.value) - task.log_truth();
    const double deviation = std::asinh((prediction.high - prediction.low) / (2 * prediction.value)) / 1.645;
    if (std::isfinite(error + deviation)) {
        outcome.reward += weight * accuracy_score(error, deviation);
        outcome.hits += std::abs(std::expm1(error)) <= 0.05 ? weight : 0;
    }
}

void measure_afresh(const Task& task, int repeat, Measurements& measured) {
    std::vector<std::size_t> repetitions(measured.points.size(), repeat * repetitions_per_repeat);
    for (auto& sample : measured.series.front().samples) {
        const auto candidate = find_candidate(task.study(), measured.points[sample.point]).value();
        sample.value = task.application.measure(candidate, repetitions[sample.point]++);
    }
}

}  // namespace

double Task::log_truth() const {
    return std::log(application.truth(study().targets.front()));
}

Task draw_task(const CaseSource& source, std::uint64_t seed, std::uint64_t index) {
    Task task{source(seed, index)};
    auto random = Random(~seed).substream(index);
    auto& study = task.application.study;
    const auto axes = static_cast<double>(study.parameters.size());
    const double average = task.application.grid_cost(1) / static_cast<double>(study.candidates.size());
    // Nobody would start a study that can hardly pay for its smallest runs.
    const double least = random.uniform(3, 6) * (axes + 1) * task.application.true_cost(0);
    study.budget = std::max(random.log_uniform(1, 30) * average, least);
    study.max_runs = static_cast<int>(std::round(axes * random.uniform(6, 25)));
    task.rounds = static_cast<int>(random.log_uniform(3, 11.5));
    return task;
}

double accuracy_score(double error, double deviation) {
    const double square = (0.8 * error * error) + (0.2 * deviation * deviation);
    return std::log((square + (0.3 * 0.3)) / (square + (0.015 * 0.015))) / 2;
}

Outcome play(const Task& task, const agent::Strategy& strategy, int repeats) {
    const auto measure = [&](std::size_t candidate, std::size_t repetition) {
        return task.application.measure(candidate, repetition);
    };
    auto played = agent::play(task.study(), strategy, measure, {.rounds = task.rounds});
    Outcome outcome{.overrun = played.overran,
                    .runs = static_cast<int>(played.measured.runs.size()),
                    .budget_used = played.spent / *task.study().budget};
    outcome.measurements = (1 + repeats) * outcome.runs;
    outcome.reward = -(price_of_budget * outcome.budget_used) - (outcome.overrun ? price_of_overrun : 0);
    const double weight = 1.0 / (1 + repeats);
    add_score(task, played.answer, weight, outcome);
    for (int repeat = 1; repeat <= repeats && outcome.runs > 0; ++repeat) {
        measure_afresh(task, repeat, played.measured);
        add_score(task, agent::answer_from(played.measured, task.study().targets), weight, outcome);
    }
    return outcome;
}

}  // namespace scalescout::training
