#include "experiments/transfer/evaluation.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "experiments/transfer/sampling.hpp"
#include "modeler/numeric/parallel.hpp"

namespace scalescout::transfer {
namespace {

/// What a target's cases share. The target's own counters appear nowhere in it.
struct Testbed {
    const std::vector<Platform>& platforms;
    std::vector<Design> single;
    /// Of every platform but the one at the same index.
    std::vector<Design> others;
    Design parameters_only;
};

struct Trial {
    std::size_t target = 0;
    std::size_t source = 0;
    std::size_t bridge = 0;
    const Split* split = nullptr;
    Random random{0};
};

struct TrialScore {
    double error = 0;
    double coverage = 0;
};

/// The columns that are the same on every platform are all that one would know of a run without a source.
Platform parameters_of(const std::vector<Platform>& platforms) {
    auto first = platforms.front();
    std::erase_if(first.features, [&](const Feature& feature) {
        return std::ranges::any_of(platforms, [&](const Platform& other) {
            const auto found = std::ranges::find(other.features, feature.name, &Feature::name);
            return found == other.features.end() || found->numbers != feature.numbers || found->texts != feature.texts;
        });
    });
    return first;
}

Testbed make_testbed(const std::vector<Platform>& platforms) {
    Testbed testbed{platforms, {}, {}, design_without_times(parameters_of(platforms))};
    std::vector<std::string> unheeded;
    for (std::size_t index = 0; index < platforms.size(); ++index) {
        auto others = platforms;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
        testbed.single.push_back(make_design({&platforms[index], 1}, unheeded));
        testbed.others.push_back(make_design(others, unheeded));
    }
    return testbed;
}

Rows draw(Rows rows, std::size_t count, Random random) {
    random.shuffle(rows);
    rows.resize(std::min(count, rows.size()));
    return rows;
}

Design rows_of(const Design& design, const Rows& rows) {
    Design part{{}, design.baseline(rows), design.features(rows, Eigen::all), {}};
    for (const auto row : rows) {
        part.keys.push_back(design.keys[row]);
        part.groups.push_back(design.groups[row]);
    }
    return part;
}

/// The source has the test runs and one half of the pool, the target samples of the other half, the bridge the pool.
Predicted predict_bridged(const Testbed& testbed, const Trial& trial, const Platform& target,
                          const PredictOptions& options) {
    auto rows = trial.split->test;
    rows.insert(rows.end(), trial.split->pool_halves[1].begin(), trial.split->pool_halves[1].end());
    const auto design = rows_of(testbed.single[trial.source], rows);
    const auto bridge = rows_of(testbed.single[trial.bridge], trial.split->pool);
    return predict(design, samples_over_bridge(design, bridge, target, options), options);
}

TrialScore run_trial(const Testbed& testbed, const Trial& trial, const Method& method, std::size_t count,
                     PredictOptions options) {
    const auto& design = method.sources == Sources::none  ? testbed.parameters_only
                         : method.sources == Sources::one ? testbed.single[trial.source]
                                                          : testbed.others[trial.target];
    const auto& split = *trial.split;
    const bool is_apart = method.approach == Approach::bridged || method.approach == Approach::unbridged;
    const auto sampled = method.approach == Approach::suggested
                             ? representatives(design.features, split.pool, {}, count)
                             : draw(is_apart ? split.pool_halves[0] : split.pool, count, trial.random);
    const auto& truth = testbed.platforms[trial.target];
    const auto target = truth.subset({sampled.begin(), sampled.end()});
    if (method.approach == Approach::scale_factor) {
        options.learners = all_learners().first(1);
    }

    Predicted predicted{design.baseline, Eigen::VectorXd::Constant(design.baseline.size(), NAN), {}};
    auto tested = split.test;
    if (method.approach == Approach::bridged) {
        predicted = predict_bridged(testbed, trial, target, options);
        tested = all_rows(std::ssize(split.test));
    } else if (method.approach != Approach::zero_shot) {
        predicted = predict(design, samples_of(design, target), options);
    }
    const Eigen::ArrayXd misses =
        predicted.log_times(tested) -
        Eigen::Map<const Eigen::VectorXd>(truth.log_times.data(), std::ssize(truth.log_times))(split.test);
    const Eigen::ArrayXd half_widths = predicted.half_widths(tested);
    return {misses.expm1().abs().mean(),
            half_widths.hasNaN() ? NAN : (misses.abs() <= half_widths).cast<double>().mean()};
}

std::vector<Trial> make_trials(std::size_t platforms, const std::vector<Split>& splits, std::uint64_t seed) {
    std::vector<Trial> trials;
    for (std::size_t target = 0; target < platforms; ++target) {
        std::vector<std::size_t> others;
        for (std::size_t step = 1; step < platforms; ++step) {
            others.push_back((target + step) % platforms);
        }
        const auto stream = Random(seed).substream(target);
        stream.substream(splits.size()).shuffle(others);
        for (std::size_t split = 0; split < splits.size(); ++split) {
            trials.push_back({target, others[split % others.size()], others[(split + 1) % others.size()],
                              &splits[split], stream.substream(split)});
        }
    }
    return trials;
}

Outcome run_method(const Testbed& testbed, const std::vector<Trial>& trials, Outcome outcome,
                   const PredictOptions& options) {
    outcome.errors.resize(trials.size());
    std::vector<double> coverages(trials.size());
    analysis::for_each_index(trials.size(), [&](std::size_t index) {
        const auto score = run_trial(testbed, trials[index], outcome.method, outcome.samples, options);
        outcome.errors[index] = score.error;
        coverages[index] = score.coverage;
    });
    outcome.coverage = experiments::mean_of(coverages);
    return outcome;
}

void compare_with_baselines(Outcome& outcome, std::span<const Outcome> peers) {
    const auto errors_of = [&](Sources sources, Approach approach) -> const std::vector<double>* {
        const auto found = std::ranges::find_if(peers, [&](const Outcome& peer) {
            return peer.method.sources == sources && peer.method.approach == approach;
        });
        return found == peers.end() ? nullptr : &found->errors;
    };
    const auto sources = std::max(outcome.method.sources, Sources::one);
    const auto& zero_shot = *errors_of(sources, Approach::zero_shot);
    const auto& scale = *errors_of(sources, Approach::scale_factor);
    const auto* alone = errors_of(Sources::none, Approach::learned);
    std::vector<double> removed;
    std::vector<double> wins;
    for (std::size_t index = 0; index < outcome.errors.size(); ++index) {
        const double error = outcome.errors[index];
        removed.push_back(zero_shot[index] > 0 ? 1 - (error / zero_shot[index]) : 0);
        wins.push_back(error < scale[index] && (alone == nullptr || error < (*alone)[index]) ? 1 : 0);
    }
    outcome.removed = 1 - (experiments::mean_of(outcome.errors) / experiments::mean_of(zero_shot));
    outcome.median_removed = experiments::quantile_of(removed, 0.5);
    outcome.wins = experiments::mean_of(wins);
}

std::vector<Method> methods_to_run(std::size_t platforms, const EvaluationOptions& options) {
    for (const auto& name : options.methods) {
        if (std::ranges::count(methods, name, &Method::name) == 0) {
            throw InputError(fmt::format("there is no method \"{}\". See: scalescout bench transfer --help", name));
        }
    }
    std::vector<Method> chosen;
    std::ranges::copy_if(methods, std::back_inserter(chosen), [&](const Method& method) {
        const bool needs_three = method.sources == Sources::all || method.approach >= Approach::bridged;
        const bool is_wanted = options.methods.empty() || method.approach <= Approach::scale_factor ||
                               std::ranges::count(options.methods, method.name) > 0;
        return is_wanted && (!needs_three || platforms >= 3);
    });
    return chosen;
}

}  // namespace

std::vector<Split> make_splits(const std::vector<std::size_t>& groups, std::size_t count, std::uint64_t seed) {
    const auto folds = deal_folds(groups, count, Random(seed));
    std::vector<Split> splits(count);
    for (std::size_t index = 0; index < count; ++index) {
        for (Eigen::Index row = 0; row < std::ssize(groups); ++row) {
            const auto offset = (folds[row] + count - index) % count;
            if (offset == 0) {
                splits[index].test.push_back(row);
            } else {
                splits[index].pool.push_back(row);
                splits[index].pool_halves[offset % 2].push_back(row);
            }
        }
        if (splits[index].test.empty()) {
            throw InputError(fmt::format("{} splits need as many groups of runs. Check --group", count));
        }
    }
    return splits;
}

Evaluation evaluate(const std::vector<Platform>& platforms, const EvaluationOptions& options) {
    if (platforms.size() < 2) {
        throw InputError("the evaluation needs the tables of two platforms or more");
    }
    Evaluation evaluation{.platforms = platforms.size(), .splits = options.splits};
    const auto chosen = methods_to_run(platforms.size(), options);
    const auto aligned = on_common_runs(platforms, evaluation.warnings);
    const auto groups = make_design(aligned, evaluation.warnings).groups;
    const auto splits = make_splits(groups, options.splits, options.predict.seed);
    const auto trials = make_trials(aligned.size(), splits, options.predict.seed);
    const auto testbed = make_testbed(aligned);
    evaluation.runs = groups.size();
    evaluation.groups = std::ranges::max(groups) + 1;
    for (const double share : options.shares) {
        const auto samples = static_cast<std::size_t>(std::ceil(share * static_cast<double>(groups.size())));
        for (const auto& method : chosen) {
            evaluation.outcomes.push_back(run_method(testbed, trials, {method, share, samples}, options.predict));
        }
        const auto peers = std::span(evaluation.outcomes).last(chosen.size());
        for (auto& outcome : peers) {
            compare_with_baselines(outcome, peers);
        }
    }
    return evaluation;
}

}  // namespace scalescout::transfer
