#include "formats/logs/extract.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/expression.hpp"
#include "base/option_name.hpp"
#include "formats/logs/mark_reader.hpp"
#include "formats/table/role_rules.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

Role role_of_field(const Template::Field& field, const ReadOptions& options) {
    const auto is_among = [&](const auto& names) { return find_name(names, field.name) != std::string::npos; };
    auto column = parse_header(field.name);
    column.unit = field.unit;
    if (is_among(options.parameters) || is_among(options.categories) || is_among(options.known_parameters)) {
        return Role::parameter;
    }
    if (is_among(options.metrics) || column.role == Role::elapsed) {
        return Role::values;
    }
    return column.role != Role::open ? column.role : role_by_name(column);
}

}  // namespace

bool Extraction::Rule::measures() const {
    return std::ranges::count(roles, Role::values) > 0;
}

bool Extraction::Rule::has_values(const std::vector<std::string_view>& texts) const {
    return std::ranges::equal(roles, texts, [](Role role, std::string_view text) {
        return role != Role::values || std::isfinite(parse_time_numeral(text).value_or(Numeral{NAN}).value);
    });
}

Extraction::Extraction(Source& source) : source_(source), sheet_(source) {
    for (const auto& text : source.options.extract) {
        auto& rule = rules_.emplace_back(Template(text));
        for (const auto& field : rule.pattern.fields()) {
            rule.roles.push_back(role_of_field(field, source.options));
            if (const auto factor = conversion(field.unit, "s"); field.name == "time" && factor) {
                time_header_ = fmt::format("time ({})", field.unit);
                seconds_per_unit_ = *factor;
            }
        }
    }
    if (!source.options.progress.empty()) {
        const auto only_measures = [](const Rule& rule) {
            return std::ranges::count(rule.roles, Role::values) == std::ssize(rule.roles);
        };
        source.mode.one_run = source.options.extract_name.empty() && std::ranges::all_of(rules_, only_measures);
    } else if (std::ranges::none_of(rules_, &Rule::measures)) {
        // As in a table, what was measured comes last.
        rules_.back().roles.back() = Role::values;
    }
}

std::optional<double> Extraction::total_of(const Labels& from_name, const Latest& latest) const {
    if (source_.options.progress_total.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> names;
    std::vector<double> values;
    const auto add_name = [&](const std::string& name, std::string_view text) {
        names.push_back(name);
        values.push_back(parse_numeral(text).value_or(Numeral{NAN}).value_with('.'));
    };
    for (const auto& [name, text] : from_name) {
        add_name(name, text);
    }
    for (const auto* match : latest) {
        for (std::size_t field = 0; match != nullptr && field < match->texts.size(); ++field) {
            add_name(rules_[match->rule].pattern.fields()[field].name, match->texts[field]);
        }
    }
    try {
        return Expression::parse(source_.options.progress_total, names)(values);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", option_name("progress-total"), error.what()));
    }
}

std::vector<Mark> Extraction::find_marks(std::string_view text, std::uint32_t first_line, std::optional<double> total) {
    if (source_.options.progress.empty()) {
        return {};
    }
    MarkReader reader(source_.options.progress, total);
    if (!reader.reads_time()) {
        source_.fail(0,
                     "{} has no time. Put in {{time}} for the time since the start, or {{step_time}} for that of one "
                     "step. If it stands on another line, give that line in a second {}",
                     name_list(source_.options.progress), option_name("progress"));
    }
    std::vector<Mark> before_last_line;
    for (Lines lines(text); lines.next();) {
        // A job that still runs may have written only a part of its last line.
        const bool is_open =
            text.find('\n', static_cast<std::size_t>(lines.text().data() - text.data())) == std::string_view::npos;
        before_last_line = is_open ? reader.marks() : std::vector<Mark>{};
        reader.add(lines.text());
        if (const auto& fault = reader.fault(); fault && !is_open) {
            source_.fail(first_line + lines.number(), "{}", fault->message);
        }
    }
    auto marks = reader.fault() ? before_last_line : reader.marks();
    if (!marks.empty() || !lack_of_marks_) {
        const auto unmatched = reader.unmatched();
        lack_of_marks_ = !marks.empty()      ? ""
                         : unmatched.empty() ? "no line shows any progress yet. Try again later"
                                             : unmatched;
    }
    return marks;
}

std::vector<Extraction::Match> Extraction::find_matches(std::string_view text, std::uint32_t first_line) {
    std::vector<Match> matches;
    for (Lines lines(text); lines.next();) {
        for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
            if (auto texts = rules_[rule].pattern.match(lines.text()); texts && rules_[rule].has_values(*texts)) {
                matches.push_back({rule, first_line + lines.number(), *std::move(texts)});
                rules_[rule].was_found = true;
            }
        }
    }
    return matches;
}

/// A value that is printed again, with no new setting between, replaces the earlier one. Lines that carry parameters
/// of their own are repetitions.
void Extraction::keep_last_values(std::vector<Match>& matches, const std::string& file) {
    std::set<std::pair<std::size_t, std::string>> seen;
    const auto count = matches.size();
    std::vector<Match> kept;
    std::ranges::reverse(matches);
    for (auto& match : matches) {
        const auto& rule = rules_[match.rule];
        std::string key;
        bool is_repetition = false;
        for (std::size_t field = 0; field < rule.roles.size(); ++field) {
            key.append(rule.roles[field] == Role::values ? "" : match.texts[field]) += '\n';
            is_repetition = is_repetition || rule.roles[field] == Role::parameter || rule.roles[field] == Role::open;
        }
        if (!rule.measures()) {
            seen.clear();
        }
        if (is_repetition || seen.emplace(match.rule, key).second) {
            kept.push_back(std::move(match));
        }
    }
    matches.assign(kept.rbegin(), kept.rend());
    if (matches.size() < count) {
        repeating_.push_back(file);
    }
}

std::string Extraction::point_of(const Latest& latest) const {
    std::string key;
    for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        for (std::size_t field = 0; latest[rule] != nullptr && field < rules_[rule].roles.size(); ++field) {
            const auto role = rules_[rule].roles[field];
            key.append(role == Role::parameter || !rules_[rule].measures() ? latest[rule]->texts[field] : "") += '\n';
        }
    }
    return key;
}

std::map<std::string, std::string_view> Extraction::find_failures(std::string_view text, std::uint32_t first_line,
                                                                  const std::vector<Match>& matches,
                                                                  Latest latest) const {
    // In the words of Slurm, PBS and LSF.
    static const RE2 timeout(R"( DUE TO TIME LIMIT \*\*\*|PBS: job killed: walltime|TERM_RUNLIMIT: )");
    static const RE2 failure(
        timeout.pattern() +
        R"(|\*\*\* (?:JOB|STEP) .* CANCELLED AT |Detected \d+ oom.kill event|PBS: job killed|TERM_MEMLIMIT: )"
        R"(|srun: error: .* tasks? [\d,-]+: (?:Exited with exit code|Killed|Segmentation fault|Aborted|Bus error|Out Of Memory))");
    const auto says = [](std::string_view words, const RE2& sign) {
        return RE2::PartialMatch({words.data(), words.size()}, sign);
    };
    std::map<std::string, std::string_view> outcomes;
    auto match = matches.begin();
    for (Lines lines(says(text, failure) ? text : ""); lines.next();) {
        for (; match != matches.end() && match->line <= first_line + lines.number(); ++match) {
            latest[match->rule] = &*match;
        }
        if (says(lines.text(), failure)) {
            auto& outcome = outcomes.try_emplace(point_of(latest), "failed").first->second;
            outcome = says(lines.text(), timeout) ? "timeout" : outcome;
        }
    }
    return outcomes;
}

void Extraction::set_fields(const Match& match, bool with_values) {
    const auto& rule = rules_[match.rule];
    for (std::size_t index = 0; index < rule.roles.size(); ++index) {
        const auto& [name, unit] = rule.pattern.fields()[index];
        const auto role = rule.roles[index];
        if (role != Role::values || with_values) {
            const bool ends_marks = name == "time" && unit.empty() && !source_.options.progress.empty();
            sheet_.set(ends_marks     ? time_header_
                       : unit.empty() ? name
                                      : fmt::format("{} ({})", name, unit),
                       match.texts[index], {role == Role::ignored ? Role::open : role});
        }
    }
}

void Extraction::add(const std::string& file, std::string_view text, const Labels& from_name,
                     std::uint32_t first_line) {
    auto matches = find_matches(text, first_line);
    keep_last_values(matches, file);
    Latest latest(rules_.size());
    for (const auto& match : matches) {
        latest[match.rule] = latest[match.rule] != nullptr ? latest[match.rule] : &match;
    }
    bool is_whole = true;
    for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        if (latest[rule] == nullptr && !rules_[rule].measures()) {
            unplaced_.push_back(file);
            return;
        }
        is_whole = is_whole && latest[rule] != nullptr;
    }
    const auto marks = find_marks(text, first_line, total_of(from_name, latest));
    const auto failures = find_failures(text, first_line, matches, latest);
    const auto outcome_now = [&]() -> std::string_view {
        const auto failure =
            failures.empty() || source_.options.keep_failed ? failures.end() : failures.find(point_of(latest));
        return failure == failures.end() ? "ok" : failure->second;
    };
    const auto note_stop = [&] {
        if (stopped_.empty() || stopped_.back() != file) {
            stopped_.push_back(file);
        }
    };
    const auto add_row = [&](const Match* measured, std::string_view outcome) {
        sheet_.add_row(measured != nullptr ? measured->line : first_line + 1);
        for (const auto& [name, value] : from_name) {
            sheet_.set(name, value);
        }
        for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
            if (latest[rule] != nullptr && (!rules_[rule].measures() || measured == nullptr)) {
                set_fields(*latest[rule], false);
            }
        }
        if (measured != nullptr) {
            set_fields(*measured, true);
        }
        sheet_.set("file", file, {Role::run});
        sheet_.set("outcome", outcome, {Role::status});
    };
    for (const auto& mark : marks) {
        add_row(nullptr, outcome_now());
        sheet_.set(time_header_, number_cell(mark.value / seconds_per_unit_), {Role::values});
        sheet_.set("progress", number_cell(mark.progress), {Role::progress});
    }
    if (!marks.empty() && outcome_now() == "failed") {
        note_stop();
    }
    is_whole = is_whole && std::ranges::any_of(rules_, &Rule::measures);
    for (const auto& match : is_whole ? std::span(matches) : std::span<Match>{}) {
        latest[match.rule] = &match;
        if (rules_[match.rule].measures()) {
            add_row(&match, outcome_now());
            if (outcome_now() != "ok") {
                note_stop();
            }
        }
    }
    if (!is_whole && marks.empty()) {
        failed_.push_back(file);
        const auto is_timeout = [](const auto& failure) { return failure.second == "timeout"; };
        add_row(nullptr, std::ranges::any_of(failures, is_timeout) ? "timeout" : "failed");
    }
}

Sheet Extraction::finish() {
    if (!lack_of_marks_.value_or("").empty()) {
        source_.fail(0, "{}", *lack_of_marks_);
    }
    for (const auto& rule : rules_) {
        // No run may have come as far as its result.
        if (!rule.was_found && !(lack_of_marks_ && rule.measures())) {
            source_.fail(0,
                         "no line matches {}, with a number for each measurement. Copy a line of the log, and put "
                         "{{name}} where its value stands",
                         shell_word(rule.pattern.text()));
        }
    }
    if (failed_.size() + unplaced_.size() > 0 && sheet_.rows() == failed_.size()) {
        source_.fail(0, "no file has a line for every template. Read files of each kind on their own");
    }
    if (!failed_.empty()) {
        source_.warn(0, "{} file(s) lack a value, and count as failed runs: {}", failed_.size(), name_list(failed_));
    }
    if (!stopped_.empty()) {
        source_.warn(0, "the batch system reports a timeout or a failure in {}. {} takes the values all the same",
                     name_list(stopped_), option_name("keep-failed"));
    }
    if (!unplaced_.empty()) {
        source_.warn(0, "passed over {} file(s) that lack a parameter: {}", unplaced_.size(), name_list(unplaced_));
    }
    if (!repeating_.empty()) {
        source_.warn(0, "took the last of the values that are printed several times in {}", name_list(repeating_));
    }
    auto sheet = sheet_.finish();
    sheet.separator = ' ';
    sheet.has_stored_numbers = lack_of_marks_.has_value();
    return sheet;
}

}  // namespace scalescout::formats
