#include "formats/measurements/filter.hpp"

#include <algorithm>
#include <cmath>

#include "base/option_name.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

/// People write `p=8` for `p == 8`.
std::string with_double_equals(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool joined = at > 0 && std::string_view("<>!=").find(text[at - 1]) != std::string_view::npos;
        result.append(text[at] == '=' && !joined && !text.substr(at).starts_with("==") ? 2 : 1, text[at]);
    }
    return result;
}

std::string_view unquoted(std::string_view text) {
    const bool is_quoted = text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

Filter::Filter(const Source& source, const std::vector<std::string>& names, std::size_t numbers) {
    for (const std::string_view condition : source.options.where) {
        const auto equals = condition.find('=');
        if (equals != std::string_view::npos && equals > 0) {
            const bool wanted = condition[equals - 1] != '!';
            const auto field = find_name(names, trim(condition.substr(0, equals - (wanted ? 0 : 1))));
            if (field != std::string::npos && field >= numbers) {
                const auto text = condition.substr(equals + (condition.substr(equals).starts_with("==") ? 2 : 1));
                matches_.push_back({field - numbers, std::string(unquoted(trim(text))), wanted});
                continue;
            }
        }
        try {
            expressions_.push_back(Expression::parse(with_double_equals(condition), std::span{names}.first(numbers)));
        } catch (const InputError& error) {
            source.fail(0, "{}: {}. For text, write one NAME=TEXT or NAME!=TEXT per {}, with one of {}",
                        option_name("where"), error.what(), option_name("where"),
                        name_list(std::span{names}.subspan(numbers)));
        }
    }
}

bool Filter::accepts(std::span<const double> numbers, std::span<const std::string_view> texts) const {
    const auto matches = [&](const Match& match) { return (texts[match.field] == match.text) == match.wanted; };
    const auto holds = [&](const Expression& expression) { return std::abs(expression(numbers)) > 0; };
    return std::ranges::all_of(matches_, matches) && std::ranges::all_of(expressions_, holds);
}

void Filter::fail_as_empty(const Source& source) {
    source.fail(0, "nothing meets {} {}. Check the spelling, or loosen it", option_name("where"),
                name_list(source.options.where));
}

}  // namespace scalescout::formats
