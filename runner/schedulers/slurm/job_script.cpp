#include "runner/schedulers/slurm/job_script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "runner/recipe/setting_text.hpp"
#include "runner/runs/execute.hpp"
#include "runner/runs/record.hpp"
#include "runner/system/command_line.hpp"
#include "runner/system/variables.hpp"

namespace scalescout::runner {
namespace {

/// {execute} is the one value that is meant as shell syntax, so it goes in after the others have been checked.
constexpr std::string_view execute_mark = "%execute%";

/// Whether the options say how many tasks there are, without the study's `cores`.
bool names_the_tasks(const Directives& options) {
    return options.has("ntasks") || options.has("ntasks-per-gpu") ||
           (options.has("nodes") && options.has("ntasks-per-node"));
}

/// The parameter that has these values at these points.
std::optional<std::size_t> parameter_equal_to(const std::vector<double>& values,
                                              const std::vector<VariantPoint>& points) {
    for (std::size_t axis = 0; axis < points.front().point.size(); ++axis) {
        if (std::ranges::equal(values, points, {}, {}, [&](const VariantPoint& at) { return at.point[axis]; })) {
            return axis;
        }
    }
    return std::nullopt;
}

bool counts_threads(const Recipe& recipe, const VariantPoint& at, std::size_t axis) {
    const auto is_of_threads = [](const std::string& name) {
        return lowercase(name).find("thread") != std::string::npos;
    };
    return is_of_threads(recipe.study().parameters[axis]) ||
           std::ranges::any_of(recipe.order(at, RunFolder({})).environment, [&](const auto& variable) {
               return is_of_threads(variable.first) && variable.second == exact_number(at.point[axis]);
           });
}

}  // namespace

JobScript::JobScript(const Recipe& recipe) : recipe_(recipe) {
    const auto* table = recipe.scheduler_table();
    if (table == nullptr || table->key != "slurm") {
        return;
    }
    table->allow_only(
        {"partition", "account", "qos", "nodes", "tasks", "cpus_per_task", "memory", "options", "template", "poll"});
    table_ = *table;
    for (const auto& entry : table->entries()) {
        if (entry.key == "nodes" || entry.key == "tasks" || entry.key == "cpus_per_task") {
            counts_.push_back({entry, entry.expression(recipe.values().names())});
        } else if (entry.key == "poll") {
            poll_seconds_ = entry.seconds();
            if (poll_seconds_ < 1) {
                entry.fail("Slurm is not asked more than once a second. Set poll to 1 or more");
            }
        } else if (entry.key == "template") {
            template_ = read_template(entry, recipe.home());
            if (!template_.starts_with("#!") ||
                template_.find("{execute}", end_of_directives(template_)) == std::string::npos) {
                entry.fail(
                    "a job template needs a first line such as #!/bin/bash, and a line {execute} where the run "
                    "belongs. Add what is missing");
            }
        }
    }
}

std::vector<std::string> JobScript::options(const VariantPoint& at, const Labels& values) const {
    std::vector<std::string> options;
    for (const auto& entry : table_.entries()) {
        if (entry.key == "partition" || entry.key == "account" || entry.key == "qos" || entry.key == "memory") {
            options.push_back(fmt::format("--{}={}", entry.key == "memory" ? "mem" : entry.key, filled(entry, values)));
        }
    }
    const auto numbers = recipe_.values().numbers(at);
    for (const auto& [source, rule] : counts_) {
        const double count = rule(numbers);
        if (!(count >= 1 && count < 1e9) || count != std::floor(count)) {
            source.fail(fmt::format("\"{}\" is {} at {}. It must be a whole number above 0; ceil() rounds up",
                                    source.key, count, recipe_.values().describe(at)));
        }
        const auto* name = source.key == "nodes" ? "nodes" : source.key == "tasks" ? "ntasks" : "cpus-per-task";
        options.push_back(fmt::format("--{}={:.0f}", name, count));
    }
    for (const auto& item : items_of(table_, "options")) {
        if (!item.text().starts_with("--") || item.text().find(' ') < item.text().find('=')) {
            item.fail(R"(write each option in its long form, as in options = ["--exclusive", "--gres=gpu:1"])");
        }
        options.push_back(filled(item, values));
    }
    return options;
}

std::string JobScript::draft(const VariantPoint& at, const RunFolder& folder) const {
    auto values = recipe_.names(at, folder);
    std::string lines;
    for (const auto& option : options(at, values)) {
        lines += directive(option);
    }
    values.emplace(values.begin(), "execute", execute_mark);
    const auto* source = table_.find("template");
    auto script = at_place(source != nullptr ? *source : table_,
                           [&] { return fill_to_keep(template_, values, Destination::code); });
    return script.insert(end_of_directives(script), lines);
}

Directives JobScript::directives(const VariantPoint& at) const {
    return Directives(with_variable_values(draft(at, RunFolder(recipe_.home() / "0001"))));
}

JobSize JobScript::request(const VariantPoint& at) const {
    const auto options = directives(at);
    JobSize size{options.count("nodes"), options.count("ntasks"), options.count("cpus-per-task")};
    const double cpus_per_task = std::max(size.cpus_per_task, 1.0);
    if (!names_the_tasks(options)) {
        size.tasks = recipe_.cores_rule() != nullptr ? std::ceil(recipe_.charge(at).cores / cpus_per_task)
                                                     : std::max({size.nodes, options.count("ntasks-per-node"), 1.0});
    } else if (size.tasks == 0) {
        size.tasks = size.nodes * options.count("ntasks-per-node");
    }
    size.cpus = std::max({size.tasks, size.nodes, 1.0}) * cpus_per_task;
    size.gpus = options.gpus(std::max(size.nodes, 1.0), size.tasks);
    return size;
}

std::string JobScript::text(const VariantPoint& at, const RunFolder& folder, const std::string& name,
                            int minutes) const {
    auto script = draft(at, folder);
    const double tasks = request(at).tasks;
    auto lines = tasks > 0 && !directives(at).has("ntasks") ? directive("--ntasks=" + exact_number(tasks)) : "";
    // These come last, so they win over the user's: they are how the job is found again and how the budget holds.
    lines += directive("--job-name=" + name) + directive(fmt::format("--time={}", minutes));
    lines += directive("--chdir=" + folder.path().string()) +
             directive("--output=" + folder.job_output().filename().string());
    const auto body = end_of_directives(script);
    script.replace(script.find(execute_mark, body), execute_mark.size(), "exec " + shell_text(execute_words(folder)));
    return script.insert(body, lines);
}

const formats::Setting& JobScript::place() const {
    return !table_.place.empty()             ? table_
           : recipe_.cores_rule() != nullptr ? *recipe_.cores_rule()
                                             : recipe_.run_table();
}

void JobScript::check(const std::vector<VariantPoint>& points) const {
    const auto options = directives(points.front());
    if (options.has("clusters") || std::getenv("SBATCH_CLUSTERS") != nullptr) {
        place().fail(
            "jobs that --clusters or SBATCH_CLUSTERS send to another cluster cannot be followed from here. Remove it, "
            "and run the study on that cluster's login node");
    }
    for (const auto* name : {"array", "wait", "test-only", "wrap"}) {
        if (options.has(name)) {
            place().fail(fmt::format(
                "each run is one job that scalescout follows itself, so --{} cannot work. Remove it", name));
        }
    }
    check_tasks(points);
}

// `cores` is what a run is charged. It gives the tasks only where it is plainly a parameter that counts them.
void JobScript::check_tasks(const std::vector<VariantPoint>& points) const {
    std::vector<double> nodes;
    std::vector<double> tasks;
    std::vector<double> by_cores;
    for (const auto& at : points) {
        const auto size = request(at);
        if (size.tasks > 0 && size.tasks < size.nodes) {
            place().fail(fmt::format(
                "the job at {} has {} nodes but {} tasks. Set `tasks` in [slurm] to at least one for each node",
                recipe_.values().describe(at), size.nodes, size.tasks));
        }
        nodes.push_back(size.nodes);
        tasks.push_back(size.tasks);
        by_cores.push_back(recipe_.charge(at).cores / std::max(size.cpus_per_task, 1.0));
    }
    const auto options = directives(points.front());
    if (options.has("ntasks") || options.has("ntasks-per-gpu")) {
        return;
    }
    const auto most = std::ranges::max_element(tasks) - tasks.begin();
    const auto parameter = recipe_.cores_rule() != nullptr ? parameter_equal_to(by_cores, points) : std::nullopt;
    bool clear = tasks[most] == 1 && !options.has("ntasks-per-node");
    if (names_the_tasks(options)) {
        clear = !parameter || by_cores == tasks || by_cores == nodes;
    } else if (recipe_.cores_rule() == nullptr) {
        // Nodes that grow with a parameter are meant for more than one task, even while they are all 1.
        const auto* rule = table_.find("nodes");
        const bool fixed = rule == nullptr || whole_text_number(rule->word());
        clear = (clear && fixed) || parameter_equal_to(tasks, points);
    } else if (parameter) {
        clear = clear || (tasks != nodes && !counts_threads(recipe_, points[most], *parameter));
    }
    if (!clear) {
        place().fail(fmt::format(
            R"(it is not clear how many tasks a job has: `cores` says what a run is charged, and `nodes` where it runs. At {} it might be {}. Set `tasks` in [slurm], as in tasks = "p", and `cpus_per_task` for threads)",
            recipe_.values().describe(points[most]), tasks[most]));
    }
}

}  // namespace scalescout::runner
