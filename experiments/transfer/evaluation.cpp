#include "experiments/transfer/evaluation.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "experiments/transfer/sampling.hpp"

namespace scalescout::transfer {
namespace {

/// What a target's cases share. The target's own counters appear nowhere in it.
struct Testbed {
    const std::vector<Platform>& platforms;
    std::vector<Design> single;
    /// Of every platform but the one at the same index.
    std::vector<Design> others;
    Design parameters_only;
    bool holds_applications_out = false;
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
    // The process expects ratios, not times, so the learners get all samples as those of one application.
    std::ranges::fill(first.applications, "");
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

Rows joined(Rows first, const Rows& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Design rows_of(const Design& design, const Rows& rows) {
    Design part{.baseline = design.baseline(rows),
                .features = design.features(rows, Eigen::all),
                .contrasts = design.contrasts(rows, Eigen::all),
                .application_names = design.application_names};
    for (const auto row : rows) {
        part.keys.push_back(design.keys[row]);
        part.groups.push_back(design.groups[row]);
        part.applications.push_back(design.applications[row]);
    }
    return part;
}

/// What the target has run before it meets the held-out application.
Rows other_applications(const Design& design, const Trial& trial, const Outcome& outcome) {
    const auto count = design.application_names.size();
    const auto own = trial.split->application;
    const auto single = (own + 1 + trial.random.substream(0).below(count - 1)) % count;
    auto rows = all_rows(design.baseline.size());
    std::erase_if(rows, [&](Eigen::Index row) {
        return outcome.others == Sources::one ? design.applications[row] != single : design.applications[row] == own;
    });
    return rows_at(rows, draw_evenly(rows, design.applications, outcome.samples, trial.random.substream(1)));
}

/// Over a bridge, the source has the test runs and one half of the pool, the target samples of the other half, and the
/// bridge the pool.
TrialScore run_trial(const Testbed& testbed, const Trial& trial, const Outcome& outcome, PredictOptions options) {
    const auto& [name, sources, approach] = outcome.method;
    const auto& whole = sources == Sources::none  ? testbed.parameters_only
                        : sources == Sources::one ? testbed.single[trial.source]
                                                  : testbed.others[trial.target];
    const auto& split = *trial.split;
    const auto count = testbed.holds_applications_out ? outcome.adapted : outcome.samples;
    auto sampled = approach == Approach::suggested
                       ? representatives(whole.features, split.pool, {}, count)
                       : draw(approach >= Approach::bridged ? split.pool_halves[0] : split.pool, count, trial.random);
    if (outcome.others != Sources::none) {
        sampled = joined(sampled, other_applications(whole, trial, outcome));
    }
    const auto& truth = testbed.platforms[trial.target];
    const auto target = truth.subset({sampled.begin(), sampled.end()});
    const auto design =
        rows_of(whole, joined(split.test, approach == Approach::bridged ? split.pool_halves[1] : sampled));
    // With one seed for all cases, its luck would not average out.
    options.seed = trial.random.substream(2).bits();
    if (approach == Approach::scale_factor) {
        options.learners = all_learners().first(1);
    }

    Predicted predicted{design.baseline, Eigen::VectorXd::Constant(design.baseline.size(), NAN)};
    if (approach == Approach::bridged) {
        const auto bridge = rows_of(testbed.single[trial.bridge], split.pool);
        predicted = predict(design, samples_over_bridge(design, bridge, target, options), options);
    } else if (approach != Approach::zero_shot) {
        predicted = predict(design, samples_of(design, target), options);
    }
    const auto tested = std::ssize(split.test);
    const Eigen::ArrayXd misses = predicted.log_times.head(tested) -
                                  Eigen::VectorXd::Map(truth.log_times.data(), std::ssize(truth.log_times))(split.test);
    const Eigen::ArrayXd half_widths = predicted.half_widths.head(tested);
    return {misses.expm1().abs().mean(),
            half_widths.hasNaN() ? NAN : (misses.abs() <= half_widths).cast<double>().mean()};
}

/// The splits of each application's own runs.
std::vector<Split> application_splits(const Design& design, const EvaluationOptions& options,
                                      std::vector<std::string>& warnings) {
    std::vector<Split> splits;
    for (std::size_t application = 0; application < design.application_names.size(); ++application) {
        auto rows = all_rows(design.baseline.size());
        std::erase_if(rows, [&](Eigen::Index row) { return design.applications[row] != application; });
        const auto groups = rows_of(design, rows).groups;
        const auto count = std::min(options.splits, std::set(groups.begin(), groups.end()).size());
        if (count < 2) {
            warnings.push_back(fmt::format("{} is not held out: all its runs are in one group",
                                           in_quotes(design.application_names[application])));
            continue;
        }
        for (const auto& split : make_splits(groups, count, options.predict.seed)) {
            splits.push_back({rows_at(rows, split.test), rows_at(rows, split.pool), {}, application});
        }
    }
    if (design.application_names.size() < 2 || splits.empty()) {
        throw InputError(
            "--adapt needs two applications or more, with several groups of runs. Check --application and --group");
    }
    return splits;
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
        const auto score = run_trial(testbed, trials[index], outcome, options);
        outcome.errors[index] = score.error;
        coverages[index] = score.coverage;
    });
    outcome.coverage = experiments::mean_of(coverages);
    return outcome;
}

void compare_with_zero_shot(Outcome& outcome, const std::vector<double>& zero_shot) {
    std::vector<double> removed(zero_shot.size());
    std::ranges::transform(outcome.errors, zero_shot, removed.begin(),
                           [](double error, double before) { return before > 0 ? 1 - (error / before) : 0; });
    outcome.removed = 1 - (experiments::mean_of(outcome.errors) / experiments::mean_of(zero_shot));
    outcome.median_removed = experiments::quantile_of(removed, 0.5);
}

void compare_with_baselines(Outcome& outcome, std::span<const Outcome> peers) {
    const auto errors_of = [&](Sources sources, Approach approach) -> const std::vector<double>* {
        const auto found = std::ranges::find_if(peers, [&](const Outcome& peer) {
            return peer.method.sources == sources && peer.method.approach == approach;
        });
        return found == peers.end() ? nullptr : &found->errors;
    };
    const auto sources = std::max(outcome.method.sources, Sources::one);
    compare_with_zero_shot(outcome, *errors_of(sources, Approach::zero_shot));
    const auto& scale = *errors_of(sources, Approach::scale_factor);
    const auto* alone = errors_of(Sources::none, Approach::learned);
    std::vector<double> wins;
    for (std::size_t index = 0; index < outcome.errors.size(); ++index) {
        const double error = outcome.errors[index];
        wins.push_back(error < scale[index] && (alone == nullptr || error < (*alone)[index]) ? 1 : 0);
    }
    outcome.wins = experiments::mean_of(wins);
}

/// One method, with more and more runs of the held-out application.
std::vector<Outcome> run_adaptation(const Testbed& testbed, const std::vector<Trial>& trials, Outcome setting,
                                    const EvaluationOptions& options) {
    std::vector<Outcome> outcomes;
    for (const auto count : options.adapt) {
        setting.adapted = count;
        // Zero-shot takes no run, and a scale factor needs one.
        if (setting.others == Sources::none && (setting.method.approach == Approach::zero_shot) != (count == 0)) {
            continue;
        }
        auto& outcome = outcomes.emplace_back(run_method(testbed, trials, setting, options.predict));
        const auto& before = outcomes[std::max<std::size_t>(outcomes.size(), 2) - 2];
        std::map<std::string, std::vector<double>> errors;
        std::map<std::pair<std::size_t, std::size_t>, double> rises;
        for (std::size_t index = 0; index < trials.size(); ++index) {
            const auto application = trials[index].split->application;
            errors[testbed.single.front().application_names[application]].push_back(outcome.errors[index]);
            rises[{trials[index].target, application}] += outcome.errors[index] - before.errors[index];
        }
        for (const auto& [name, own] : errors) {
            outcome.by_application[name] = experiments::mean_of(own);
        }
        const auto risen = std::ranges::count_if(rises, [](const auto& pair) { return pair.second > 0; });
        outcome.harmed = outcomes.size() > 1 ? static_cast<double>(risen) / static_cast<double>(rises.size()) : NAN;
        outcome.removed = outcome.median_removed = outcome.wins = NAN;
        if (outcomes.size() > 1 && outcomes.front().adapted == 0) {
            compare_with_zero_shot(outcome, outcomes.front().errors);
        }
    }
    return outcomes;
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
        const bool is_named = std::ranges::count(options.methods, method.name) > 0;
        const bool can_adapt = method.sources != Sources::none && method.approach < Approach::bridged;
        if (is_named && !options.adapt.empty() && !can_adapt) {
            throw InputError(fmt::format("the method {} does not go with --adapt. Drop one", method.name));
        }
        const bool is_default = options.adapt.empty() || (can_adapt && method.approach == Approach::learned);
        return (is_named || method.approach <= Approach::scale_factor || (options.methods.empty() && is_default)) &&
               (!needs_three || platforms >= 3);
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
    const auto design = make_design(aligned, evaluation.warnings);
    auto testbed = make_testbed(aligned);
    testbed.holds_applications_out = !options.adapt.empty();
    const auto splits = options.adapt.empty() ? make_splits(design.groups, options.splits, options.predict.seed)
                                              : application_splits(design, options, evaluation.warnings);
    const auto trials = make_trials(aligned.size(), splits, options.predict.seed);
    evaluation.runs = design.groups.size();
    evaluation.groups = std::ranges::max(design.groups) + 1;
    auto& outcomes = evaluation.outcomes;
    for (const double share : options.shares) {
        const auto samples = static_cast<std::size_t>(std::ceil(share * static_cast<double>(evaluation.runs)));
        if (options.adapt.empty()) {
            for (const auto& method : chosen) {
                outcomes.push_back(run_method(testbed, trials, {method, share, samples}, options.predict));
            }
            const auto peers = std::span(outcomes).last(chosen.size());
            std::ranges::for_each(peers, [&](Outcome& outcome) { compare_with_baselines(outcome, peers); });
            continue;
        }
        for (const auto& method : chosen) {
            const bool is_baseline = method.approach <= Approach::scale_factor;
            for (const auto others :
                 is_baseline ? std::vector{Sources::none} : std::vector{Sources::one, Sources::all}) {
                const Outcome setting{method, share, is_baseline ? 0 : samples, others};
                std::ranges::move(run_adaptation(testbed, trials, setting, options), std::back_inserter(outcomes));
            }
        }
        evaluation.applications = outcomes.front().by_application.size();
    }
    return evaluation;
}

}  // namespace scalescout::transfer
