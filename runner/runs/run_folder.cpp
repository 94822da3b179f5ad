#include "runner/runs/run_folder.hpp"

#include <algorithm>
#include <array>

#include "modeler/data/status.hpp"
#include "runner/runs/record.hpp"
#include "runner/system/command_line.hpp"
#include "runner/system/variables.hpp"
#include "study/billing.hpp"

namespace scalescout::runner {
namespace {

constexpr std::array<std::pair<std::string_view, double JobSize::*>, 5> size_fields{
    {{"nodes", &JobSize::nodes},
     {"tasks", &JobSize::tasks},
     {"cpus_per_task", &JobSize::cpus_per_task},
     {"cpus", &JobSize::cpus},
     {"gpus", &JobSize::gpus}}};

JobSize read_size(const Record& record, const std::string& prefix) {
    JobSize size;
    for (const auto& [name, field] : size_fields) {
        size.*field = record.number(prefix + std::string(name)).value_or(0);
    }
    return size;
}

void add_size(Record& record, const std::string& prefix, const JobSize& size) {
    for (const auto& [name, field] : size_fields) {
        if (size.*field > 0) {
            record.add(prefix + std::string(name), size.*field);
        }
    }
}

std::string grant_key(Resource resource) {
    return "granted_" + std::string(resource_name(resource)) + "_seconds";
}

Usage read_usage(const Record& record) {
    return {record.number("peak_bytes"), record.number("total_bytes"), record.number("cpu_seconds")};
}

Record& add_usage(Record& record, const Usage& usage) {
    return record.add("peak_bytes", usage.peak_bytes)
        .add("total_bytes", usage.total_bytes)
        .add("cpu_seconds", usage.cpu_seconds);
}

}  // namespace

std::string command_text(std::vector<std::string> words) {
    std::ranges::transform(words, words.begin(), with_variable_names);
    return shell_text(words);
}

Charge Charge::raised_to(const JobSize& size) const {
    return {std::max(cores, size.cpus), std::max(nodes, size.nodes), std::max(gpus, size.gpus)};
}

std::vector<Mark> Progress::marks_within(double elapsed) const {
    std::vector<Mark> within;
    for (const auto& mark : marks) {
        // A mark at 1 would pass for a whole run, but the program may have more to do. The last lines are read late.
        if (mark.progress < 1) {
            within.push_back({mark.progress, std::min(mark.value, elapsed)});
        }
    }
    return !within.empty() && within.back().shows_pace() ? within : std::vector<Mark>{};
}

std::string Order::command() const {
    const auto step = std::ranges::find(steps, "command", &Step::role);
    return step != steps.end() ? command_text(step->words) : "";
}

std::vector<std::string> Order::variables() const {
    auto texts = input.string() + (progress ? progress->from.string() : "");
    for (const auto& variable : environment) {
        texts += variable.second;
    }
    for (const auto& step : steps) {
        std::ranges::for_each(step.words, [&](const std::string& word) { texts += word; });
    }
    return variables_in(texts);
}

Order Order::resolved() const {
    auto order = *this;
    order.input = with_variable_values(input.string());
    if (order.progress) {
        order.progress->from = with_variable_values(order.progress->from.string());
    }
    for (auto& variable : order.environment) {
        variable.second = with_variable_values(variable.second);
    }
    for (auto& step : order.steps) {
        std::ranges::transform(step.words, step.words.begin(), with_variable_values);
    }
    return order;
}

std::optional<Order> RunFolder::order() const {
    const auto record = Record::read(path_ / "order");
    if (!record) {
        return std::nullopt;
    }
    Order order{.runner = record->text("runner"),
                .charge = {record->number("cores").value_or(1), record->number("nodes").value_or(0),
                           record->number("gpus").value_or(0)},
                .request = read_size(*record, "request_"),
                .expected = read_size(*record, "expected_"),
                .time_limit = record->number("time_limit"),
                .allowance = record->number("allowance"),
                .directory = record->text("directory"),
                .input = record->text("input"),
                .inputs = record->text("inputs"),
                .job_settings = record->text("job_settings"),
                .linked_templates = record->texts("linked_template"),
                .needed_variables = record->texts("needed_variable"),
                .profiler = record->text("profiler"),
                .sample_period = record->number("sample_period").value_or(0),
                .stop_after = record->number("stop_after")};
    if (const auto extract = record->texts("progress"); !extract.empty()) {
        order.progress = {extract, record->number("progress_total"), record->text("progress_from"),
                          record->number("keeps_output") > 0, record->text("progress_settings")};
    }
    for (const auto resource : {Resource::cores, Resource::nodes, Resource::gpus}) {
        if (const auto amount = record->number(grant_key(resource))) {
            order.grant = {resource, *amount, record->number("startup").value_or(0)};
        }
    }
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
    record.add("runner", order.runner)
        .add("cores", order.charge.cores)
        .add("nodes", order.charge.nodes)
        .add("gpus", order.charge.gpus);
    add_size(record, "request_", order.request);
    add_size(record, "expected_", order.expected);
    record.add("time_limit", order.time_limit).add("directory", order.directory.string());
    record.add("inputs", order.inputs).add("job_settings", order.job_settings);
    record.add("allowance", order.allowance).add("input", order.input.string());
    if (!order.profiler.empty()) {
        record.add("profiler", order.profiler).add("sample_period", order.sample_period);
    }
    if (const auto& rule = order.progress) {
        for (const auto& text : rule->extract) {
            record.add("progress", text);
        }
        record.add("progress_total", rule->total).add("progress_from", rule->from.string());
        record.add("keeps_output", rule->keeps_output ? 1 : 0).add("progress_settings", rule->digest);
        record.add("stop_after", order.stop_after);
    }
    if (order.grant) {
        record.add(grant_key(order.grant->resource), order.grant->amount).add("startup", order.grant->startup_seconds);
    }
    for (const auto& name : order.linked_templates) {
        record.add("linked_template", name);
    }
    for (const auto& name : order.needed_variables) {
        record.add("needed_variable", name);
    }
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
    const auto record = Record::read(attempt_file());
    if (!record) {
        return std::nullopt;
    }
    return Attempt{record->text("host"),
                   record->text("date"),
                   record->text("job"),
                   record->number("seconds").value_or(0),
                   record->number("earlier_seconds").value_or(0),
                   read_size(*record, "")};
}

void RunFolder::write(const Attempt& attempt) const {
    Record record;
    record.add("host", attempt.host).add("date", attempt.date).add("job", attempt.job);
    add_size(record, "", attempt.size);
    record.add("seconds", attempt.seconds).add("earlier_seconds", attempt.earlier_seconds).write(attempt_file());
}

std::optional<Outcome> RunFolder::outcome() const {
    const auto record = Record::read(outcome_file());
    if (!record) {
        return std::nullopt;
    }
    const auto word = record->text("status");
    const auto status = word == "ok" ? Status::ok : word == "timeout" ? Status::timeout : Status::failed;
    return Outcome{status,
                   record->text("reason"),
                   record->number("elapsed"),
                   record->number("seconds").value_or(0),
                   read_usage(*record),
                   record->text("launcher"),
                   record->number("began").value_or(0)};
}

void RunFolder::write(const Outcome& outcome) const {
    Record record;
    record.add("status", status_name(outcome.status)).add("reason", outcome.reason).add("elapsed", outcome.elapsed);
    add_usage(record, outcome.usage).add("launcher", outcome.launcher).add("began", outcome.began);
    record.add("seconds", outcome.seconds).write(outcome_file());
}

std::optional<Progress> RunFolder::progress() const {
    const auto record = Record::read(progress_file());
    if (!record) {
        return std::nullopt;
    }
    Progress progress{.fault = record->text("fault"), .unmatched = record->text("unmatched")};
    for (const auto& mark : record->sections("mark")) {
        progress.marks.push_back({mark.number("mark").value_or(0), mark.number("seconds").value_or(0)});
    }
    return progress;
}

void RunFolder::write(const Progress& progress) const {
    Record record;
    record.add("fault", progress.fault).add("unmatched", progress.unmatched);
    for (const auto& mark : progress.marks) {
        record.add("mark", mark.progress).add("seconds", mark.value);
    }
    record.write(progress_file());
}

std::optional<Usage> RunFolder::usage() const {
    const auto record = Record::read(path_ / "usage");
    return record ? std::optional{read_usage(*record)} : std::nullopt;
}

void RunFolder::write(const Usage& usage) const {
    Record record;
    add_usage(record, usage).write(path_ / "usage");
}

}  // namespace scalescout::runner
