#include "experiments/calibration/calibrate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include "base/parallel.hpp"
#include "experiments/calibration/gate_training.hpp"
#include "experiments/calibration/real_examples.hpp"
#include "experiments/calibration/synthetic_examples.hpp"

namespace scalescout::calibration {
namespace {

/// Of the examples drawn.
constexpr double synthetic_share = 0.25;

struct Backtests {
    std::size_t index = 0;
    std::string source;
    std::vector<Example> learned_from;
    std::array<std::vector<ScoredBacktest>, distances.size()> scored;
    std::size_t fold = 0;
};

std::vector<Backtests> backtests_of(std::vector<DataSet>& sets, const Options& options, const Random& random) {
    std::vector<Backtests> all(sets.size());
    analysis::for_each_index(sets.size(), [&](std::size_t index) {
        auto& measurements = sets[index].measurements;
        keep_positive(measurements);
        if (!measurements.series.empty() && !measurements.parameters.empty()) {
            all[index] = {index, sets[index].source,
                          random_backtests(measurements, options.cuts, random.substream(index))};
            std::ranges::transform(distances, all[index].scored.begin(),
                                   [&](double ratio) { return scored_backtests(measurements, ratio); });
        }
    });
    std::erase_if(all, [](const Backtests& set) { return set.learned_from.empty(); });
    return all;
}

std::vector<Example> synthetic_backtests(std::size_t files, const Random& random) {
    std::vector<std::vector<Example>> parts(files);
    analysis::for_each_index(files,
                             [&](std::size_t index) { parts[index] = synthetic_examples(random.substream(index)); });
    std::vector<Example> all;
    for (auto& part : parts) {
        std::ranges::move(part, std::back_inserter(all));
    }
    return all;
}

std::vector<TrainingSet> training_sets(const std::vector<Backtests>& real, std::span<const Example> synthetic,
                                       std::size_t left_out) {
    std::vector<TrainingSet> sets;
    for (const auto& set : real) {
        if (set.fold != left_out) {
            sets.push_back({set.learned_from});
        }
    }
    const auto total = static_cast<double>(sets.size());
    sets.push_back({synthetic, total * synthetic_share / (1 - synthetic_share), true});
    return sets;
}

modeler::Gate gate_of(const TrainedGate& trained) {
    return modeler::Gate(std::span(trained.weights).first<modeler::Gate::weight_count>());
}

LeftOut left_out_of(const ScoredBacktest& backtest, const std::vector<Point>& points, const modeler::Gate& gate) {
    LeftOut left_out{.region = backtest.shown.region};
    for (const auto& sample : backtest.shown.samples) {
        left_out.shown.push_back({points[sample.point], sample.value});
    }
    for (const auto& target : backtest.targets) {
        left_out.targets.push_back({target.at, target.measured, miss_of(target.example, gate)});
    }
    return left_out;
}

std::string learned_text(const Result& result, std::size_t sets, std::span<const float> weights) {
    constexpr std::size_t per_line = 12;
    auto text = fmt::format(
        "// Written by `scalescout calibrate`, from {} data sets of {} sources. docs/credits.md credits "
        "them.\n{{{:.3f}}},\n{{\n",
        sets, result.sources, fmt::join(result.likeness.odds, ", "));
    for (std::size_t first = 0; first < weights.size(); first += per_line) {
        text += fmt::format("{:.5g},\n",
                            fmt::join(weights.subspan(first, std::min(per_line, weights.size() - first)), ","));
    }
    return text + "}\n";
}

}  // namespace

Result calibrate(std::vector<DataSet> sets, const Options& options) {
    const Random random(options.seed);
    auto real = backtests_of(sets, options, random.substream(0));
    std::vector<std::string> sources(real.size());
    std::ranges::transform(real, sources.begin(), &Backtests::source);
    std::ranges::sort(sources);
    sources.erase(std::ranges::unique(sources).begin(), sources.end());
    if (sources.size() < 2) {
        throw InputError(
            "leaving a source out takes two or more, each with a positive series of three values. Name more files");
    }
    random.substream(1).shuffle(sources);
    const auto folds = std::min(options.folds, sources.size());
    const auto synthetic = synthetic_backtests(options.synthetic_files, random.substream(2));
    Result result{.sources = sources.size(), .synthetic_examples = synthetic.size()};
    for (auto& set : real) {
        set.fold = static_cast<std::size_t>(std::ranges::find(sources, set.source) - sources.begin()) % folds;
        result.real_examples += set.learned_from.size();
    }

    // The last gate leaves nothing out.
    std::vector<TrainedGate> gates(folds + 1);
    analysis::for_each_index(gates.size(), [&](std::size_t fold) {
        gates[fold] = train_gate(training_sets(real, synthetic, fold), options.steps, options.seed + fold);
    });
    for (std::size_t row = 0; row < distances.size(); ++row) {
        std::vector<std::vector<Miss>> misses;
        for (const auto& set : real) {
            auto& of_set = misses.emplace_back();
            for (const auto& backtest : set.scored[row]) {
                auto& left_out = result.backtests.emplace_back(
                    left_out_of(backtest, sets[set.index].measurements.points, gate_of(gates[set.fold])));
                left_out.set = set.index;
                left_out.distance = distances[row];
                std::ranges::transform(left_out.targets, std::back_inserter(of_set), &LeftOut::Target::miss);
            }
        }
        std::erase_if(misses, [](const std::vector<Miss>& of_set) { return of_set.empty(); });
        result.left_out[row] = scores_of(misses);
    }

    std::vector<const Measurements*> paired;
    for (const auto& set : options.machine ? std::span(sets) : std::span<DataSet>{}) {
        paired.push_back(&set.measurements);
    }
    result.likeness = learn_likeness(paired, options.machine.value_or(std::regex{}), random.substream(3));
    result.learned = learned_text(result, real.size(), gates.back().weights);
    return result;
}

}  // namespace scalescout::calibration
