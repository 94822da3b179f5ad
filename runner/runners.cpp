#include "runner/runners.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>

namespace scalescout::runner {
namespace {

std::vector<std::string_view> scheduler_names() {
    std::vector<std::string_view> names(schedulers().size());
    std::ranges::transform(schedulers(), names.begin(), &Scheduler::name);
    return names;
}

std::map<std::string, std::vector<OpenRun*>> by_runner(std::vector<OpenRun>& runs) {
    std::map<std::string, std::vector<OpenRun*>> groups;
    for (auto& run : runs) {
        if (run.order) {
            groups[run.order->runner].push_back(&run);
        }
    }
    return groups;
}

}  // namespace

const Scheduler& scheduler_named(std::string_view name) {
    const auto found = std::ranges::find(schedulers(), name, &Scheduler::name);
    if (found == schedulers().end()) {
        throw InputError(
            fmt::format("there is no runner \"{}\". Choose from: {}", name, fmt::join(scheduler_names(), ", ")));
    }
    return *found;
}

const Scheduler& scheduler_of(const Recipe& recipe) {
    const auto* table = recipe.scheduler_table();
    if (table != nullptr && std::ranges::count(scheduler_names(), table->key) == 0) {
        table->fail(fmt::format("the table \"{}\" is unknown in [run]. Use one of: environment, files, {}", table->key,
                                fmt::join(scheduler_names(), ", ")));
    }
    return scheduler_named(table != nullptr ? table->key : "local");
}

Runner& Runners::named(const std::string& name) {
    auto& runner = runners_[name];
    if (!runner) {
        runner = scheduler_named(name).runner(recipe_);
    }
    return *runner;
}

std::optional<std::string> Runners::look(std::vector<OpenRun>& runs) {
    std::optional<std::string> warning;
    for (const auto& [name, own] : by_runner(runs)) {
        if (auto silence = named(name).look(own)) {
            warning = std::move(silence);
        }
    }
    return warning;
}

void Runners::cancel(std::vector<OpenRun>& runs) {
    for (auto& [name, own] : by_runner(runs)) {
        std::erase_if(own, [](const OpenRun* run) { return run->phase != OpenRun::Phase::active; });
        named(name).cancel(own);
    }
}

}  // namespace scalescout::runner
