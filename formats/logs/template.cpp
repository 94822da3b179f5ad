#include "formats/logs/template.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "formats/files/limits.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

bool is_name_letter(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80;
}

/// Where the next "{name}" starts, and its length; npos if there is none. Other braces are text.
std::pair<std::size_t, std::size_t> find_field(std::string_view text) {
    for (auto open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const auto rest = text.substr(open + 1);
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_name_letter) - rest.begin());
        if (length > 0 && rest.substr(length).starts_with('}') &&
            std::isdigit(static_cast<unsigned char>(rest[0])) == 0) {
            return {open, length + 2};
        }
    }
    return {std::string_view::npos, 0};
}

std::string literal_pattern(std::string_view text, Template::Kind kind, bool before_field) {
    std::string pattern;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto is_gap = [&](std::size_t place) {
            return place < text.size() && (text[place] == ' ' || text[place] == '\t');
        };
        const auto is_sign = [&](std::size_t place) {
            return place < text.size() && (text[place] == ':' || text[place] == '=');
        };
        if (kind == Template::Kind::file_name || !is_gap(at)) {
            pattern += kind == Template::Kind::file_name && text[at] == '*' ? "[^/]*?"
                                                                            : RE2::QuoteMeta(std::string(1, text[at]));
            // Programs pad their numbers to a width, so after a sign there may be spaces or none.
            pattern += kind == Template::Kind::line && is_sign(at) &&
                               (is_gap(at + 1) || (before_field && at + 1 == text.size()))
                           ? "\\s*"
                           : "";
        } else if (at == 0 || (!is_gap(at - 1) && !is_sign(at - 1))) {
            pattern += is_sign(text.find_first_not_of(" \t", at)) ? "\\s*" : "\\s+";
        }
    }
    return pattern;
}

/// The unit that starts the text, if any.
std::string_view leading_unit(std::string_view text) {
    text = trim(text);
    auto word = text.substr(0, text.find_first_of(" \t,;)]|{"));
    word.remove_suffix(word.ends_with('.') ? 1 : 0);
    return find_unit(word) ? word : std::string_view{};
}

/// The duration of several words that starts with `word`, as "3 min 20 s" does; else `word`.
std::string_view whole_duration(std::string_view word, std::string_view line) {
    constexpr std::size_t longest = 48;
    const auto rest = std::string_view(word.begin(), line.end()).substr(0, longest);
    auto found = word;
    if (word.find('.') != std::string_view::npos) {
        return found;
    }
    for (const auto next : split(rest.substr(0, rest.find_first_of(";|()[]")), " \t")) {
        std::string_view text(rest.begin(), next.end());
        text.remove_suffix(text.ends_with('.') || text.ends_with(',') ? 1 : 0);
        const auto comma = text.find(',');
        const bool is_list = comma != std::string_view::npos && text.find("day") > comma;
        found = text.size() > word.size() && !is_list && parse_clock(text) ? text : found;
    }
    return found;
}

/// A field at the end of a template stops before punctuation, and takes in a unit that follows it.
std::string_view settle_end(std::string_view word, std::string_view line) {
    const auto without_marks = [](std::string_view text) {
        return text.substr(0, text.find_last_not_of(".,;:)]}\"'") + 1);
    };
    for (const auto number : {without_marks(word), word.substr(0, word.find_first_of(",;|()[]\""))}) {
        if (const auto numeral = parse_numeral(number)) {
            const auto unit = number == word && numeral->unit.empty() ? leading_unit({word.end(), line.end()}) : "";
            return unit.empty() ? number : std::string_view(word.begin(), unit.end());
        }
    }
    return word.substr(0, word.find_last_not_of(".,;:") + 1);
}

}  // namespace

Template::Template(std::string_view text, Kind kind) : text_(text) {
    const auto fail = [&](std::string_view fault) {
        throw InputError(fmt::format("the template {} {}", in_quotes(text_), fault));
    };
    if (text.size() > limits::template_bytes) {
        fail(fmt::format("is longer than {} bytes. Shorten it", limits::template_bytes));
    }
    text = trim(text);
    const bool is_line = kind == Kind::line;
    std::string pattern = !is_line                                                                  ? "(?:^|/)"
                          : !text.empty() && std::isalnum(static_cast<unsigned char>(text[0])) != 0 ? "\\b"
                                                                                                    : "";
    for (bool is_first = true; has_fields(text); is_first = false) {
        const auto [start, length] = find_field(text);
        const std::string name(text.substr(start + 1, length - 2));
        if (start == 0 && !is_first) {
            fail("has two fields that touch. Put the text between them that the log has");
        }
        pattern += literal_pattern(text.substr(0, start), kind, true);
        text.remove_prefix(start + length);
        const auto* letters = !is_line ? "[^/]+?" : text.empty() ? "\\S+" : "\\S+?";
        pattern += fmt::format("({}{})", name == "_" ? "?:" : "", letters);
        if (std::ranges::count(fields_, name, &Field::name) > 0) {
            fail(fmt::format("has {{{}}} twice. Write {{_}} for one of them", name));
        }
        if (name != "_") {
            fields_.push_back({name, std::string(leading_unit(text))});
            starts_open_ = starts_open_ || (is_line && start == 0);
            ends_open_ = is_line && text.empty();
        }
    }
    if (fields_.empty()) {
        fail("has no field. Put a name in braces where the value stands, as in 'Total time: {time} s'");
    }
    RE2::Options options(RE2::Latin1);
    options.set_log_errors(false);
    pattern_ =
        std::make_shared<const RE2>(pattern + literal_pattern(text, kind, false) + (is_line ? "" : "$"), options);
    if (!pattern_->ok()) {
        fail("is too complex. Shorten it");
    }
}

bool Template::has_fields(std::string_view text) {
    return find_field(text).second > 0;
}

std::optional<std::vector<std::string_view>> Template::match(std::string_view line) const {
    std::vector<re2::StringPiece> groups(fields_.size() + 1);
    if (!pattern_->Match({line.data(), line.size()}, 0, line.size(), RE2::UNANCHORED, groups.data(),
                         static_cast<int>(groups.size()))) {
        return std::nullopt;
    }
    std::vector<std::string_view> texts;
    texts.reserve(fields_.size());
    std::for_each(groups.begin() + 1, groups.end(),
                  [&](auto group) { texts.emplace_back(group.data(), group.size()); });
    if (const auto tail = texts[0].substr(texts[0].find_last_of("=:([,") + 1);
        starts_open_ && !parse_numeral(texts[0]) && parse_numeral(tail)) {
        texts[0] = tail;
    }
    if (ends_open_) {
        texts.back() = settle_end(texts.back(), line);
    }
    if (ends_open_ || conversion(fields_.back().unit, "s")) {
        texts.back() = whole_duration(texts.back(), line);
    }
    return texts;
}

}  // namespace scalescout::formats
