#include "formats/logs/mark_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/option_name.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

/// These show the start-up, so they are never thinned.
constexpr std::size_t first_marks = 8;
constexpr std::size_t most_shapes = 500;
constexpr std::size_t quoted_bytes = 160;

/// The words of a template outside its fields.
std::vector<std::string> literal_words(std::string_view text) {
    std::vector<std::string> words;
    for (const auto piece : split(text, "}")) {
        for (const auto word : split(piece.substr(0, piece.rfind('{')), " \t")) {
            words.push_back(lowercase(word));
        }
    }
    return words;
}

}  // namespace

MarkReader::MarkReader(std::span<const std::string> templates, std::optional<double> total) : total_(total) {
    const auto names = split("done percent total time step_time", " ");
    for (const auto& text : templates) {
        auto& rule = rules_.emplace_back(Rule{.pattern = Template(text), .words = literal_words(text)});
        for (const auto& field : rule.pattern.fields()) {
            const auto found = std::ranges::find(names, field.name);
            if (found == names.end()) {
                throw InputError(
                    fmt::format("the template {} has the field {{{}}}. For progress, write {{done}}, {{total}}, "
                                "{{percent}}, {{time}}, {{step_time}}, or {{_}} for anything else",
                                in_quotes(text), field.name));
            }
            rule.fields.push_back(static_cast<Field>(found - names.begin()));
        }
    }
    const auto refuse = [&](bool is_faulty, std::string_view fault) {
        if (is_faulty) {
            throw InputError(fmt::format("the progress in {} {}", name_list(templates), fault));
        }
    };
    const bool has_total = total || has(Field::total);
    refuse(has(Field::done) && has(Field::percent), "has both {done} and {percent}. Write {_} for one of them");
    refuse(has(Field::time) && has(Field::step_time), "has both {time} and {step_time}. Write {_} for one of them");
    refuse(!has(Field::percent) && !has(Field::done) && !(reads_time() && has_total),
           "does not say how much is done. Put in {done} or {percent}");
    refuse(!has(Field::percent) && !has_total,
           fmt::format("has no total. Put in {{total}}, or give it with {} (in a study file, `total`)",
                       option_name("progress-total")));
    refuse(total && !(*total > 0 && std::isfinite(*total)), "needs a total above 0");
}

bool MarkReader::has(Field field) const {
    return std::ranges::any_of(rules_, [&](const Rule& rule) { return std::ranges::count(rule.fields, field) > 0; });
}

std::vector<double> MarkReader::numbers_in(std::string_view line, const Rule& rule) {
    const auto texts = rule.pattern.match(line);
    const auto is_number = [](std::string_view word) { return parse_numeral(word).has_value(); };
    if (!texts || (rule.words.empty() && !std::ranges::all_of(split(line, " \t"), is_number))) {
        return {};
    }
    std::vector<double> numbers;
    for (std::size_t index = 0; index < texts->size(); ++index) {
        const auto numeral = parse_time_numeral((*texts)[index]).value_or(Numeral{NAN});
        const std::string_view unit = numeral.unit.empty() ? rule.pattern.fields()[index].unit : numeral.unit;
        const bool is_time = rule.fields[index] >= Field::time && !unit.empty();
        const double number = numeral.value_with('.') * (is_time ? conversion(unit, "s").value_or(NAN) : 1);
        if (!std::isfinite(number) || number < 0 || (rule.fields[index] == Field::total && number == 0)) {
            return {};
        }
        numbers.push_back(number);
    }
    return numbers;
}

void MarkReader::add(std::string_view line, std::optional<double> stamp) {
    ++lines_;
    std::string plain(line);
    remove_colours(plain);
    for (const auto part : split(plain, "\r\n")) {
        if (!fault_) {
            read(part, stamp);
        }
    }
}

void MarkReader::read(std::string_view line, std::optional<double> stamp) {
    std::optional<double> done;
    std::optional<double> time;
    for (auto& rule : rules_) {
        const auto numbers = numbers_in(line, rule);
        rule.was_found = rule.was_found || !numbers.empty();
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            const auto field = rule.fields[index];
            summed_time_ += field == Field::step_time ? numbers[index] : 0;
            (field == Field::total ? total_
             : field < Field::time ? done
                                   : time) = field == Field::step_time ? summed_time_ : numbers[index];
        }
    }
    if (!done && !time) {
        note_shape(line);
        return;
    }
    if (!has(Field::done) && !has(Field::percent)) {
        done = ++steps_;
    }
    if (!reads_time()) {
        time = stamp;
    } else if (stamp && time) {
        least_delay_ = std::min(least_delay_.value_or(INFINITY), *stamp - *time);
    }
    // Whichever of the two a program prints second completes the mark.
    time_comes_first_ = time_comes_first_.value_or(!done);
    done_ = done ? done : done_;
    time_ = time ? time : time_;
    if (const auto total = has(Field::percent) ? 100 : total_; done_ && time_ && (*time_comes_first_ ? done : time)) {
        if (total) {
            add_mark({*done_ / *total, *time_}, line);
        }
        done_ = time_ = std::nullopt;
    }
}

void MarkReader::add_mark(Mark mark, std::string_view line) {
    const auto fail = [&](const std::string& cause, std::string_view remedy) {
        fault_ = {lines_, fmt::format("{} at \"{}\". {}", cause, line.substr(0, quoted_bytes), remedy)};
    };
    // The last step may overshoot the end.
    if (mark.progress > 1 && mark.progress > last_.progress && (count_ == 0 || last_.progress >= 1)) {
        fail(fmt::format("the progress reaches {:.4g}%", 100 * mark.progress), "Correct the total");
    } else if (mark.progress < last_.progress) {
        fail(fmt::format("the progress goes back from {:.4g}% to {:.4g}%", 100 * last_.progress, 100 * mark.progress),
             "Match only lines that count through the whole run once, and keep each run in a log of its own");
    } else if (mark.value < last_.value) {
        fail(fmt::format("the time goes back from {:.6g} s to {:.6g} s", last_.value, mark.value),
             "{time} is the time since the start; write {step_time} for that of one step");
    } else if (count_ == 0 || mark.progress > last_.progress) {
        if (count_ < first_marks || (count_ - first_marks) % stride_ == 0) {
            kept_.push_back(mark);
        }
        if (kept_.size() == most_marks) {
            std::size_t size = first_marks;
            for (auto index = first_marks; index < kept_.size(); index += 2) {
                kept_[size++] = kept_[index];
            }
            kept_.resize(size);
            stride_ *= 2;
        }
        last_ = mark;
        ++count_;
    }
}

std::vector<Mark> MarkReader::marks() const {
    const double start = std::max(least_delay_.value_or(0), 0.0);
    if (fault_ || !Mark{last_.progress, start + last_.value}.shows_pace()) {
        return {};
    }
    auto marks = kept_;
    if (marks.empty() || marks.back().progress < last_.progress) {
        marks.push_back(last_);
    }
    for (auto& mark : marks) {
        mark = {std::min(mark.progress, 1.0), start + mark.value};
    }
    return marks;
}

std::size_t MarkReader::shared_words(std::string_view line, const Rule& rule) {
    const auto text = lowercase(line);
    return static_cast<std::size_t>(std::ranges::count_if(
        rule.words, [&](const std::string& word) { return text.find(word) != std::string::npos; }));
}

void MarkReader::note_shape(std::string_view line) {
    const auto lacking = std::ranges::find(rules_, false, &Rule::was_found);
    line = line.substr(0, quoted_bytes);
    if (lacking == rules_.end() || line.find_first_of("0123456789") == std::string_view::npos) {
        return;
    }
    std::string key(line);
    std::erase_if(
        key, [](char letter) { return std::string_view("0123456789.+-eE \t").find(letter) != std::string_view::npos; });
    if (const auto known = shapes_.find(key); known != shapes_.end()) {
        ++known->second.count;
    } else if (shapes_.size() < (shared_words(line, *lacking) > 0 ? 2 : 1) * most_shapes) {
        shapes_[key] = {std::string(line), 1};
    }
}

std::string MarkReader::unmatched() const {
    const auto lacking = std::ranges::find(rules_, false, &Rule::was_found);
    if (lacking == rules_.end()) {
        return {};
    }
    // Lines of progress come again and again.
    std::multimap<std::pair<std::size_t, std::size_t>, std::string_view, std::greater<>> ranked;
    for (const auto& [key, shape] : shapes_) {
        if (const auto shared = shared_words(shape.example, *lacking); shared > 0 || shape.count > 1) {
            ranked.emplace(std::pair(shared, shape.count), shape.example);
        }
    }
    auto message =
        fmt::format("no line matches {}. Copy a line of the output, and put the fields where its numbers stand",
                    shell_word(lacking->pattern.text()));
    for (std::size_t shown = 0; shown < 3 && !ranked.empty(); ++shown) {
        message += fmt::format("{} \"{}\"", shown == 0 ? ". These came closest:" : ",",
                               fmt::join(split(ranked.extract(ranked.begin()).mapped(), " \t"), " "));
    }
    return message;
}

}  // namespace scalescout::formats
