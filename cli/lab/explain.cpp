#include <fmt/format.h>

#include "agent/training/explanation.hpp"
#include "agent/training/sources.hpp"
#include "cli/command.hpp"
#include "report/text/json_writer.hpp"
#include "report/text/table.hpp"
#include "synth/corpus/scenario_file.hpp"

namespace scalescout::cli {
namespace {

std::string habits_text(const std::vector<training::RoundHabits>& rounds) {
    report::Table table;
    for (const char* title : {"round", "runs", "budget", "height", "at smallest", "at largest", "repeats"}) {
        table.columns.push_back({title, report::Align::right});
    }
    for (const auto& habits : rounds) {
        auto& row = table.rows.emplace_back();
        row = {std::to_string(table.rows.size() + 1), fmt::format("{:.1f}", habits.runs)};
        for (const double share :
             {habits.budget_share, habits.height, habits.at_smallest, habits.at_largest, habits.repeats}) {
            row.push_back(fmt::format("{:.0f}%", 100 * share));
        }
    }
    return table.text();
}

std::string explanation_text(const training::Explanation& found) {
    auto text = fmt::format(
        "What the policy does after the opening (height: 0% at a parameter's smallest value, 100% at its largest):\n\n"
        "{}\nThe rule that comes closest:\n\n"
        "1. Run the smallest point, and one step up from it in each parameter (two, with under six rounds).\n"
        "2. Divide the budget left by the runs left: that is the allowance.\n"
        "3. Of the runs that you can surely afford, add the one with the most points to the round:\n",
        habits_text(found.rounds));
    for (std::size_t trait = 0; trait < agent::trait_names.size(); ++trait) {
        if (found.rule.points[trait] != 0) {
            text += fmt::format("   {:+3.0f} {}\n", found.rule.points[trait], agent::trait_names[trait]);
        }
    }
    return text +
           fmt::format(
               "4. Repeat 2 and 3 until the round holds {:.1f} times its even share of the budget left, or {:.1f} "
               "times\n   its share of the runs. The last round takes all that is left.\n\n"
               "The policy's choice is among the rule's best three {:.0f}% of the time.\n"
               "Within 5% on other studies: the policy {:.1f}%, the rule {:.1f}%.\n",
               found.rule.cost_pace, found.rule.run_pace, 100 * found.agreement, 100 * found.policy_hits,
               100 * found.rule_hits);
}

std::string explanation_json(const training::Explanation& found) {
    report::JsonWriter json;
    json.begin_result({}).key("rounds").begin_array();
    for (const auto& habits : found.rounds) {
        json.begin_object().field("runs", habits.runs).field("budget_share", habits.budget_share);
        json.field("height", habits.height).field("at_smallest", habits.at_smallest);
        json.field("at_largest", habits.at_largest).field("repeats", habits.repeats).end_object();
    }
    json.end_array().key("points").begin_object();
    for (std::size_t trait = 0; trait < agent::trait_names.size(); ++trait) {
        json.field(agent::trait_names[trait], found.rule.points[trait]);
    }
    json.end_object().field("cost_pace", found.rule.cost_pace).field("run_pace", found.rule.run_pace);
    json.field("agreement", found.agreement)
        .field("policy_hits", found.policy_hits)
        .field("rule_hits", found.rule_hits);
    return json.end_object().text() + "\n";
}

int run_explain(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json"});
    const auto path = arguments.text("policy");
    const auto policy = path ? agent::read_policy(*path) : agent::shipped_policy();
    const auto scenario = arguments.text("scenario");
    const auto source = scenario ? training::cases_of(synth::load_scenario(*scenario)) : training::general_cases();
    const auto found = training::explain(policy, source, arguments.integer("cases", 1, 10'000).value_or(200),
                                         static_cast<int>(arguments.integer("rounds", 2, 100).value_or(6)),
                                         arguments.integer("seed", 0).value_or(0));
    print(format == "json" ? explanation_json(found) : explanation_text(found));
    return 0;
}

}  // namespace

Command explain_command() {
    return {.name = "explain",
            .summary = "Show what a policy does, and distil a rule from it",
            .example = "scalescout explain --policy strong.policy --scenario strong-scaling",
            .options = {{"policy", "FILE", "A policy from `scalescout train`, in place of the shipped one"},
                        {"scenario", "NAME", "A preset or a scenario file to watch it on (default: a general mix)"},
                        {"cases", "N", "Studies to watch (default 200)"},
                        {"rounds", "K", "Rounds in each study (default 6)"},
                        {"seed", "S", "Seed of the studies (default 0)"},
                        {"format", "FORMAT", "text or json"}},
            .run = run_explain};
}

}  // namespace scalescout::cli
