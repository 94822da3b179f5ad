#include "runner/runs/run_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "runner/runs/record.hpp"
#include "runner/system/command_line.hpp"
#include "runner/system/process.hpp"
#include "study/status.hpp"

namespace scalescout::runner {

std::string Order::command() const {
    const auto step = std::ranges::find(steps, "command", &Step::role);
    return step != steps.end() ? shell_text(step->words) : "";
}

std::optional<Order> RunFolder::order() const {
    const auto record = Record::read(path_ / "order");
    if (!record) {
        return std::nullopt;
    }
    Order order{.runner = record->text("runner"),
                .cores = record->number("cores").value_or(1),
                .time_limit = record->number("time_limit"),
                .allowance = record->number("allowance"),
                .input = record->text("input")};
    for (const auto& variable : record->sections("variable")) {
        order.environment.emplace_back(variable.text("variable"), variable.text("value"));
    }
    for (const auto& section : record->sections("step")) {
        auto& step = order.steps.emplace_back(Step{section.text("step")});
        for (const auto& word : section.sections("word")) {
            step.words.push_back(word.text("word"));
        }
    }
    return order;
}

void RunFolder::write(const Order& order) const {
    Record record;
    record.add("runner", order.runner).add("cores", order.cores).add("time_limit", order.time_limit);
    record.add("allowance", order.allowance).add("input", order.input.string());
    for (const auto& [name, value] : order.environment) {
        record.add("variable", name).add("value", value);
    }
    for (const auto& step : order.steps) {
        record.add("step", step.role);
        for (const auto& word : step.words) {
            record.add("word", word);
        }
    }
    record.write(path_ / "order");
}

std::optional<Attempt> RunFolder::attempt() const {
    const auto record = Record::read(path_ / "attempt");
    if (!record) {
        return std::nullopt;
    }
    return Attempt{record->text("host"), record->text("date"), record->text("job"),
                   record->number("seconds").value_or(0), record->number("earlier_seconds").value_or(0)};
}

void RunFolder::write(const Attempt& attempt) const {
    Record record;
    record.add("host", attempt.host).add("date", attempt.date).add("job", attempt.job);
    record.add("seconds", attempt.seconds).add("earlier_seconds", attempt.earlier_seconds).write(path_ / "attempt");
}

std::optional<Outcome> RunFolder::outcome() const {
    const auto record = Record::read(path_ / "outcome");
    if (!record) {
        return std::nullopt;
    }
    const auto word = record->text("status");
    const auto status = word == "ok" ? Status::ok : word == "timeout" ? Status::timeout : Status::failed;
    return Outcome{status, record->text("reason"), record->number("elapsed"), record->number("peak_bytes").value_or(0),
                   record->number("seconds").value_or(0)};
}

void RunFolder::write(const Outcome& outcome) const {
    Record record;
    record.add("status", status_name(outcome.status)).add("reason", outcome.reason).add("elapsed", outcome.elapsed);
    record.add("peak_bytes", outcome.peak_bytes).add("seconds", outcome.seconds).write(path_ / "outcome");
}

Descriptor try_lock(const std::filesystem::path& path, double patience) {
    Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    const double deadline = steady_seconds() + patience;
    while (!file || flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK && errno != EINTR) {
            throw InputError(
                fmt::format("cannot lock {}: {}. Choose a --folder that may be written, on a file system "
                            "with locks",
                            path.string(), std::strerror(errno)));
        }
        if (steady_seconds() >= deadline) {
            return Descriptor();
        }
        sleep_seconds(0.02);
    }
    return file;
}

std::string host_name() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

}  // namespace scalescout::runner
