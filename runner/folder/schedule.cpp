#include "runner/folder/schedule.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <random>

#include "runner/runs/record.hpp"

namespace scalescout::runner {

Schedule Schedule::read(const std::filesystem::path& path, const Study& study) {
    auto parameters = study.parameters;
    for (const auto& label : study.variant) {
        parameters.push_back(label.first);
    }
    const auto record = Record::read(path);
    if (!record) {
        return {.token = fmt::format("{:08x}", std::random_device{}()), .parameters = parameters};
    }
    Schedule schedule{.token = record->text("token"), .conclusion = record->text("conclusion")};
    for (const auto& section : record->sections("parameter")) {
        schedule.parameters.push_back(section.text("parameter"));
    }
    for (const auto& section : record->sections("warning")) {
        schedule.warnings.push_back(section.text("warning"));
    }
    if (schedule.parameters != parameters) {
        throw InputError(fmt::format(
            "{}: these runs have the parameters {}, but the study now has {}. Restore them, or "
            "start afresh in another --folder",
            path.parent_path().string(), fmt::join(schedule.parameters, ", "), fmt::join(parameters, ", ")));
    }
    for (const auto& section : record->sections("run")) {
        const auto whole = [&](std::string_view key) {
            return static_cast<int>(std::clamp(section.number(key).value_or(-1), -1.0, 1e9));
        };
        ScheduledRun run{whole("run"),
                         whole("round"),
                         {},
                         section.number("expected"),
                         section.number("high"),
                         std::max(whole("retries"), 0),
                         whole("retried") > 0,
                         section.number("stop_after"),
                         section.text("reason")};
        for (const auto& value : section.sections("at")) {
            run.at.point.push_back(value.number("at").value_or(-1));
        }
        for (const auto& value : section.sections("text")) {
            run.at.variant.emplace_back(value.text("text"), value.text("is"));
        }
        if (run.id < 1 || run.round < 0 || run.at.point.size() != study.parameters.size() ||
            std::ranges::min(run.at.point) < 0) {
            throw InputError(fmt::format("{}: this file is damaged. Restore it, or start afresh in another --folder",
                                         path.string()));
        }
        schedule.runs.push_back(std::move(run));
    }
    return schedule;
}

void Schedule::write(const std::filesystem::path& path) const {
    Record record;
    record.add("token", token).add("conclusion", conclusion);
    for (const auto& name : parameters) {
        record.add("parameter", name);
    }
    for (const auto& warning : warnings) {
        record.add("warning", warning);
    }
    for (const auto& run : runs) {
        record.add("run", run.id).add("round", run.round);
        record.add("expected", run.expected_seconds).add("high", run.seconds_high);
        record.add("stop_after", run.stop_after).add("reason", run.reason);
        if (run.retries > 0 || run.retried) {
            record.add("retries", run.retries).add("retried", run.retried ? 1 : 0);
        }
        for (const double value : run.at.point) {
            record.add("at", value);
        }
        for (const auto& [name, text] : run.at.variant) {
            record.add("text", name).add("is", text);
        }
    }
    record.write(path);
}

}  // namespace scalescout::runner
