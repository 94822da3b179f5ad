#include "runner/prepare.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <stdexcept>

#include "formats/files/atomic_file.hpp"
#include "runner/runs/fingerprint.hpp"
#include "runner/runs/private_files.hpp"
#include "runner/runs/profiler.hpp"
#include "runner/runs/record.hpp"
#include "runner/runs/template_links.hpp"
#include "runner/system/files.hpp"
#include "runner/system/process.hpp"
#include "runner/system/variables.hpp"

namespace scalescout::runner {
namespace {

/// A run that is killed is money lost, so the limit lies well above the model's upper bound where the budget
/// allows.
constexpr double limit_factor = 3;
constexpr double limit_slack_seconds = 10;
/// A queue needs a limit even while nothing is known: an hour, with room for the job's own start.
constexpr double first_job_seconds = 3570;
/// For the outcome and the first lines of a log.
constexpr std::size_t reserve_bytes = 65536;

/// A check that cannot start would fail the run only once it is paid for. But a run may make its own checker, and a
/// job may have another PATH.
void require_checks(const Order& order, const RunFolder& folder, const Runner& runner) {
    if (std::ranges::count(order.steps, "before", &Step::role) > 0) {
        return;
    }
    for (const auto& [role, words] : order.steps) {
        const auto& program = words.front();
        const bool knowable =
            program.find('/') != std::string::npos ? !program.starts_with(folder.path().string()) : !runner.has_queue();
        if (role == "check" && knowable && find_program(program, order.environment, order.directory).empty()) {
            throw InputError(
                fmt::format(R"(the check "{}" cannot be started. Correct its name, or build it in `setup`)", program));
        }
    }
}

}  // namespace

Demand demand_of(const Recipe& recipe, const OpenRun& run, Runner& runner, double overhead) {
    const auto order = recipe.order(run.scheduled.at, run.folder);
    const auto terms = runner.terms(run.scheduled.at);
    Demand demand{.cores = order.charge.raised_to(terms.expected).of(recipe.study().budget_resource),
                  .expected = overhead * run.scheduled.expected_seconds.value_or(0)};
    demand.high = run.scheduled.seconds_high ? overhead * *run.scheduled.seconds_high : 2 * demand.expected;
    demand.generous = order.time_limit.value_or(INFINITY) * static_cast<double>(order.steps.size());
    if (demand.high > 0) {
        demand.generous = std::min(demand.generous, (limit_factor * demand.high) + limit_slack_seconds);
    } else if (runner.has_queue() && !order.time_limit) {
        demand.generous = first_job_seconds;
    }
    if (const auto stop = run.scheduled.stop_after) {
        // The time of the steps around the command is only estimated.
        const double longest =
            recipe.has_other_steps() ? (limit_factor * overhead * *stop) + limit_slack_seconds : *stop;
        demand.generous = std::min(demand.generous, longest);
        demand.high = std::min(demand.high, overhead * *stop);
        demand.expected = std::min(demand.expected, demand.high);
        demand.keeps_marks = true;
    }
    demand.generous = std::min(demand.generous, terms.longest_seconds);
    return demand;
}

void lay_out(const Recipe& recipe, const VariantPoint& at, const RunFolder& folder, const Order& order) {
    std::filesystem::create_directories(folder.work());
    for (const auto& [name, content] : recipe.input_files(at, folder)) {
        write_with_values(folder, folder.work() / name, content);
    }
    folder.write(order);
}

void prepare(const Recipe& recipe, OpenRun& run, const std::string& name, Runner& runner, double allowance,
             std::optional<Grant> grant) {
    auto order = recipe.order(run.scheduled.at, run.folder);
    require_checks(order.resolved(), run.folder, runner);
    require_profiler(order.resolved(), run.folder, !runner.has_queue());
    if (runner.has_queue() && !order.linked_templates.empty()) {
        throw InputError(
            fmt::format("jobs that run side by side in one `directory` would all read the same {0}. Pass "
                        "{{run_folder}}/{0} to the "
                        "command, or remove `directory`",
                        order.linked_templates.front()));
    }
    require_room_for_templates(order);
    const auto terms = runner.terms(run.scheduled.at);
    order.runner = name;
    order.request = terms.request;
    order.expected = terms.expected;
    order.allowance = allowance;
    order.grant = grant;
    order.stop_after = run.scheduled.stop_after;
    order.needed_variables = order.variables();
    std::erase_if(order.needed_variables, [](const auto& variable) { return variable_value(variable).empty(); });
    std::filesystem::create_directories(run.folder.path());
    formats::write_file(run.folder.reserve(), std::string(reserve_bytes, '\n'));
    if (is_full(run.folder.path())) {
        std::filesystem::remove(run.folder.reserve());
        throw std::runtime_error(
            fmt::format("{}: the disk is full. Make room, and repeat the command", run.folder.path().string()));
    }
    formats::write_file(run.folder.path() / "command", order.command() + "\n");
    if (const auto script = runner.script(run, allowance); !script.empty()) {
        write_with_values(run.folder, run.folder.script(), script);
    }
    Fingerprint::of(order, run.folder).write(run.folder);
    lay_out(recipe, run.scheduled.at, run.folder, order);
    run.order = std::move(order);
}

void set_up(const StudyFolder& folder, const std::function<void(const std::string&)>& say,
            const std::function<bool()>& should_stop) {
    const auto commands = folder.recipe.setup();
    std::string all;
    for (const auto& words : commands) {
        all += command_text(words) + "\n";
    }
    const auto mark = folder.path / "setup.done";
    if (all == file_content(mark).value_or("")) {
        return;
    }
    const auto output = folder.path / "setup.out";
    std::filesystem::remove(output);
    for (auto words : commands) {
        say("set-up: " + command_text(words));
        std::ranges::transform(words, words.begin(), with_variable_values);
        const auto exit = launch({.words = words,
                                  .folder = folder.recipe.setup_directory(),
                                  .output = output,
                                  .errors = output,
                                  .should_stop = [&](double) { return should_stop(); }});
        if (!exit.ok()) {
            say_last_lines(output, say);
            throw std::runtime_error(
                fmt::format("the set-up failed ({}); its output is in {}", exit.describe(), output.string()));
        }
    }
    formats::write_file(mark, all);
}

bool say_last_lines(const std::filesystem::path& file, const std::function<void(const std::string&)>& say) {
    constexpr std::streamoff most_bytes = 1000;
    constexpr std::size_t most_lines = 5;
    std::ifstream stream(file, std::ios::binary | std::ios::ate);
    stream.seekg(std::max<std::streamoff>(stream.tellg() - most_bytes, 0));
    const std::string tail(std::istreambuf_iterator<char>(stream), {});
    const auto lines = split_at(tail, '\n');
    for (auto index = lines.size() - std::min(lines.size(), most_lines); index < lines.size(); ++index) {
        say(fmt::format("     | {}", lines[index]));
    }
    return !lines.empty();
}

}  // namespace scalescout::runner
