#include "experiments/search/variability.hpp"

#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>

#include "experiments/statistics.hpp"
#include "modeler/numeric/parallel.hpp"

namespace scalescout::tuning {
namespace {

using TunerRuns = std::vector<std::vector<Trial>>;

/// One tuner's runs as they are, without noise, and with a fixed model too. All three use the same seeds.
struct Ablation {
    TunerRuns measured;
    TunerRuns without_noise;
    TunerRuns with_fixed_model;
};

class RunCounter {
public:
    RunCounter(const Objective& objective, const VariabilityOptions& options) : options_(options) {
        for (const auto& tuner : options.tuners) {
            const int ablations = (objective.noisy ? 1 : 0) + (tuner.guide == Guide::none ? 0 : 1);
            total_ += options.runs * (options.split ? 1 + ablations : 1);
        }
        add(0);
    }

    void add(std::size_t runs) {
        const std::scoped_lock lock(mutex_);
        done_ += runs;
        if (options_.progress) {
            options_.progress(done_, total_);
        }
    }

private:
    const VariabilityOptions& options_;
    std::mutex mutex_;
    std::size_t done_ = 0;
    std::size_t total_ = 0;
};

TunerRuns repeat_tuner(const Objective& objective, const VariabilityOptions& options, Heuristic heuristic,
                       const CostModel& model, bool noisy, RunCounter& counter) {
    TunerOptions settings = options.tuner;
    settings.heuristic = heuristic;
    TunerRuns runs(options.runs);
    const auto run_once = [&](std::size_t run) {
        const Random random = Random(options.seed).substream(run);
        const auto measure = [&](std::size_t index) {
            Random noise = random.substream(1).substream(index);
            return objective.cost_of(noisy ? objective.measure(index, noise) : objective.truth(index));
        };
        runs[run] = tune(objective.space, settings, model, measure, random.substream(0));
        counter.add(1);
    };
    if (objective.replayed) {
        analysis::for_each_index(runs.size(), run_once);
    } else {
        for (std::size_t run = 0; run < runs.size(); ++run) {
            run_once(run);
        }
    }
    return runs;
}

/// A model of all that the runs measured, which does not change with what a single run happens to see.
CostModel fixed_cost_model(const CostModel& model, const TunerRuns& runs, std::uint64_t seed) {
    std::vector<Trial> all;
    std::set<std::size_t> seen;
    for (const auto& run : runs) {
        std::ranges::copy_if(run, std::back_inserter(all),
                             [&](const Trial& trial) { return seen.insert(trial.configuration).second; });
    }
    return [costs = model(all, seed)](std::span<const Trial>, std::uint64_t) { return costs; };
}

Ablation ablate(const Objective& objective, const VariabilityOptions& options, const Tuner& tuner,
                RunCounter& counter) {
    CostModel model;
    if (tuner.guide != Guide::none) {
        model = boosted_cost_model(objective.space.features(),
                                   tuner.guide == Guide::pretrained ? options.prior : Eigen::VectorXd{});
    }
    const auto repeat = [&](const CostModel& guide, bool noisy) {
        return repeat_tuner(objective, options, tuner.heuristic, guide, noisy, counter);
    };
    Ablation runs{.measured = repeat(model, objective.noisy)};
    if (options.split) {
        runs.without_noise = objective.noisy ? repeat(model, false) : runs.measured;
        runs.with_fixed_model =
            model ? repeat(fixed_cost_model(model, runs.without_noise, options.seed), false) : runs.without_noise;
    }
    return runs;
}

/// Judges what tuners chose by its true cost, and remembers the best and the worst that it was shown.
class Referee {
public:
    explicit Referee(const Objective& objective) : objective_(objective) {}

    double look_at(std::size_t configuration) {
        const double cost = objective_.cost_of(objective_.truth(configuration));
        if (cost != failed_cost) {
            best_ = cost < best_.cost ? Trial{configuration, cost} : best_;
            worst_ = std::max(worst_, cost);
        }
        return cost;
    }

    /// For each run and trial, the true cost of the configuration with the best measurement so far.
    std::vector<std::vector<double>> follow(const TunerRuns& runs) {
        std::vector<std::vector<double>> curves;
        for (const auto& run : runs) {
            double measured = failed_cost;
            double cost = failed_cost;
            curves.emplace_back();
            for (const auto& trial : run) {
                if (trial.cost < measured) {
                    measured = trial.cost;
                    cost = look_at(trial.configuration);
                }
                curves.back().push_back(cost);
            }
        }
        return curves;
    }

    [[nodiscard]] const Trial& best() const { return best_; }
    /// A run that has found nothing that works counts as having the worst configuration.
    [[nodiscard]] double excess(double cost) const { return std::min(cost, worst_) - best_.cost; }

    [[nodiscard]] double spread(const std::vector<std::vector<double>>& curves, std::size_t trials) const {
        std::vector<double> costs(curves.size());
        std::ranges::transform(curves, costs.begin(), [&](const auto& curve) { return excess(curve[trials - 1]); });
        const auto [least, most] = std::ranges::minmax(costs);
        return least == most ? 0 : experiments::deviation_of(costs);
    }

private:
    const Objective& objective_;
    Trial best_{.cost = failed_cost};
    double worst_ = -failed_cost;
};

TunerResult summarise_tuner(const std::string& name, const Ablation& runs, Referee& referee) {
    const auto measured = referee.follow(runs.measured);
    const auto without_noise = referee.follow(runs.without_noise);
    const auto with_fixed_model = referee.follow(runs.with_fixed_model);
    TunerResult result{.name = name, .curves = measured};
    for (auto& curve : result.curves) {
        std::ranges::transform(curve, curve.begin(), [&](double cost) { return std::expm1(referee.excess(cost)); });
    }
    const std::size_t total = measured.front().size();
    for (const std::size_t trials : std::set{total / 20, total / 4, total}) {
        if (trials < 10 && trials != total) {
            continue;
        }
        Checkpoint checkpoint{.trials = trials, .spread = referee.spread(measured, trials)};
        for (const auto& curve : result.curves) {
            checkpoint.gaps.push_back(curve[trials - 1]);
        }
        if (!without_noise.empty()) {
            checkpoint.split = split_variance(checkpoint.spread, referee.spread(without_noise, trials),
                                              referee.spread(with_fixed_model, trials));
        }
        result.checkpoints.push_back(std::move(checkpoint));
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

VarianceSplit split_variance(double spread, double without_noise, double with_fixed_model) {
    VarianceSplit split{.spread_without_noise = without_noise, .spread_with_fixed_model = with_fixed_model};
    if (spread > 0) {
        // A source whose removal widens the spread, as chance can have it, gets no share.
        const double quiet = std::pow(std::min(without_noise / spread, 1.0), 2);
        split.search = std::min(std::pow(with_fixed_model / spread, 2), quiet);
        split.model = quiet - split.search;
        split.noise = 1 - quiet;
    }
    return split;
}

Variability measure_variability(const Objective& objective, const VariabilityOptions& options) {
    Referee referee(objective);
    for (std::size_t index = 0; objective.replayed && index < objective.space.size(); ++index) {
        referee.look_at(index);
    }
    RunCounter counter(objective, options);
    std::vector<Ablation> ablations;
    for (const auto& tuner : options.tuners) {
        const auto& runs = ablations.emplace_back(ablate(objective, options, tuner, counter));
        // The best of a live command is known only once every run has been seen.
        for (const auto* stage : {&runs.measured, &runs.without_noise, &runs.with_fixed_model}) {
            referee.follow(*stage);
        }
    }
    if (referee.best().cost == failed_cost) {
        throw InputError("every configuration that was tried failed, so there is nothing to compare");
    }
    const std::size_t best = referee.best().configuration;
    Variability result{.best = best, .best_value = objective.truth(best)};
    for (std::size_t tuner = 0; tuner < ablations.size(); ++tuner) {
        result.tuners.push_back(summarise_tuner(options.tuners[tuner].name(), ablations[tuner], referee));
    }
    return result;
}

}  // namespace scalescout::tuning
