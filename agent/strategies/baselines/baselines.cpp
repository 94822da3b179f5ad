#include "agent/strategies/baselines/baselines.hpp"

#include <algorithm>
#include <array>

#include "agent/state/model_belief.hpp"
#include "agent/strategies/baselines/opening.hpp"
#include "agent/strategies/baselines/rules.hpp"

namespace scalescout::agent {
namespace {

struct BaselineRule {
    std::string_view name;
    void (*fill)(baselines::RoundBuilder&);
};

constexpr std::array baseline_rules{
    BaselineRule{"cpf", baselines::cheapest_first},   BaselineRule{"gpr", baselines::gaussian_process},
    BaselineRule{"hybrid", baselines::hybrid},        BaselineRule{"optimal", baselines::optimal_batch},
    BaselineRule{"random", baselines::random_points}, BaselineRule{"lhs", baselines::latin_hypercube},
    BaselineRule{"full", baselines::whole_grid},
};

class Baseline : public Strategy {
public:
    explicit Baseline(const BaselineRule& rule) : rule_(rule) {}

    [[nodiscard]] Plan plan(const PlanRequest& request) const override {
        const auto ledger = make_ledger(request.study, request.measured);
        Plan plan{.spent = ledger.spent, .warnings = ledger.warnings};
        if (const auto belief = request.precision ? ModelBelief::of(request, ledger.metric) : std::nullopt) {
            plan.precision = belief->precision();
            if (plan.precision <= request.precision) {
                plan.conclusion = "the precision asked for is reached";
                return plan;
            }
        }
        const auto& budget = request.study.budget;
        if (budget && ledger.spent >= *budget) {
            plan.conclusion = "the budget is spent";
            return plan;
        }
        const bool exhaustive = rule_.fill == baselines::whole_grid;
        baselines::RoundBuilder builder(request, ledger,
                                        exhaustive ? baselines::Pace::at_once : baselines::Pace::by_rounds);
        if (builder.knows_costs() || !budget || exhaustive) {
            rule_.fill(builder);
            plan.runs = builder.take_runs();
        } else {
            plan.runs = opening_runs(request.study, ledger, request.rounds_left);
        }
        if (plan.runs.empty()) {
            plan.conclusion = "no run that this strategy wants fits the budget and the limits";
        } else if (budget && !builder.knows_costs() && (exhaustive || request.rounds_left == 1)) {
            plan.warnings.emplace_back("no cost is known yet: start the runs in order and watch the budget");
        }
        return plan;
    }

private:
    BaselineRule rule_;
};

}  // namespace

std::vector<std::string> baseline_names() {
    std::vector<std::string> names(baseline_rules.size());
    std::ranges::transform(baseline_rules, names.begin(), &BaselineRule::name);
    return names;
}

std::unique_ptr<Strategy> make_baseline(std::string_view name) {
    const auto rule = std::ranges::find(baseline_rules, name, &BaselineRule::name);
    return rule == baseline_rules.end() ? nullptr : std::make_unique<Baseline>(*rule);
}

}  // namespace scalescout::agent
