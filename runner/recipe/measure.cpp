#include "runner/recipe/measure.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glob.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>
#include <numeric>

#include "formats/read_as.hpp"
#include "runner/recipe/setting_text.hpp"
#include "runner/runs/record.hpp"
#include "runner/system/files.hpp"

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
    text = std::string(trim(text).substr(trim(text).starts_with('+') ? 1 : 0));
    std::ranges::replace_if(text, [](char letter) { return letter == 'd' || letter == 'D'; }, 'e');
    return whole_text_number(text);
}

/// Whether the number goes on beyond the group, as when `[0-9.]+` meets 2.5e-03.
bool cuts_a_number(const Match& match, std::size_t group) {
    const auto digit_at = [&](std::size_t at) {
        return at < match.line.size() && std::isdigit(static_cast<unsigned char>(match.line[at])) != 0;
    };
    const auto one_of_at = [&](std::string_view letters, std::size_t at) {
        return at < match.line.size() && letters.find(match.line[at]) != std::string_view::npos;
    };
    const auto [first, length] = match.spans[group];
    const auto end = first + length;
    const bool signed_exponent = one_of_at("eEdD", end) && one_of_at("+-", end + 1) && digit_at(end + 2);
    const bool goes_on = digit_at(end) || (one_of_at(".eE", end) && digit_at(end + 1)) || signed_exponent;
    // Below the start of the line, the indices wrap around to beyond its end.
    const bool in_exponent = one_of_at("+-", first - 1) && one_of_at("eEdD", first - 2) && digit_at(first - 3);
    const bool began_before = digit_at(first - 1) || (one_of_at(".", first - 1) && digit_at(first - 2)) || in_exponent;
    return (one_of_at("0123456789.", end - 1) && goes_on) || (one_of_at("0123456789.", first) && began_before);
}

/// Keeps the files that this run wrote: not an earlier run, a warm-up or, outside its own folder, a later run.
void keep_fresh(std::vector<std::filesystem::path>& files, const RunFolder& folder, const std::string& shown) {
    const auto started = file_times(folder.start_mark());
    const auto ended = file_times(folder.outcome_file());
    if (!started || !ended) {
        return;
    }
    std::erase_if(files, [&](const std::filesystem::path& file) {
        const auto times = file_times(file).value_or(FileTimes{});
        const bool own = file.lexically_normal().string().starts_with((folder.path() / "").string());
        return times.changed < started->modified || (!own && times.modified > ended->modified);
    });
    if (files.empty()) {
        throw InputError(
            fmt::format(R"(this run did not write "{}": the file there is from before or after it)", shown));
    }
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
    const auto directory = folder.order().value_or(Order{}).directory;
    const auto pattern =
        std::filesystem::path(escaped((directory.empty() ? folder.work() : directory).string())) / filled(name, values);
    glob_t found{};
    glob(pattern.c_str(), 0, nullptr, &found);
    std::vector<std::filesystem::path> files(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
    if (files.empty()) {
        throw InputError(fmt::format("the run left no file \"{}\"", shown));
    }
    keep_fresh(files, folder, shown);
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

Labels numbered_groups(const Match& match) {
    Labels numbered;
    for (std::size_t group = 0; group < match.spans.size(); ++group) {
        numbered.emplace_back(std::to_string(group), match.group(group));
    }
    return numbered;
}

std::vector<Reading> matched_readings(const Pattern& pattern, std::size_t group,
                                      const std::vector<std::filesystem::path>& files, const Reading& names) {
    const auto matches = pattern.matches(files);
    if (matches.empty()) {
        throw InputError(fmt::format("no line of the output matches '{}'", pattern.text()));
    }
    std::vector<Reading> found;
    for (const auto& match : matches) {
        const auto text = match.group(group);
        const auto value = printed_number(text);
        if (!value) {
            throw InputError(fmt::format(R"("{}" in the output "{}" is no number)", text, match.group(0)));
        }
        if (cuts_a_number(match, group)) {
            throw InputError(
                fmt::format(R"(the pattern cuts "{}" out of a longer number in "{}". Take all of it with \S+)", text,
                            match.line.substr(0, 200)));
        }
        const auto groups = numbered_groups(match);
        found.push_back({fill(names.region, groups), fill(names.metric, groups), names.unit, *value});
    }
    return found;
}

/// The value is NaN if it is not known.
Reading process_reading(const std::string& metric, const Outcome& outcome, const Usage& usage) {
    if (metric == "time" || metric == "cpu_time") {
        return {"main", metric, "s", (metric == "time" ? outcome.elapsed : usage.cpu_seconds).value_or(NAN)};
    }
    return {"main", metric, "MiB", (metric == "memory" ? usage.peak_bytes : usage.total_bytes).value_or(NAN) / 0x1p20};
}

void refuse_twins(const std::vector<Reading>& readings) {
    std::map<std::pair<std::string_view, std::string_view>, int> counts;
    for (const auto& reading : readings) {
        if (++counts[{reading.region, reading.metric}] > 1) {
            throw InputError(
                fmt::format(R"([measure] gives "{}" of region "{}" twice. Name another region in one place)",
                            reading.metric, reading.region));
        }
    }
}

bool uses_groups(const std::string& name) {
    return name.find('{') != std::string::npos;
}

}  // namespace

Measure::Rule Measure::read_rule(const formats::Setting& table) {
    table.allow_only({"extract", "pattern", "region", "metric", "unit", "group", "combine", "from"});
    const auto* pattern = table.find("pattern");
    const auto* line = table.find("extract");
    if ((pattern == nullptr) == (line == nullptr)) {
        table.fail("[[measure.output]] has no pattern, or two. Give one, as in: extract = 'time: {time} s'");
    }
    Rule rule;
    if (pattern != nullptr && formats::Template::has_fields(pattern->text()) &&
        pattern->text().find_first_of("\\(") == std::string::npos) {
        line = pattern;
    }
    if (line != nullptr) {
        rule.line = at_place(*line, [&] { return formats::Template(line->text()); });
    } else {
        rule.group = rule.pattern.emplace(*pattern).group_count();
        if (rule.group == 0) {
            pattern->fail("the pattern has no group. Put the number in parentheses, as in 'time: (\\S+) s'");
        }
    }
    const auto groups = rule.group;
    for (const auto& entry : table.entries()) {
        if (entry.key == "region" || entry.key == "metric") {
            (entry.key == "region" ? rule.region : rule.metric) = entry.text();
            const Match blank{.spans = decltype(Match::spans)(groups + 1)};
            (void)filled(entry, numbered_groups(blank));
        } else if (entry.key == "unit") {
            rule.unit = entry.text();
        } else if (entry.key == "combine") {
            rule.combine = one_of(entry, {"last", "first", "sum", "mean", "min", "max"});
        } else if (entry.key == "from") {
            rule.from = entry;
        } else if (entry.key == "group") {
            rule.group = entry.count(1);
            if (rule.group > groups) {
                entry.fail(fmt::format("the pattern has only {} groups. Name one of them", groups));
            }
        }
    }
    return rule;
}

Measure::Measure(const formats::Setting* table) {
    if (table == nullptr) {
        return;
    }
    table->allow_only({"process", "expect", "reject", "file", "metrics", "output", "profile"});
    if (const auto* profiler = table->find("profile")) {
        profiler_ = one_of(*profiler, {"perf", "callgrind", "python"});
    }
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
        process_.push_back(one_of(item, {"time", "memory", "total_memory", "cpu_time"}));
    }
    if (process_.empty() && rules_.empty() && !file_) {
        table->fail("[measure] measures nothing. Add process = [\"time\"], a file or a pattern");
    }
    auto named = named_readings();
    std::erase_if(named, [](const Reading& reading) { return uses_groups(reading.region + reading.metric); });
    at_place(*table, [&] { refuse_twins(named); });
}

std::vector<Reading> Measure::named_readings() const {
    std::vector<Reading> readings;
    readings.reserve(process_.size() + rules_.size());
    for (const auto& metric : process_) {
        readings.push_back(process_reading(metric, {}, {}));
    }
    for (const auto& rule : rules_) {
        if (rule.pattern) {
            readings.push_back({rule.region, rule.metric, rule.unit});
        }
    }
    return readings;
}

bool Measure::is_of_usage(const std::string& metric) const {
    return metric != "time" && std::ranges::count(process_, metric) > 0;
}

std::vector<Reading> Measure::foreseen() const {
    const bool open =
        file_ || std::ranges::any_of(rules_, [](const Rule& rule) { return rule.line || uses_groups(rule.metric); });
    return open ? std::vector<Reading>{} : named_readings();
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
    const Reading defaults{rule.region, rule.metric, rule.unit};
    std::map<std::tuple<std::string, std::string, std::string>, std::vector<double>> found;
    for (const auto& [region, metric, unit, value] :
         rule.line ? extract(*rule.line, files, defaults)
                   : matched_readings(*rule.pattern, rule.group, files, defaults)) {
        found[{region, metric, unit}].push_back(value);
    }
    for (const auto& [name, numbers] : found) {
        const auto& [region, metric, unit] = name;
        readings.push_back({region, metric, unit, combined(numbers, rule.combine)});
    }
}

void Measure::check_rejected(const RunFolder& folder) const {
    const std::vector streams{folder.output(), folder.errors()};
    for (const auto& pattern : rejected_) {
        if (const auto matches = pattern.matches(streams); !matches.empty()) {
            throw InputError(fmt::format("the output has \"{}\", which `reject` rules out", matches[0].group(0)));
        }
    }
}

std::vector<Reading> Measure::readings(const RunFolder& folder, const Outcome& outcome, const Labels& values) const {
    check_rejected(folder);
    const std::vector streams{folder.output(), folder.errors()};
    for (const auto& pattern : expected_) {
        if (pattern.matches(streams).empty()) {
            throw InputError(fmt::format("the output lacks '{}', which `expect` asks for", pattern.text()));
        }
    }
    std::vector<Reading> readings;
    readings.reserve(process_.size() + rules_.size());
    // What a launcher itself used says nothing of the run.
    const auto usage = outcome.launcher.empty() ? outcome.usage : folder.usage().value_or(Usage{});
    for (const auto& metric : process_) {
        if (auto reading = process_reading(metric, outcome, usage); !std::isnan(reading.value)) {
            readings.push_back(std::move(reading));
        }
    }
    for (const auto& rule : rules_) {
        apply(rule, folder, values, readings);
    }
    if (file_) {
        add_file_readings(measured_file(*file_, folder, values), metrics_, readings);
    }
    refuse_twins(readings);
    if (readings.empty()) {
        throw InputError(file_ ? "the run's file holds no value"
                               : "what [measure] asks for cannot be known of this run. Add \"time\" to `process`");
    }
    return readings;
}

}  // namespace scalescout::runner
