#include "agent/variants.hpp"

#include <algorithm>
#include <cmath>

#include "study/billing.hpp"
#include "study/ledger.hpp"

namespace scalescout::agent {
namespace {

/// One variant's study and runs, in the budget's unit.
struct VariantShare {
    Study study;
    Measurements measured;
    double spent = 0;
    int runs = 0;
    Plan plan;
};

/// Raises the lowest of `used` to a common level, with `left` to give out. Returns what each gets.
std::vector<double> level_up(const std::vector<double>& used, double left) {
    auto sorted = used;
    std::ranges::sort(sorted);
    double sum = std::max(left, 0.0);
    double level = 0;
    for (std::size_t count = 0; count < sorted.size() && (count == 0 || sorted[count] < level); ++count) {
        sum += sorted[count];
        level = sum / static_cast<double>(count + 1);
    }
    std::vector<double> more(used.size());
    std::ranges::transform(used, more.begin(), [&](double own) { return std::max(level - own, 0.0); });
    return more;
}

void share_out(const std::vector<VariantShare*>& shares, std::optional<double> budget_left,
               std::optional<int> runs_left) {
    std::vector<double> spent(shares.size());
    std::ranges::transform(shares, spent.begin(), &VariantShare::spent);
    const auto more = level_up(spent, budget_left.value_or(0));
    std::vector<double> runs(shares.size());
    std::ranges::transform(shares, runs.begin(), &VariantShare::runs);
    const auto more_runs = level_up(runs, runs_left.value_or(0));
    double given = 0;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        auto& study = shares[index]->study;
        study.budget = budget_left ? std::optional{spent[index] + more[index]} : std::nullopt;
        // The running sum is rounded, so that the whole numbers add up.
        const auto whole = static_cast<int>(std::lround(given + more_runs[index]) - std::lround(given));
        study.max_runs = runs_left ? std::optional{shares[index]->runs + whole} : std::nullopt;
        given += more_runs[index];
    }
}

/// Even a blind round knows what its start-ups cost.
void drop_unaffordable_startups(VariantShare& share) {
    auto& [study, measured, spent, runs, plan] = share;
    if (!study.budget || study.startup_seconds == 0 || plan.runs.empty()) {
        return;
    }
    double left = *study.budget - spent;
    std::erase_if(plan.runs, [&](const PlannedRun& run) {
        const double cost = study.candidates[run.candidate].cores * study.startup_seconds;
        const bool fits = cost < left;
        left -= fits ? cost : 0;
        return !fits;
    });
    plan.conclusion = plan.runs.empty() ? "the start-up alone of a run costs more than the budget that is left" : "";
}

std::string variant_text(const Labels& variant) {
    std::string text;
    for (const auto& [name, value] : variant) {
        text += (text.empty() ? "" : ",") + name + "=" + value;
    }
    return text;
}

/// The variants take turns, so that a budget that runs out early leaves none without runs.
Plan merged(const Variants& variants, const std::vector<VariantShare>& shares) {
    Plan all{.precision = 0};
    std::vector<std::pair<std::size_t, PlannedRun>> turns;
    const bool agree = std::ranges::all_of(
        shares, [&](const auto& share) { return share.plan.conclusion == shares[0].plan.conclusion; });
    for (std::size_t variant = 0; variant < shares.size(); ++variant) {
        const auto& plan = shares[variant].plan;
        for (std::size_t turn = 0; turn < plan.runs.size(); ++turn) {
            auto& run = turns.emplace_back(turn, plan.runs[turn]).second;
            run.variant = variant;
            if (run.expected_cost) {
                *run.expected_cost *= variants[variant].candidates[run.candidate].cores /
                                      shares[variant].study.candidates[run.candidate].cores;
            }
        }
        all.precision = all.precision && plan.precision ? std::max(all.precision, plan.precision) : std::nullopt;
        all.conclusion = agree ? plan.conclusion
                               : all.conclusion + (variant > 0 ? "; " : "") + variant_text(variants[variant].variant) +
                                     ": " + plan.conclusion;
        std::ranges::copy_if(plan.warnings, std::back_inserter(all.warnings), [&](const std::string& warning) {
            return std::ranges::count(all.warnings, warning) == 0;
        });
    }
    std::ranges::stable_sort(turns, {}, [](const auto& turn) { return turn.first; });
    for (auto& turn : turns) {
        all.runs.push_back(std::move(turn.second));
    }
    all.conclusion = all.runs.empty() ? all.conclusion : "";
    return all;
}

}  // namespace

Plan plan_variants(const Strategy& strategy, const Variants& variants, const PlanRequest& request) {
    const auto spent = spending(variants, request.measured);
    std::vector<VariantShare> shares;
    auto runs_left = variants.front().max_runs;
    for (const auto& study : variants) {
        auto& share = shares.emplace_back(VariantShare{study, runs_of(study.variant, request.measured)});
        in_budget_units(share.study, share.measured);
        const auto ledger = make_ledger(share.study, share.measured);
        share.spent = ledger.spent;
        share.runs = ledger.runs;
        runs_left = runs_left ? std::optional{*runs_left - ledger.runs} : std::nullopt;
    }
    const auto& budget = variants.front().budget;
    const auto plan_each = [&](const std::vector<VariantShare*>& chosen) {
        share_out(chosen, budget ? std::optional{*budget - spent.billed} : std::nullopt, runs_left);
        for (auto* share : chosen) {
            share->plan = strategy.plan({.study = share->study,
                                         .measured = share->measured,
                                         .rounds_left = request.rounds_left,
                                         .seed = request.seed,
                                         .precision = request.precision,
                                         .fit_options = request.fit_options});
            drop_unaffordable_startups(*share);
        }
    };
    std::vector<VariantShare*> going(shares.size());
    std::ranges::transform(shares, going.begin(), [](VariantShare& share) { return &share; });
    plan_each(going);
    if (std::erase_if(going, [](const VariantShare* share) { return share->plan.runs.empty(); }) > 0) {
        plan_each(going);
    }

    auto plan = merged(variants, shares);
    plan.spent = spent.core_seconds;
    for (const auto& share : shares) {
        // A strategy also holds money for pending runs whose cost the log does not give.
        const double held = share.plan.spent - share.spent;
        plan.spent += share.spent > 0 && spent.billed > 0 ? held * spent.core_seconds / spent.billed : held;
    }
    return plan;
}

}  // namespace scalescout::agent
