#pragma once

#include <array>
#include <cmath>
#include <memory>

#include "agent/catalog.hpp"
#include "experiments/strategies/problem.hpp"
#include "modeler/classic/classic.hpp"

namespace scalescout::experiments::strategies {

struct ChosenRun {
    std::uint32_t candidate = 0;
    std::uint32_t round = 0;
    /// Seconds, for a run that its plan or the budget stopped, unless it is the one that `overran`.
    std::optional<double> stopped_after;
};

/// The outcome of one study. What does not apply is NaN.
struct Trial {
    /// `prediction / truth - 1`.
    double error = NAN;
    /// As a share of the full grid's.
    double cost = 0;
    double runs = 0;
    double rounds = 0;
    /// 1 if every parameter's leading factor is the true one, else 0.
    double exponents = NAN;
    /// 1 if the 90% interval holds the truth, else 0.
    double covered = NAN;
    /// 1 if the last run cost more than was left, and gave neither a value nor marks; else 0.
    double overran = 0;
    double prediction = NAN;
    double low = NAN;
    double high = NAN;
    /// In order. What they gave follows from `Problem::machine`.
    std::vector<ChosenRun> chosen;
};

/// In the order that checkpoints have them.
inline constexpr std::array<std::pair<const char*, double Trial::*>, 10> trial_figures{
    {{"error", &Trial::error},
     {"cost", &Trial::cost},
     {"runs", &Trial::runs},
     {"rounds", &Trial::rounds},
     {"exponents", &Trial::exponents},
     {"covered", &Trial::covered},
     {"overran", &Trial::overran},
     {"prediction", &Trial::prediction},
     {"low", &Trial::low},
     {"high", &Trial::high}}};

struct Competitor {
    std::string name;
    /// What it is beyond its name: a command, or a policy's digest.
    std::string identity;
    /// Made for each match.
    std::function<std::shared_ptr<const agent::Strategy>(const Problem&)> strategy;
    /// Only baselines may be shown true costs.
    bool baseline = false;
    /// The user's code, which may be slow and need not be safe on threads.
    bool is_users = false;
    /// The full grid, which is played once, with no budget or limit.
    bool is_reference = false;
    /// The kind of machine whose model it starts from, if any.
    std::optional<synth::Kinship> prior;
};

/// `kind` is a name from the catalog. Throws InputError for an unknown one.
[[nodiscard]] Competitor built_in(const std::string& name, const std::string& kind, const std::string& policy = "");

struct Rules {
    /// Shares of the full grid's cost.
    std::vector<double> budgets;
    int rounds = 10;
    std::optional<int> runs_per_parameter;
    /// How often each study is played, with other noise and another seed.
    std::size_t repeats = 1;
    bool true_costs = false;
    /// Fits the final model as Extra-P would. The strategies still choose by their own belief.
    std::optional<classic::Variant> classic;
    std::uint64_t seed = 0;
    /// The competitor that tables set the others against.
    std::string rival = "ladder";
};

/// One competitor on one case: the unit of work and of the checkpoint.
struct Match {
    std::size_t group = 0;
    std::size_t competitor = 0;
    std::size_t index = 0;
};

/// By group, competitor and case; within a case by budget, then by repeat.
using Results = std::vector<std::vector<std::vector<std::vector<Trial>>>>;

struct Benchmark {
    Suite suite;
    std::vector<Competitor> competitors;
    Rules rules;

    /// Adds the ladder and, last, the full grid, and puts the budgets in order. Throws InputError if names clash.
    void complete();

    [[nodiscard]] std::vector<double> budgets_of(std::size_t competitor) const {
        return competitors[competitor].is_reference ? std::vector{1.0} : rules.budgets;
    }
    [[nodiscard]] bool knows_costs(const Competitor& competitor) const {
        return competitor.is_reference || (rules.true_costs && competitor.baseline);
    }
    /// Cases are numbered from 0 through all groups. Throws InputError if there is none with that number.
    [[nodiscard]] Match find_case(std::size_t number) const;
    [[nodiscard]] Results empty_results() const;
    [[nodiscard]] std::vector<Trial> play(const Match& match) const;
    /// Plays every match, or those of one case. Users' strategies stay on the calling thread.
    [[nodiscard]] Results play_all(std::optional<std::size_t> only_case = {}) const;
};

/// Those without trials, ordered by case, so that every table grows evenly and the time left can be judged early.
[[nodiscard]] std::vector<Match> matches_to_play(const Results& results);

}  // namespace scalescout::experiments::strategies
