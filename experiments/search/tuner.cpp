#include "experiments/search/tuner.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

namespace scalescout::tuning {
namespace {

constexpr std::size_t population_size = 32;
/// With a model, both heuristics show it this many candidates for each trial that they will measure.
constexpr std::size_t candidates_per_trial = 12;
constexpr std::size_t generations_per_batch = 3;
constexpr int breeding_attempts = 30;
/// The model is trained again once the trials have grown by this factor.
constexpr double retraining_growth = 1.2;

void keep_cheapest(std::vector<Trial>& trials, std::size_t count) {
    std::ranges::stable_sort(trials, {}, &Trial::cost);
    trials.resize(std::min(count, trials.size()));
}

/// The configurations that are neither measured nor proposed, with removal and a random pick in constant time.
class Untried {
public:
    explicit Untried(std::size_t count) : items_(count), places_(count), left_(count) {
        std::iota(items_.begin(), items_.end(), 0);
        places_ = items_;
    }

    [[nodiscard]] bool empty() const { return left_ == 0; }
    [[nodiscard]] bool contains(std::size_t item) const { return places_[item] < left_; }
    std::size_t take(std::size_t item) { return move(item, --left_); }
    std::size_t take_any(Random& random) { return take(items_[random.below(left_)]); }
    void put_back(std::size_t item) { move(item, left_++); }

private:
    std::size_t move(std::size_t item, std::size_t place) {
        const std::size_t other = items_[place];
        std::swap(items_[places_[item]], items_[place]);
        std::swap(places_[item], places_[other]);
        return item;
    }

    std::vector<std::size_t> items_;
    std::vector<std::size_t> places_;
    std::size_t left_;
};

class Proposer {
public:
    Proposer(const Space& space, Heuristic heuristic, Random random)
        : space_(space), heuristic_(heuristic), random_(random), untried_(space.size()) {}

    std::size_t any() { return untried_.take_any(random_); }

    /// `parents` are the best trials, cheapest first. `predicted` is empty without a model.
    std::vector<Trial> propose(std::size_t count, std::vector<Trial> parents, const Eigen::VectorXd& predicted) {
        const bool has_model = predicted.size() > 0;
        const auto cost_of = [&](std::size_t index) {
            return has_model ? predicted[static_cast<Eigen::Index>(index)] : 0;
        };
        const std::size_t generations = has_model ? generations_per_batch : 1;
        const std::size_t brood = has_model ? count * candidates_per_trial / generations : count;
        std::vector<Trial> candidates;
        for (std::size_t generation = 0; generation < generations; ++generation) {
            const auto first_child = std::ssize(candidates);
            for (std::size_t born = 0; born < brood && !untried_.empty(); ++born) {
                const std::size_t child = heuristic_ == Heuristic::evolution ? breed(parents) : any();
                candidates.push_back({child, cost_of(child)});
            }
            // Children compete with their parents on the model's scale.
            for (auto& parent : parents) {
                parent.cost = cost_of(parent.configuration);
            }
            parents.insert(parents.end(), candidates.begin() + first_child, candidates.end());
            keep_cheapest(parents, population_size);
        }
        for (const auto& candidate : candidates) {
            untried_.put_back(candidate.configuration);
        }
        keep_cheapest(candidates, count);
        for (const auto& candidate : candidates) {
            untried_.take(candidate.configuration);
        }
        return candidates;
    }

private:
    /// The better of two.
    const Configuration& select(const std::vector<Trial>& parents) {
        const std::size_t first = random_.below(parents.size());
        return space_[parents[std::min(first, random_.below(parents.size()))].configuration];
    }

    void mutate(Configuration& configuration) {
        const std::size_t place = random_.below(configuration.size());
        const Knob& knob = space_.knobs()[place];
        auto& value = configuration[place];
        if (knob.numbers.empty() || random_.uniform() < 0.5) {
            value = static_cast<std::uint32_t>(random_.below(knob.values.size()));
        } else if (random_.uniform() < 0.5) {
            value -= value > 0 ? 1 : 0;
        } else {
            value += value + 1 < knob.values.size() ? 1 : 0;
        }
    }

    /// Uniform crossover and mutation. Where the parents' surroundings are used up, a random configuration.
    std::size_t breed(const std::vector<Trial>& parents) {
        for (int attempt = 0; attempt < breeding_attempts && !parents.empty(); ++attempt) {
            Configuration child = select(parents);
            const Configuration& mate = select(parents);
            for (std::size_t knob = 0; knob < child.size(); ++knob) {
                child[knob] = random_.uniform() < 0.5 ? child[knob] : mate[knob];
            }
            do {
                mutate(child);
            } while (random_.uniform() < 0.3);
            if (const auto found = space_.find(child); found && untried_.contains(*found)) {
                return untried_.take(*found);
            }
        }
        return any();
    }

    const Space& space_;
    Heuristic heuristic_;
    Random random_;
    Untried untried_;
};

}  // namespace

std::vector<Trial> tune(const Space& space, const TunerOptions& options, const CostModel& model,
                        const std::function<double(std::size_t)>& measure, Random search, Random model_seeds) {
    const std::size_t total = std::min(options.trials, space.size());
    const auto random_picks_by = [&](std::size_t trial) {
        return static_cast<std::size_t>(options.random_share * static_cast<double>(trial));
    };
    Proposer proposer(space, options.heuristic, search);
    std::vector<Trial> trials;
    std::vector<Trial> best;
    Eigen::VectorXd predicted;
    double next_training = 0;
    while (trials.size() < total) {
        const std::size_t done = trials.size();
        if (model && static_cast<double>(done) >= next_training) {
            predicted = model(trials, model_seeds.bits());
            next_training = retraining_growth * static_cast<double>(done);
        }
        const std::size_t size = std::min(options.batch, total - done);
        auto batch = proposer.propose(size - (random_picks_by(done + size) - random_picks_by(done)), best, predicted);
        while (batch.size() < size) {
            batch.push_back({proposer.any()});
        }
        for (auto& trial : batch) {
            trial.cost = measure(trial.configuration);
            trials.push_back(trial);
            if (trial.cost != failed_cost) {
                best.push_back(trial);
            }
        }
        keep_cheapest(best, population_size);
    }
    return trials;
}

}  // namespace scalescout::tuning
