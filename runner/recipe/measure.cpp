#include "runner/recipe/measure.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glob.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "formats/read_as.hpp"
#include "runner/recipe/setting_text.hpp"
#include "runner/runs/record.hpp"
#include "runner/system/command_line.hpp"

namespace scalescout::runner {
namespace {

double combined(const std::vector<double>& values, std::string_view how) {
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    return how == "first"  ? values.front()
           : how == "last" ? values.back()
           : how == "min"  ? std::ranges::min(values)
           : how == "max"  ? std::ranges::max(values)
           : how == "sum"  ? sum
                           : sum / static_cast<double>(values.size());
}

/// Also as Fortran prints it: +1.5D-03.
std::optional<double> printed_number(std::string text) {
    text.erase(0, text.find_first_not_of(" \t+"));
    text.erase(text.find_last_not_of(" \t") + 1);
    std::ranges::replace_if(text, [](char letter) { return letter == 'd' || letter == 'D'; }, 'e');
    return whole_text_number(text);
}

/// Only the study's own `*` and `?` are wild; those in a value or in the folder's name are text.
std::vector<std::filesystem::path> files_named(const formats::Setting& name, const RunFolder& folder, Labels values) {
    const auto escaped = [](std::string_view text) {
        std::string result;
        for (const char letter : text) {
            result += std::string_view("*?[]\\").find(letter) != std::string_view::npos ? "\\" : "";
            result += letter;
        }
        return result;
    };
    const auto shown = filled(name, values);
    for (auto& entry : values) {
        entry.second = escaped(entry.second);
    }
    const auto pattern = std::filesystem::path(escaped(folder.work().string())) / filled(name, values);
    glob_t found{};
    glob(pattern.c_str(), 0, nullptr, &found);
    std::vector<std::filesystem::path> files(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
    if (files.empty()) {
        throw InputError(fmt::format("the run left no file \"{}\"", shown));
    }
    return files;
}

/// A warm-up may leave a file of its own, as Score-P names each execution's folder after the time.
std::filesystem::path measured_file(const formats::Setting& name, const RunFolder& folder, const Labels& values) {
    const auto files = files_named(name, folder, values);
    const auto order = folder.order().value_or(Order{});
    if (std::ssize(files) > 1 + std::ranges::count(order.steps, "warmup", &Step::role)) {
        throw InputError(fmt::format("{} files match \"{}\", and one is needed", files.size(), name.text()));
    }
    return std::ranges::max(files, {}, [](const auto& file) { return std::filesystem::last_write_time(file); });
}

void add_file_readings(const std::filesystem::path& file, const std::vector<std::string>& metrics,
                       std::vector<Reading>& readings) {
    const auto measured = formats::read_as(file, {.metrics = metrics}, {.one_run = true}).measurements;
    if (measured.points.size() > 1) {
        throw InputError(fmt::format("{} holds values at {} points of {}, but a run is at one",
                                     file.filename().string(), measured.points.size(),
                                     fmt::join(measured.parameters, ", ")));
    }
    for (const auto& series : measured.series) {
        auto region = series.region;
        for (const auto& [name, text] : series.categories) {
            region += fmt::format(" {}={}", name, text);
        }
        // Repetitions within one execution share its luck, so they count as one.
        std::vector<double> values(series.samples.size());
        std::ranges::transform(series.samples, values.begin(), &Sample::value);
        if (!values.empty()) {
            readings.push_back({region, series.metric, series.unit, combined(values, "mean")});
        }
    }
}

}  // namespace

Measure::Rule Measure::read_rule(const formats::Setting& table) {
    table.allow_only({"pattern", "region", "metric", "unit", "group", "combine", "from"});
    const auto* pattern = table.find("pattern");
    if (pattern == nullptr) {
        table.fail("[[measure.output]] has no pattern. Add one, as in: pattern = 'time: (\\S+) s'");
    }
    Rule rule{Pattern(*pattern)};
    rule.group = rule.pattern.group_count();
    if (rule.group == 0) {
        pattern->fail("the pattern has no group. Put the number in parentheses, as in 'time: (\\S+) s'");
    }
    for (const auto& entry : table.entries()) {
        if (entry.key == "region" || entry.key == "metric") {
            (entry.key == "region" ? rule.region : rule.metric) = entry.text();
        } else if (entry.key == "unit") {
            rule.unit = entry.text();
        } else if (entry.key == "combine") {
            rule.combine = one_of(entry, {"last", "first", "sum", "mean", "min", "max"});
        } else if (entry.key == "from") {
            rule.from = entry;
        } else if (entry.key == "group") {
            rule.group = entry.count(1);
            if (rule.group > rule.pattern.group_count()) {
                entry.fail(fmt::format("the pattern has only {} groups. Name one of them", rule.pattern.group_count()));
            }
        }
    }
    return rule;
}

Measure::Measure(const formats::Setting* table) {
    if (table == nullptr) {
        return;
    }
    table->allow_only({"process", "expect", "reject", "file", "metrics", "output"});
    for (const auto& item : items_of(*table, "expect")) {
        expected_.emplace_back(item);
    }
    for (const auto& item : items_of(*table, "reject")) {
        rejected_.emplace_back(item);
    }
    for (const auto& item : items_of(*table, "output")) {
        rules_.push_back(read_rule(item));
    }
    if (const auto* file = table->find("file")) {
        file_ = *file;
    }
    for (const auto& item : items_of(*table, "metrics")) {
        metrics_.push_back(item.text());
    }
    if (file_ || !rules_.empty() || table->find("process") != nullptr) {
        process_.clear();
    }
    for (const auto& item : items_of(*table, "process")) {
        process_.push_back(one_of(item, {"time", "memory"}));
    }
    if (process_.empty() && rules_.empty() && !file_) {
        table->fail("[measure] measures nothing. Add process = [\"time\"], a file or a pattern");
    }
}

void Measure::check_names(const Labels& values) const {
    for (const auto& rule : rules_) {
        if (rule.from) {
            (void)filled(*rule.from, values);
        }
    }
    if (file_) {
        (void)filled(*file_, values);
    }
}

void Measure::apply(const Rule& rule, const RunFolder& folder, const Labels& values, std::vector<Reading>& readings) {
    const auto files =
        rule.from ? files_named(*rule.from, folder, values) : std::vector{folder.output(), folder.errors()};
    const auto matches = rule.pattern.matches(files);
    if (matches.empty()) {
        throw InputError(fmt::format("no line of the output matches '{}'", rule.pattern.text()));
    }
    std::map<std::pair<std::string, std::string>, std::vector<double>> found;
    for (const auto& groups : matches) {
        const auto value = printed_number(groups[rule.group]);
        if (!value) {
            throw InputError(fmt::format(R"("{}" in the output "{}" is no number)", groups[rule.group], groups[0]));
        }
        Labels numbered;
        for (const auto& group : groups) {
            numbered.emplace_back(std::to_string(numbered.size()), group);
        }
        found[{fill(rule.region, numbered), fill(rule.metric, numbered)}].push_back(*value);
    }
    for (const auto& [name, numbers] : found) {
        readings.push_back({name.first, name.second, rule.unit, combined(numbers, rule.combine)});
    }
}

std::vector<Reading> Measure::readings(const RunFolder& folder, const Outcome& outcome, const Labels& values) const {
    const std::vector streams{folder.output(), folder.errors()};
    for (const auto& pattern : rejected_) {
        if (const auto matches = pattern.matches(streams); !matches.empty()) {
            throw InputError(fmt::format("the output has \"{}\", which `reject` rules out", matches[0][0]));
        }
    }
    for (const auto& pattern : expected_) {
        if (pattern.matches(streams).empty()) {
            throw InputError(fmt::format("the output lacks '{}', which `expect` asks for", pattern.text()));
        }
    }
    std::vector<Reading> readings;
    readings.reserve(process_.size() + rules_.size());
    for (const auto& metric : process_) {
        readings.push_back(metric == "time" ? Reading{"main", metric, "s", outcome.elapsed.value_or(0)}
                                            : Reading{"main", metric, "MiB", outcome.peak_bytes / 0x1p20});
    }
    for (const auto& rule : rules_) {
        apply(rule, folder, values, readings);
    }
    if (file_) {
        add_file_readings(measured_file(*file_, folder, values), metrics_, readings);
    }
    std::map<std::pair<std::string_view, std::string_view>, int> counts;
    for (const auto& reading : readings) {
        if (++counts[{reading.region, reading.metric}] > 1) {
            throw InputError(
                fmt::format(R"([measure] gives "{}" of region "{}" twice. Name another region in one place)",
                            reading.metric, reading.region));
        }
    }
    if (readings.empty()) {
        throw InputError("the run's file holds no value");
    }
    return readings;
}

}  // namespace scalescout::runner
