#include "experiments/calibration/calibrate.hpp"

#include <scalescout/error.hpp>

#include <algorithm>

#include "base/parallel.hpp"
#include "experiments/calibration/learned_text.hpp"
#include "experiments/calibration/planted_laws.hpp"
#include "experiments/calibration/real_cuts.hpp"
#include "experiments/calibration/training.hpp"
#include "modeler/data/cuts.hpp"
#include "modeler/fit_with.hpp"
#include "modeler/numeric/distributions.hpp"

namespace scalescout::calibration {
namespace {

/// Of the examples drawn.
constexpr double planted_share = 0.15;
/// Of the 90% intervals. Priors that have seen all sources do a little better than those of a fold.
constexpr double wanted_coverage = 0.87;

template <class Draw>
std::vector<ExampleGroup> drawn_examples(std::size_t count, const Draw& draw) {
    std::vector<std::vector<ExampleGroup>> parts(count);
    analysis::for_each_index(count, [&](std::size_t index) { parts[index] = examples_of(draw(index)); });
    std::vector<ExampleGroup> all;
    for (auto& part : parts) {
        std::ranges::move(part, std::back_inserter(all));
    }
    return all;
}

std::size_t count_of(std::span<const ExampleGroup> groups) {
    std::size_t count = 0;
    for (const auto& group : groups) {
        count += group.size();
    }
    return count;
}

struct LearnedSet {
    /// Index into the data sets.
    std::size_t index = 0;
    std::vector<ExampleGroup> groups;
    std::size_t fold = 0;
};

std::vector<LearnedSet> learned_sets(std::vector<DataSet>& sets, const Options& options, const Random& random) {
    std::vector<LearnedSet> learned;
    for (std::size_t index = 0; index < sets.size(); ++index) {
        auto& measurements = sets[index].measurements;
        analysis::keep_positive(measurements);
        // A file with few series is cut more often, so that each gives about as many examples.
        const auto cuts = measurements.parameters.empty() ? 0 : options.cuts * (measurements.series.size() < 4 ? 2 : 1);
        auto groups = drawn_examples(cuts, [&](std::size_t cut) {
            auto own = random.substream(index).substream(cut);
            auto backtest = random_backtest(measurements, own.substream(0));
            // A file of memory may not say so, and then it is fitted as any other.
            for (auto& series :
                 sets[index].is_memory&& own.uniform() < 0.7 ? backtest.shown.series : std::span<Series>{}) {
                series.metric = "memory";
            }
            return backtest;
        });
        if (!groups.empty()) {
            learned.push_back({index, std::move(groups)});
        }
    }
    return learned;
}

std::vector<TrainingSet> training_sets(const std::vector<LearnedSet>& real, std::span<const ExampleGroup> planted,
                                       std::size_t left_out) {
    std::vector<TrainingSet> sets;
    for (const auto& set : real) {
        if (set.fold != left_out) {
            sets.push_back({set.groups});
        }
    }
    if (!planted.empty()) {
        sets.push_back({planted, static_cast<double>(sets.size()) * planted_share / (1 - planted_share)});
    }
    return sets;
}

/// By distance and data set.
using Misses = std::array<std::vector<std::vector<Miss>>, distances.size()>;

/// The least factor, from 1 to 2, with which the intervals hold as often as they should.
double widening_for(const Misses& misses) {
    const auto is_enough = [&](double widening) {
        double surplus = 0;
        for (const auto& sets : misses) {
            surplus += sets.empty() ? 0 : (scores_of(sets, widening).coverage - wanted_coverage) * std::ssize(sets);
        }
        return surplus >= 0;
    };
    return modeler::boundary_of(is_enough, 2, 1);
}

}  // namespace

std::vector<LeftOut> predict_backtests(const Measurements& measurements, double ratio,
                                       const modeler::Calibration& calibration) {
    std::vector<LeftOut> all;
    for (const auto& [shown, questions, laws] : scored_backtests(measurements, ratio)) {
        const auto models = modeler::fit_with(calibration, shown, shown.series, {});
        for (std::size_t index = 0; index < models.size(); ++index) {
            if (!models[index].error.empty() || questions[index].empty()) {
                continue;
            }
            auto& left_out = all.emplace_back(LeftOut{.distance = ratio, .region = models[index].region});
            for (const auto& sample : shown.series[index].samples) {
                left_out.shown.push_back({shown.points[sample.point], sample.value});
            }
            for (const auto& question : questions[index]) {
                left_out.targets.push_back(
                    {question.at, question.truth, miss_of(models[index].predict(question.at), question)});
            }
        }
    }
    return all;
}

Result calibrate(std::vector<DataSet> sets, const Options& options) {
    const Random random(options.seed);
    auto real = learned_sets(sets, options, random.substream(0));
    std::vector<std::string> sources(real.size());
    std::ranges::transform(real, sources.begin(), [&](const LearnedSet& set) { return sets[set.index].source; });
    std::ranges::sort(sources);
    sources.erase(std::ranges::unique(sources).begin(), sources.end());
    if (sources.size() < 2) {
        throw InputError(
            "leaving a source out takes two or more, each with a positive series of four values. Name more files");
    }
    random.substream(1).shuffle(sources);
    const auto folds = std::min(options.folds, sources.size());
    const auto planted = drawn_examples(options.synthetic_files, [&](std::size_t index) {
        return planted_backtest(random.substream(2).substream(index));
    });
    Result result{.sources = sources.size(), .synthetic_examples = count_of(planted)};
    for (auto& set : real) {
        set.fold =
            static_cast<std::size_t>(std::ranges::find(sources, sets[set.index].source) - sources.begin()) % folds;
        result.real_examples += count_of(set.groups);
    }

    // The last calibration leaves nothing out.
    std::vector<modeler::Calibration> calibrations(folds + 1);
    analysis::for_each_index(calibrations.size(), [&](std::size_t fold) {
        calibrations[fold].priors = train_priors(training_sets(real, planted, fold), options.steps, options.seed);
    });
    Misses all_misses;
    for (std::size_t row = 0; row < distances.size(); ++row) {
        auto& misses = all_misses[row];
        for (const auto& set : real) {
            auto& of_set = misses.emplace_back();
            for (auto& left_out :
                 predict_backtests(sets[set.index].measurements, distances[row], calibrations[set.fold])) {
                left_out.set = set.index;
                std::ranges::transform(left_out.targets, std::back_inserter(of_set), &LeftOut::Target::miss);
                result.backtests.push_back(std::move(left_out));
            }
        }
        std::erase_if(misses, [](const std::vector<Miss>& of_set) { return of_set.empty(); });
    }
    const double widening = widening_for(all_misses);
    std::ranges::transform(all_misses, result.left_out.begin(),
                           [&](const auto& misses) { return scores_of(misses, widening); });
    for (auto& prior : calibrations.back().priors) {
        prior.widening = widening;
    }

    std::vector<const Measurements*> paired;
    for (const auto& set : options.machine ? std::span(sets) : std::span<DataSet>{}) {
        paired.push_back(&set.measurements);
    }
    result.likeness =
        learn_likeness(paired, options.machine.value_or(std::regex{}), calibrations.back(), random.substream(3));
    result.calibration = {calibrations.back().priors, result.likeness.odds};
    result.learned = learned_text(result.calibration, real.size(), result.sources);
    return result;
}

}  // namespace scalescout::calibration
