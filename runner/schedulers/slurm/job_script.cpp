#include "runner/schedulers/slurm/job_script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "runner/recipe/recipe.hpp"
#include "runner/recipe/setting_text.hpp"
#include "runner/runs/execute.hpp"
#include "runner/runs/record.hpp"
#include "runner/system/command_line.hpp"

namespace scalescout::runner {
namespace {

/// sbatch reads these lines itself, with quotes and backslashes but no expansion.
std::string directive(std::string_view option) {
    if (std::ranges::any_of(option, [](unsigned char letter) { return letter < ' '; })) {
        throw InputError(fmt::format("the Slurm option \"{}\" holds a control character. Remove it", option));
    }
    const auto equals = option.find('=');
    if (equals == std::string_view::npos || option.find_first_of(" \"'\\#") == std::string_view::npos) {
        return fmt::format("#SBATCH {}\n", option);
    }
    std::string value;
    for (const char letter : option.substr(equals + 1)) {
        value += letter == '"' || letter == '\\' ? "\\" : "";
        value += letter;
    }
    return fmt::format("#SBATCH {}=\"{}\"\n", option.substr(0, equals), value);
}

/// Where sbatch stops reading directives: at the first line that is neither blank nor a comment.
std::size_t end_of_directives(std::string_view script) {
    std::size_t offset = 0;
    for (const auto line : split_at(script, '\n')) {
        if (const auto first = line.find_first_not_of(" \t"); first != std::string_view::npos && line[first] != '#') {
            break;
        }
        offset += line.size() + 1;
    }
    return std::min(offset, script.size());
}

}  // namespace

JobScript::JobScript(const formats::Setting* table, std::span<const std::string> names,
                     const std::filesystem::path& home) {
    if (table == nullptr) {
        return;
    }
    table->allow_only(
        {"partition", "account", "qos", "nodes", "tasks", "cpus_per_task", "memory", "options", "template", "poll"});
    table_ = *table;
    for (const auto& entry : table->entries()) {
        if (entry.key == "nodes" || entry.key == "tasks" || entry.key == "cpus_per_task") {
            counts_.push_back({entry, entry.expression(names)});
        } else if (entry.key == "poll") {
            poll_seconds_ = entry.seconds();
            if (poll_seconds_ < 1) {
                entry.fail("Slurm is not asked more than once a second. Set poll to 1 or more");
            }
        } else if (entry.key == "template") {
            template_ = read_template(entry, home);
            if (!template_.starts_with("#!") ||
                template_.find("{execute}", end_of_directives(template_)) == std::string::npos) {
                entry.fail(
                    "a job template needs a first line such as #!/bin/bash, and a line {execute} where the run "
                    "belongs. Add what is missing");
            }
        }
    }
}

std::vector<std::string> JobScript::options(double cores, std::span<const double> numbers, const Labels& values) const {
    std::vector<std::string> options;
    for (const auto& entry : table_.entries()) {
        if (entry.key == "partition" || entry.key == "account" || entry.key == "qos" || entry.key == "memory") {
            options.push_back(fmt::format("--{}={}", entry.key == "memory" ? "mem" : entry.key, filled(entry, values)));
        }
    }
    double tasks = cores;
    for (const auto& [source, rule] : counts_) {
        const double count = rule(numbers);
        if (!(count >= 1 && count < 1e9) || count != std::floor(count)) {
            source.fail(fmt::format("\"{}\" is {} for some run. It must be a whole number above 0; ceil() rounds up",
                                    source.key, count));
        }
        const auto* name = source.key == "nodes" ? "nodes" : source.key == "tasks" ? "ntasks" : "cpus-per-task";
        options.push_back(fmt::format("--{}={:.0f}", name, count));
        tasks /= source.key == "cpus_per_task" ? count : 1;
    }
    if (table_.find("tasks") == nullptr && template_.find("--ntasks") == std::string::npos) {
        options.push_back(fmt::format("--ntasks={:.0f}", std::ceil(tasks)));
    }
    for (const auto& item : items_of(table_, "options")) {
        if (!item.text().starts_with("--") || item.text().find(' ') < item.text().find('=')) {
            item.fail(R"(write each option in its long form, as in options = ["--exclusive", "--gres=gpu:1"])");
        }
        options.push_back(filled(item, values));
    }
    return options;
}

std::string JobScript::text(const JobRequest& request, const RunFolder& folder, std::span<const double> numbers,
                            Labels values) const {
    auto all = options(request.cores, numbers, values);
    // These come last, so they win over the user's: they are how the job is found again and how the budget holds.
    all.push_back("--job-name=" + request.name);
    all.push_back(fmt::format("--time={}", request.minutes));
    all.push_back("--chdir=" + folder.path().string());
    all.push_back("--output=" + folder.job_output().filename().string());
    std::string directives;
    for (const auto& option : all) {
        directives += directive(option);
    }

    // {execute} is the one value that is meant as shell syntax, so it goes in after the others have been checked.
    constexpr std::string_view mark = "%execute%";
    values.emplace(values.begin(), "execute", mark);
    const auto* source = table_.find("template");
    auto script =
        at_place(source != nullptr ? *source : table_, [&] { return fill(template_, values, Reader::shell); });
    const auto body = end_of_directives(script);
    script.replace(script.find(mark, body), mark.size(), "exec " + shell_text(execute_words(folder)));
    return script.insert(body, directives);
}

}  // namespace scalescout::runner
