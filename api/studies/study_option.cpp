#include "api/studies/study_option.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cctype>

#include "api/input.hpp"
#include "api/planning.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/settings/kept_study.hpp"
#include "runner/folder/study_folder.hpp"
#include "runner/runs/record.hpp"

namespace scalescout::api {
namespace {

using formats::Setting;

/// A first try should not run away with the machine.
constexpr std::string_view default_budget = "2 min";

Setting text_setting(const std::string& key, const std::string& place, std::string_view text) {
    return {.kind = Setting::Kind::text, .key = key, .place = place, .raw_text = std::string(text)};
}

Setting number_setting(const std::string& key, const std::string& place, double number) {
    return {.kind = Setting::Kind::number, .key = key, .place = place, .raw_number = number};
}

/// Numbers if all are, as in "1,2,4" or "1M,2M", and otherwise text. So are versions, of which 1.10 is not 1.1.
Setting list_setting(const std::string& key, const std::string& place, std::string_view values) {
    Setting list{.kind = Setting::Kind::list, .key = key, .place = place};
    const auto items = runner::split_at(values, ',');
    const bool numbers =
        !folded(key).ends_with("version") && folded(key) != "release" &&
        std::ranges::all_of(items, [](std::string_view item) { return parse_in(item, "").has_value(); });
    for (const auto item : items) {
        list.children.push_back(numbers ? number_setting(key, place, *parse_in(item, ""))
                                        : text_setting(key, place, trim(item)));
    }
    return list;
}

std::pair<std::string, std::string_view> name_and_rest(std::string_view given, std::string_view option) {
    const auto equals = given.find('=');
    if (equals == std::string_view::npos || equals == 0) {
        throw InputError(
            fmt::format("--{} needs a name and values, as in n=1000..1e6, p=1,2,4 or mode=fast,safe, not {}", option,
                        in_quotes(given)));
    }
    return {std::string(trim(given.substr(0, equals))), given.substr(equals + 1)};
}

Setting varied(const std::string& given) {
    const auto [name, values] = name_and_rest(given, "vary");
    const auto place = "--vary " + given;
    const auto dots = values.find("..");
    const auto least = parse_in(values.substr(0, dots), "");
    if (dots == std::string_view::npos || !least) {
        return list_setting(name, place, values);
    }
    const auto most = parse_in(values.substr(dots + 2), "");
    if (!most) {
        throw InputError(fmt::format("{}: the range needs a number at its end, as in n=1000..1e6", place));
    }
    return {.key = name,
            .place = place,
            .children = {number_setting("min", place, *least), number_setting("max", place, *most)}};
}

/// In "n=1e8,p=64,128", each name starts a list.
Setting target_table(const Arguments& arguments) {
    Labels lists;
    for (const auto& item : arguments.list("target")) {
        if (item.find('=') != std::string::npos || lists.empty()) {
            const auto [name, value] = name_and_rest(item, "target");
            const auto known = std::ranges::find(lists, name, &Labels::value_type::first);
            if (known != lists.end()) {
                throw InputError(
                    fmt::format("--target names {0} twice. List its values together, as in {0}=1e7,1e8", name));
            }
            lists.emplace_back(name, value);
        } else {
            lists.back().second += "," + item;
        }
    }
    Setting table{.key = "target", .place = "--target"};
    for (const auto& [name, values] : lists) {
        table.children.push_back(list_setting(name, table.place, values));
    }
    return table;
}

/// The same command with the same parameters finds its folder again, and no other does.
std::filesystem::path folder_of_line(const Arguments& arguments) {
    std::string identity = arguments.text("before").value_or("");
    for (const auto& word : arguments.operands) {
        identity += '\0' + word;
    }
    for (const auto& given : arguments.texts("vary")) {
        identity += '\0' + name_and_rest(given, "vary").first;
    }
    if (const auto profiler = arguments.text("profile")) {
        identity += '\0' + *profiler;
    }
    if (const auto metric = arguments.text("metric")) {
        identity += '\0' + ("metric " + *metric);
    }
    // Not the template itself, so that a corrected one goes on from the runs that are paid for.
    if (arguments.has("progress")) {
        identity += '\0' + std::string("progress");
    }
    auto program = std::filesystem::path(arguments.operands.front()).filename().string();
    std::erase_if(program, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; });
    return fmt::format("{}-{:06x}.runs", program.empty() ? "study" : program.substr(0, 40),
                       digest(identity) & 0xFFFFFFU);
}

/// Has no entries if the line says nothing of it.
Setting measure_table(const Arguments& arguments) {
    Setting table{.key = "measure", .place = arguments.has("extract") ? "--extract" : "--profile"};
    if (const auto profiler = arguments.text("profile")) {
        table.children.push_back(text_setting("profile", "--profile", *profiler));
    }
    if (!arguments.has("extract")) {
        return table;
    }
    const auto templates = arguments.texts("extract");
    Setting output{.kind = Setting::Kind::list, .key = "output", .place = table.place};
    for (const auto& text : templates) {
        output.children.push_back(
            {.key = output.key, .place = table.place, .children = {text_setting("extract", table.place, text)}});
    }
    // What the program prints comes on top of the usual metrics, and takes the place of one of the same name.
    Setting process{.kind = Setting::Kind::list, .key = "process", .place = table.place};
    for (const std::string metric : {"time", "memory", "total_memory", "cpu_time"}) {
        if (std::ranges::none_of(templates,
                                 [&](const auto& text) { return text.find("{" + metric + "}") != text.npos; })) {
            process.children.push_back(text_setting(process.key, table.place, metric));
        }
    }
    table.children.insert(table.children.end(), {process, output});
    return table;
}

Setting progress_table(const Arguments& arguments) {
    Setting table{.key = "progress", .place = "--progress"};
    if (arguments.has("progress")) {
        auto& list =
            table.children.emplace_back(Setting{.kind = Setting::Kind::list, .key = "extract", .place = table.place});
        for (const auto& text : arguments.texts("progress")) {
            list.children.push_back(text_setting(list.key, list.place, text));
        }
    }
    for (const auto& [key, option] : Labels{{"total", "progress-total"}, {"from", "progress-from"}}) {
        if (const auto text = arguments.text(option)) {
            table.children.push_back(text_setting(key, "--" + option, *text));
        }
    }
    if (!table.children.empty() && !arguments.has("progress")) {
        table.children.front().fail("this goes with a template, as in --progress 'step {done}'");
    }
    return table;
}

Setting study_of_line(const Arguments& arguments, const std::filesystem::path& folder) {
    Setting parameters{.key = "parameters", .place = "--vary"};
    for (const auto& given : arguments.texts("vary")) {
        parameters.children.push_back(varied(given));
    }
    Setting budget{.key = "budget", .place = "--budget"};
    budget.children.push_back(
        text_setting("total", "--budget", arguments.text("budget").value_or(std::string(default_budget))));
    for (const std::string key : {"cores", "expected"}) {
        if (const auto rule = arguments.text(key)) {
            budget.children.push_back(text_setting(key, "--" + key, *rule));
        }
    }
    Setting run{.key = "run", .place = "the command"};
    auto& command =
        run.children.emplace_back(Setting{.kind = Setting::Kind::list, .key = "command", .place = run.place});
    for (const auto& word : arguments.operands) {
        command.children.push_back(text_setting("command", run.place, word));
    }
    if (const auto before = arguments.text("before")) {
        run.children.push_back(text_setting("before", "--before", *before));
    }
    // As in a shell, the command's relative paths start where it was typed.
    const auto here = std::filesystem::current_path();
    const bool close_by = (std::filesystem::weakly_canonical(here / folder) / "").parent_path().parent_path() == here;
    run.children.push_back(text_setting("directory", run.place, close_by ? ".." : here.string()));
    run.children.push_back(text_setting("folder", run.place, "."));

    Setting document{.place = "the command line", .children = {parameters, budget, run}};
    if (arguments.has("target")) {
        document.children.insert(document.children.begin() + 1, target_table(arguments));
    }
    if (const auto metric = arguments.text("metric")) {
        document.children.push_back(text_setting("metric", "--metric", *metric));
    }
    for (const auto& table : {measure_table(arguments), progress_table(arguments)}) {
        if (!table.children.empty()) {
            document.children.push_back(table);
        }
    }
    return document;
}

/// A parameter that the command never sees is a slip, and its runs would all be the same.
void refuse_unused(const Arguments& arguments) {
    auto words = arguments.operands;
    words.push_back(arguments.text("before").value_or(""));
    for (const auto& given : arguments.texts("vary")) {
        const auto name = name_and_rest(given, "vary").first;
        if (std::ranges::none_of(words, [&](const std::string& word) {
                return word.find("{" + name + "}") != std::string::npos ||
                       word.find("{" + name + ":raw}") != std::string::npos;
            })) {
            throw InputError(
                fmt::format("--vary {0}: the command does not use it. Write {{{0}}} where its value belongs, as in: -- "
                            "./app {{{0}}}",
                            name));
        }
    }
}

}  // namespace

Option folder_option() {
    return {"folder", "FOLDER", "Where the runs and the log are kept (default: NAME.runs beside NAME.toml)"};
}

Option keep_runs_option() {
    return {"keep-runs", "", "Go on with the runs so far, although the program or its inputs have changed"};
}

runner::EarlierRuns earlier_runs_policy(const Arguments& arguments) {
    using enum runner::EarlierRuns;
    // Who types the line again wants the answer for the program as it is now, and its budget is in plain sight.
    return arguments.has("restart")     ? set_aside
           : arguments.has("keep-runs") ? keep
           : arguments.has("vary")      ? set_aside_if_changed
                                        : refuse_if_changed;
}

std::vector<Option> study_line_options() {
    return {
        {"vary", "NAME=VALUES", "A parameter and its values, as in n=1000..1e6, p=1,2,4 or solver=cg,gmres", true},
        {"target", "POINT", "Where to predict (default: the range, and a little beyond)", true},
        {"budget", "TIME", fmt::format("What the runs may cost in all (default: {})", default_budget)},
        {"cores", "EXPRESSION", "The cores that a run is charged for (default: 1)"},
        {"expected", "EXPRESSION", "A rough guess of a run's seconds"},
        {"before", "COMMAND", "A command to run before each run, such as one that makes its input. It is not timed"},
        {"metric", "NAME", "What to plan for, such as memory or a field of --extract (default: time)"},
        {"extract", "TEMPLATE", "Also measure what the program prints, as in 'used {energy} J'", true},
        {"progress", "TEMPLATE",
         "Stop large runs early, given progress lines such as 'step {done} of {total}' or '{percent}%'", true},
        {"progress-total", "EXPR", "The value of {done} at which a run is complete, if no line gives {total}"},
        {"progress-from", "FILE", "Read the progress lines from this file, not from the program's output"},
        {"profile", "TOOL", "Profile the runs with perf, python or callgrind, and name the culprits"}};
}

std::filesystem::path study_file(const Arguments& arguments) {
    const std::filesystem::path named = arguments.operands.front();
    return std::filesystem::is_directory(named) ? formats::kept_study_file(named) : named;
}

PlanOptions read_plan_options(const Arguments& arguments) {
    PlanOptions options{.precision = arguments.share("precision"), .policy = arguments.text("policy").value_or("")};
    options.strategy =
        arguments.text("strategy").value_or(arguments.has("policy") ? "agent" : strategy_names().front());
    options.rounds_left = static_cast<int>(arguments.integer("rounds-left", 1, 1000).value_or(options.rounds_left));
    options.seed = arguments.integer("seed", 0).value_or(0);
    return options;
}

FitOptions study_fit_options(const Arguments& arguments, const Study& study) {
    Input input({{.parameters = study.parameters}}, arguments, study.assumptions);
    std::ranges::for_each(input.warnings, arguments.observer.warn);
    return input.fit_options();
}

GivenStudy given_study(const Arguments& arguments) {
    const auto named = arguments.text("folder");
    if (arguments.has("vary")) {
        refuse_unused(arguments);
        const auto folder = named ? std::filesystem::path(*named) : folder_of_line(arguments);
        const auto line = study_of_line(arguments, folder);
        return {runner::Recipe(formats::study_to_keep(folder, line), folder), folder, line};
    }
    const auto options = study_line_options();
    const auto stray = std::ranges::find_if(options, [&](const Option& option) { return arguments.has(option.name); });
    if (stray != options.end() || arguments.operands.size() > 1) {
        throw InputError(
            fmt::format("{} goes with --vary, as in: scalescout run --vary n=1000..1e6 -- ./app {{n}}. Otherwise name "
                        "one study file, which says all this",
                        stray != options.end() ? "--" + stray->name : "a command"));
    }
    const auto file = study_file(arguments);
    runner::Recipe recipe(file);
    const auto own = recipe.folder();
    const auto folder = named ? std::filesystem::path(*named)
                        : own ? (file.parent_path() / *own).lexically_normal()
                              : runner::default_folder(file);
    return {std::move(recipe), folder};
}

}  // namespace scalescout::api
