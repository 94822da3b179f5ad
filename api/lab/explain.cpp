#include <fmt/format.h>

#include "agent/policy/policy_file.hpp"
#include "agent/policy/shipped_policy.hpp"
#include "agent/training/explanation.hpp"
#include "agent/training/sources.hpp"
#include "api/lab/commands.hpp"
#include "base/json_writer.hpp"
#include "report/text/table.hpp"
#include "synth/files/scenario_file.hpp"

namespace scalescout::api {
namespace {

std::string habits_text(const std::vector<training::RoundHabits>& rounds) {
    report::Table table;
    for (const char* title :
         {"round", "runs", "budget", "height", "at smallest", "at largest", "repeats", "stopped early"}) {
        table.columns.push_back({title, report::Align::right});
    }
    for (const auto& habits : rounds) {
        auto& row = table.rows.emplace_back();
        row = {std::to_string(table.rows.size()), fmt::format("{:.1f}", habits.runs)};
        for (const double share : {habits.budget_share, habits.height, habits.at_smallest, habits.at_largest,
                                   habits.repeats, habits.stopped}) {
            row.push_back(fmt::format("{:.0f}%", 100 * share));
        }
    }
    return table.text();
}

std::string explanation_text(const training::Explanation& found, bool with_marks) {
    auto rounds = found.rounds;
    rounds.insert(rounds.begin(), found.opening);
    const auto leap =
        with_marks
            ? "4. Otherwise spend the rest on the start of the highest rung that will print three marks in that time.\n"
              "   If money is left, fill in skipped rungs from the top.\n"
            : fmt::format(
                  "4. Otherwise run the highest one that costs at most {:.0f}% of it. If none does, fill in skipped "
                  "rungs from\n   the top. Then risk the next rung, then the points beside the ladder, and then "
                  "repeat.\n",
                  100 * found.rule.leap_share);
    return fmt::format(
        "What the policy does (height: 0% at a parameter's smallest value, 100% at its largest):\n\n"
        "{}\nThe rule that comes closest:\n\n"
        "1. List the rungs of a ladder from the smallest point toward the target, and run the first.\n"
        "2. Guess each rung's cost from the runs so far, and double it for each rung that it skips.\n"
        "   With a whole run, never skip more rungs than you have climbed.\n"
        "3. If a higher rung costs at most {:.0f}% of the budget left, run the highest such rung.\n"
        "{}"
        "5. Go back to 2, one run a round. In the last round, leave out 3 and spend all that is left.\n\n"
        "On the way up, the rule picks the same point as the policy {:.0f}% of the time.\n"
        "Within 5% on other studies: the policy {:.1f}%, the rule {:.1f}%.\n",
        habits_text(rounds), 100 * found.rule.scout_share, leap, 100 * found.agreement, 100 * found.policy_hits,
        100 * found.rule_hits);
}

void write_habits(JsonWriter& json, const training::RoundHabits& habits) {
    json.begin_object().field("runs", habits.runs).field("budget_share", habits.budget_share);
    json.field("height", habits.height).field("at_smallest", habits.at_smallest);
    json.field("at_largest", habits.at_largest)
        .field("repeats", habits.repeats)
        .field("stopped", habits.stopped)
        .end_object();
}

std::string explanation_json(const training::Explanation& found) {
    JsonWriter json;
    write_habits(json.begin_result({}).key("opening"), found.opening);
    json.key("rounds").begin_array();
    for (const auto& habits : found.rounds) {
        write_habits(json, habits);
    }
    json.end_array().key("rule").begin_object().field("scout_share", found.rule.scout_share);
    json.field("leap_share", found.rule.leap_share).end_object();
    json.field("agreement", found.agreement)
        .field("policy_hits", found.policy_hits)
        .field("rule_hits", found.rule_hits);
    return json.end_object().text() + "\n";
}

Result run_explain(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json"});
    const auto path = arguments.text("policy");
    const auto policy = path ? agent::read_policy(*path) : agent::shipped_policy();
    const auto scenario = arguments.text("scenario");
    const auto source = scenario ? training::cases_of(synth::load_scenario(*scenario)) : training::general_cases();
    const auto found = training::explain(policy, source, arguments.integer("cases", 1, 10'000).value_or(200),
                                         static_cast<int>(arguments.integer("rounds", 2, 100).value_or(6)),
                                         arguments.has("marks"), arguments.integer("seed", 0).value_or(0));
    return printed(arguments,
                   format == "json" ? explanation_json(found) : explanation_text(found, arguments.has("marks")));
}

}  // namespace

Command explain_command() {
    return {.name = "explain",
            .summary = "Show how a policy picks runs, and a simple rule that imitates it",
            .example = "scalescout explain --policy strong.policy --scenario strong-scaling",
            .options = {{"policy", "FILE", "Use a policy from `scalescout train`, not the built-in one"},
                        {"scenario", "NAME", "A preset or a scenario file to watch it on (default: a general mix)"},
                        {"cases", "N", "Studies to watch (default 200)"},
                        {"rounds", "K", "Rounds in each study (default 6)"},
                        {"marks", "", "Watch it on studies whose runs may be stopped early"},
                        {"seed", "S", "Seed of the studies (default 0)"},
                        {"format", "FORMAT", "text or json"}},
            .answer = run_explain};
}

}  // namespace scalescout::api
