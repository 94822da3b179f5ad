#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "experiments/strategies/problem.hpp"
#include "modeler/classic/classic.hpp"

namespace scalescout::experiments::strategies {

/// The outcome of one study. What does not apply is NaN.
struct Trial {
    /// `prediction / truth - 1`; NaN without a model.
    double error = 0;
    /// As a share of the full grid's.
    double cost = 0;
    double runs = 0;
    double rounds = 0;
    /// 1 if every parameter's leading factor is the true one, else 0.
    double exponents = 0;
    /// 1 if the 90% interval holds the truth, else 0.
    double covered = 0;
    /// 1 if a run cost more than was left, else 0.
    double overran = 0;
};

struct Contestant {
    std::string name;
    /// What it is beyond its name: a command, or a policy's digest.
    std::string identity;
    /// A program of the user's needs the rule for cores as text, so a strategy is made for each problem.
    std::function<std::shared_ptr<const agent::Strategy>(const Problem&)> strategy;
    /// Only baselines may be shown true costs.
    bool baseline = false;
    bool is_program = false;
    /// The kind of machine whose model it starts from, if any.
    std::optional<synth::Kinship> prior;

    /// The full grid is played once, with no budget or limit.
    [[nodiscard]] bool is_reference() const { return name == "full"; }
};

struct Rules {
    /// Rising shares of the full grid's cost.
    std::vector<double> budgets;
    int rounds = 10;
    std::optional<int> runs_per_parameter;
    /// How often each study is played, with other noise and another seed.
    std::size_t repeats = 1;
    bool true_costs = false;
    /// Fits the final model as Extra-P would. The strategies still choose by their own belief.
    std::optional<classic::Variant> classic;
    std::uint64_t seed = 0;
};

struct Benchmark {
    Ground ground;
    /// The reference comes last.
    std::vector<Contestant> contestants;
    Rules rules;

    [[nodiscard]] std::vector<double> budgets_of(std::size_t contestant) const {
        return contestants[contestant].is_reference() ? std::vector{1.0} : rules.budgets;
    }
};

/// One contestant on one case: the unit of work and of the checkpoint.
struct Match {
    std::size_t group = 0;
    std::size_t contestant = 0;
    std::size_t index = 0;
};

/// By group, contestant and case; within a case by budget, then by repeat.
using Results = std::vector<std::vector<std::vector<std::vector<Trial>>>>;

}  // namespace scalescout::experiments::strategies
