#include "formats/text/number.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Whether `mark` parts the digits as thousands are parted.
bool is_grouped(std::string_view text, char mark) {
    const auto first = text.find(mark);
    if (first == 0 || first > 3 || text[0] == '0' || (text.size() - first) % 4 != 0) {
        return false;
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at >= first && (at - first) % 4 == 0 ? text[at] != mark : !is_digit(text[at])) {
            return false;
        }
    }
    return true;
}

/// Digits and marks, with an exponent after them; " " stands for every other mark of thousands.
std::optional<Numeral> parse_marked(std::string digits) {
    const auto end = std::min(digits.find_first_of("eE"), digits.size());
    const std::string_view mantissa(digits.data(), end);
    Numeral numeral;
    auto decimal = mantissa.find_last_of(".,");
    if (decimal != std::string::npos) {
        numeral.mark = mantissa[decimal];
        if (mantissa.find(numeral.mark) != decimal) {
            numeral.mark = numeral.mark == '.' ? ',' : '.';
            decimal = std::string::npos;
        } else {
            numeral.ambiguous = is_grouped(digits, numeral.mark);
        }
    }
    const auto whole = mantissa.substr(0, decimal);
    const auto group = whole.find_first_of("., ");
    if (group != std::string::npos && !is_grouped(whole, whole[group])) {
        return std::nullopt;
    }
    const char group_mark = group == std::string::npos ? '\0' : whole[group];
    if (decimal != std::string::npos) {
        digits[decimal] = '.';
    }
    const auto whole_end = digits.begin() + static_cast<std::ptrdiff_t>(whole.size());
    digits.erase(std::remove(digits.begin(), whole_end, group_mark), whole_end);
    const auto value = parse_plain(digits);
    numeral.value = value.value_or(0);
    return value ? std::optional{numeral} : std::nullopt;
}

std::optional<Numeral> parse_written(std::string_view text) {
    if (constexpr std::string_view sign = "\u00B1"; text.find(sign) != std::string_view::npos) {
        auto mean = parse_numeral(text.substr(0, text.find(sign)));
        const auto spread = parse_numeral(text.substr(text.rfind(sign) + sign.size()));
        if (mean && spread && mean->unit.empty() && spread->unit != "%") {
            mean->unit = spread->unit;
        }
        return spread ? mean : std::nullopt;
    }
    std::string pointed(text);
    std::ranges::replace(pointed, ',', '.');
    if (const auto seconds = parse_clock(text.find(", ") == std::string_view::npos ? pointed : text)) {
        return Numeral{.value = *seconds, .unit = "s"};
    }
    const auto skip = [&](std::string_view prefix) {
        const bool found = text.starts_with(prefix);
        text.remove_prefix(found ? prefix.size() : 0);
        return found;
    };
    skip("'");  // a spreadsheet's mark of a number stored as text
    const bool negative = !skip("+") && (skip("-") || skip("\u2212"));
    const auto last_digit = text.find_last_of("0123456789");
    if (last_digit == std::string_view::npos || (!is_digit(text[0]) && text[0] != '.' && text[0] != ',')) {
        return std::nullopt;
    }
    const auto suffix = with_suffix(1, trim(text.substr(last_digit + 1)));
    if (!suffix) {
        return std::nullopt;
    }
    text = text.substr(0, last_digit + 1);
    std::string digits;
    while (!text.empty()) {
        if (skip("\u00A0") || skip("\u202F") || skip("\u2009") || skip("\u2019") || skip("'") || skip("_")) {
            digits += ' ';
        } else if (skip("D") || skip("d")) {  // Fortran's exponent, which always has a sign
            digits += text.starts_with('+') || text.starts_with('-') ? 'e' : 'd';
        } else {
            digits += text[0];
            text.remove_prefix(1);
        }
    }
    auto numeral = parse_marked(std::move(digits));
    if (numeral) {
        numeral->value *= negative ? -suffix->value : suffix->value;
        numeral->unit = suffix->unit;
    }
    return numeral;
}

}  // namespace

double Numeral::value_with(char decimal) const {
    return ambiguous && decimal != mark ? std::round(value * 1000) : value;
}

std::optional<double> parse_plain(std::string_view text) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(end - text.size(), end, value);
    if (stop != end || error == std::errc::invalid_argument) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        const bool tiny = text.find("e-") != std::string_view::npos || text.find("E-") != std::string_view::npos;
        return tiny ? 0 : HUGE_VAL;
    }
    return value;
}

std::optional<Numeral> parse_numeral(std::string_view text) {
    if (const auto value = parse_plain(text)) {
        const bool has_point = std::ranges::find(text, '.') != text.end();
        const bool ambiguous = has_point && text.size() <= 8 && is_grouped(text.substr(text[0] == '-' ? 1 : 0), '.');
        return Numeral{.value = *value, .mark = has_point ? '.' : '\0', .ambiguous = ambiguous};
    }
    text = trim(text);
    return text.empty() || text.size() > 400 ? std::nullopt : parse_written(text);
}

std::optional<Numeral> parse_time_numeral(std::string_view text) {
    if (const auto numeral = parse_numeral(text)) {
        return numeral;
    }
    const auto seconds = parse_duration(text);
    return seconds ? std::optional{Numeral{.value = *seconds, .unit = "s"}} : std::nullopt;
}

std::string number_cell(double value) {
    auto text = exact_number(value);
    return text.append(parse_numeral(text)->ambiguous ? "0" : "");
}

bool means_missing(std::string_view text) {
    return trim(text).empty() ||
           is_one_of(trim(text), "na n/a n.a. #n/a #div/0! #value! <na> null none - -- \u2013 \u2014 ? \\n");
}

void DecimalEvidence::add(const Numeral& numeral) {
    point = point || (!numeral.ambiguous && numeral.mark == '.');
    comma = comma || (!numeral.ambiguous && numeral.mark == ',');
}

}  // namespace scalescout::formats
