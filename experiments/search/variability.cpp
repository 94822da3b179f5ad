#include "experiments/search/variability.hpp"

#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <ranges>
#include <set>

#include "base/parallel.hpp"
#include "experiments/statistics.hpp"

namespace scalescout::tuning {
namespace {

/// Says which run a random stream belongs to, for each source. A run as it is takes all three from itself.
using Streams = std::array<std::size_t, 3>;
using Curve = std::vector<double>;

/// The runs of one tuner. Mixtures that differ only in a stream that it lacks are one run.
struct Runs {
    unsigned present = search_bit;
    std::map<Streams, std::vector<Trial>> trials;

    /// Takes the streams of `set` from the second run of the pair, and the others from the first.
    [[nodiscard]] Streams mixture(std::size_t pair, unsigned set) const {
        const auto run_of = [&](unsigned bit) { return (2 * pair) + ((set & present & bit) != 0 ? 1 : 0); };
        return {run_of(search_bit), run_of(model_bit), run_of(noise_bit)};
    }
    [[nodiscard]] Streams plain(std::size_t run) const { return mixture(run / 2, run % 2 == 0 ? 0 : present); }
};

Runs plan_runs(const Objective& objective, const VariabilityOptions& options, const Tuner& tuner) {
    Runs runs{search_bit | (tuner.guide == Guide::none ? 0 : model_bit) | (objective.noisy ? noise_bit : 0)};
    for (std::size_t run = 0; run < options.runs; ++run) {
        runs.trials[runs.plain(run)];
        for (unsigned set = 0; options.split && set < Crossing{}.size(); ++set) {
            runs.trials[runs.mixture(run / 2, set)];
        }
    }
    return runs;
}

void make_runs(const Objective& objective, const VariabilityOptions& options, const Tuner& tuner, Runs& runs,
               const std::function<void()>& count_one) {
    TunerOptions settings = options.tuner;
    settings.heuristic = tuner.heuristic;
    CostModel model;
    if (tuner.guide != Guide::none) {
        model = options.model
                    ? options.model
                    : boosted_cost_model(objective.space.features(),
                                         tuner.guide == Guide::pretrained ? options.prior : Eigen::VectorXd{});
    }
    // A live command's noise has no seed, so runs share it by sharing their measurements.
    std::map<std::pair<std::size_t, std::size_t>, double> measured;
    const auto run_once = [&](std::size_t place) {
        auto& entry = *std::next(runs.trials.begin(), static_cast<std::ptrdiff_t>(place));
        const Streams streams = entry.first;
        const auto stream = [&](std::size_t source) { return Random(options.seed).substream(streams.at(source)); };
        const auto measure = [&](std::size_t index) {
            if (!objective.noisy) {
                return objective.cost_of(objective.truth(index));
            }
            Random noise = stream(2).substream(1).substream(index);
            if (objective.replayed) {
                return objective.cost_of(objective.measure(index, noise));
            }
            const auto [known, is_new] = measured.try_emplace({streams[2], index});
            return is_new ? known->second = objective.cost_of(objective.measure(index, noise)) : known->second;
        };
        entry.second = tune(objective.space, settings, model, measure, stream(0).substream(0).substream(0),
                            stream(1).substream(0).substream(1));
        count_one();
    };
    if (objective.replayed) {
        analysis::for_each_index(runs.trials.size(), run_once);
    } else {
        std::ranges::for_each(std::views::iota(std::size_t{0}, runs.trials.size()), run_once);
    }
}

/// Judges what tuners chose by its true cost, and remembers the best and the worst that it was shown.
class RegretScorer {
public:
    explicit RegretScorer(const Objective& objective) : objective_(objective) {}

    double look_at(std::size_t configuration) {
        const double cost = objective_.cost_of(objective_.truth(configuration));
        if (cost != failed_cost) {
            best_ = cost < best_.cost ? Trial{configuration, cost} : best_;
            worst_ = std::max(worst_, cost);
        }
        return cost;
    }

    /// For each trial, the true cost of the configuration with the best measurement so far.
    Curve follow(const std::vector<Trial>& run) {
        double measured = failed_cost;
        double cost = failed_cost;
        Curve curve;
        for (const auto& trial : run) {
            if (trial.cost < measured) {
                measured = trial.cost;
                cost = look_at(trial.configuration);
            }
            curve.push_back(cost);
        }
        return curve;
    }

    [[nodiscard]] const Trial& best() const { return best_; }
    /// A run that has found nothing that works counts as having the worst configuration.
    [[nodiscard]] double excess(double cost) const { return std::min(cost, worst_) - best_.cost; }

private:
    const Objective& objective_;
    Trial best_{.cost = failed_cost};
    double worst_ = -failed_cost;
};

TunerResult summarise_tuner(const std::string& name, const Runs& runs, const VariabilityOptions& options,
                            RegretScorer& scorer) {
    std::map<Streams, Curve> excesses;
    for (const auto& [streams, trials] : runs.trials) {
        auto& curve = excesses[streams] = scorer.follow(trials);
        std::ranges::transform(curve, curve.begin(), [&](double cost) { return scorer.excess(cost); });
    }
    TunerResult result{.name = name};
    for (std::size_t run = 0; run < options.runs; ++run) {
        auto& curve = result.curves.emplace_back(excesses[runs.plain(run)]);
        std::ranges::transform(curve, curve.begin(), [](double excess) { return std::expm1(excess); });
    }
    const std::size_t total = result.curves.front().size();
    for (const std::size_t trials : std::set{total / 20, total / 4, total}) {
        if (trials < 10 && trials != total) {
            continue;
        }
        auto& checkpoint = result.checkpoints.emplace_back(Checkpoint{.trials = trials});
        std::vector<double> costs;
        std::vector<Crossing> crossings((options.runs + 1) / 2);
        for (std::size_t run = 0; run < options.runs; ++run) {
            checkpoint.gaps.push_back(result.curves[run][trials - 1]);
            costs.push_back(excesses[runs.plain(run)][trials - 1]);
            for (unsigned set = 0; options.split && set < Crossing{}.size(); ++set) {
                crossings[run / 2].at(set) = excesses[runs.mixture(run / 2, set)][trials - 1];
            }
        }
        checkpoint.spread = std::ranges::min(costs) == std::ranges::max(costs) ? 0 : experiments::deviation_of(costs);
        if (options.split) {
            checkpoint.split = split_variance(crossings, runs.present);
        }
    }
    return result;
}

}  // namespace

double Objective::cost_of(double value) const {
    return std::isnan(value) ? failed_cost : (maximize ? -1 : 1) * std::log(value);
}

std::string Tuner::name() const {
    const std::string base = heuristic == Heuristic::random ? "random" : "evolution";
    return guide == Guide::none ? base : base + (guide == Guide::model ? "+model" : "+pretrained");
}

Variability measure_variability(const Objective& objective, const VariabilityOptions& options) {
    RegretScorer scorer(objective);
    for (std::size_t index = 0; objective.replayed && index < objective.space.size(); ++index) {
        scorer.look_at(index);
    }
    std::vector<Runs> runs;
    std::size_t total = 0;
    for (const auto& tuner : options.tuners) {
        total += runs.emplace_back(plan_runs(objective, options, tuner)).trials.size();
    }
    std::mutex counting;
    std::size_t done = 0;
    const auto count_one = [&] {
        if (const std::scoped_lock lock(counting); options.progress) {
            options.progress(++done, total);
        }
    };
    for (std::size_t tuner = 0; tuner < runs.size(); ++tuner) {
        make_runs(objective, options, options.tuners[tuner], runs[tuner], count_one);
        // The best of a live command is known only once every run has been seen.
        std::ranges::for_each(runs[tuner].trials, [&](const auto& run) { scorer.follow(run.second); });
    }
    if (scorer.best().cost == failed_cost) {
        throw InputError("every configuration that was tried failed, so there is nothing to compare");
    }
    const std::size_t best = scorer.best().configuration;
    Variability result{.best = best, .best_value = objective.truth(best)};
    for (std::size_t tuner = 0; tuner < runs.size(); ++tuner) {
        result.tuners.push_back(summarise_tuner(options.tuners[tuner].name(), runs[tuner], options, scorer));
    }
    return result;
}

}  // namespace scalescout::tuning
