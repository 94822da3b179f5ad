#include "api/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "formats/text/number.hpp"

namespace scalescout::api {
namespace {

std::optional<double> to_number(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

/// Of "5%" or "0.05". NaN if it is neither.
double to_fraction(std::string_view text) {
    const bool percent = text.ends_with('%');
    return formats::parse_plain(trim(text.substr(0, text.size() - (percent ? 1 : 0)))).value_or(NAN) /
           (percent ? 100 : 1);
}

}  // namespace

std::vector<std::string> Arguments::texts(std::string_view name) const {
    const auto found = options.find(name);
    return found == options.end() ? std::vector<std::string>{} : found->second;
}

std::vector<std::string> Arguments::list(std::string_view name) const {
    std::vector<std::string> items;
    for (const auto& value : texts(name)) {
        for (const auto item : split(value, list_separators)) {
            items.emplace_back(item);
        }
    }
    return items;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const auto values = texts(name);
    return values.empty() ? std::nullopt : std::optional{values.back()};
}

std::optional<double> Arguments::number(std::string_view name) const {
    const auto given = text(name);
    const auto value = given ? to_number(*given) : std::nullopt;
    if (given && !value) {
        throw InputError(fmt::format("{} needs a number, not \"{}\"", option_name(name), *given));
    }
    return value;
}

std::optional<double> Arguments::share(std::string_view name, std::optional<double> allowed_end) const {
    const auto given = text(name);
    if (!given) {
        return std::nullopt;
    }
    const double result = to_fraction(*given);
    if (!(result > 0 && result < 1) && result != allowed_end) {
        throw InputError(fmt::format("{} needs a share between 0 and 1, written as 0.9 or 90%, not \"{}\"",
                                     option_name(name), *given));
    }
    return result;
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, std::int64_t least, std::int64_t most) const {
    const auto given = text(name);
    if (!given) {
        return std::nullopt;
    }
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(given->data(), given->data() + given->size(), value);
    bool whole = error == std::errc{} && end == given->data() + given->size();
    if (const auto real = to_number(*given); !whole && real && *real == std::floor(*real) && std::abs(*real) < 9e15) {
        value = static_cast<std::int64_t>(*real);  // "1e8"
        whole = true;
    }
    if (!whole || value < least || value > most) {
        const auto range =
            most == INT64_MAX ? fmt::format("of at least {}", least) : fmt::format("from {} to {}", least, most);
        throw InputError(fmt::format("{} needs a whole number {}, not \"{}\"", option_name(name), range, *given));
    }
    return value;
}

std::string Arguments::choice(std::string_view name, std::initializer_list<std::string_view> allowed) const {
    auto given = text(name).value_or(std::string(*allowed.begin()));
    if (std::ranges::find(allowed, given) == allowed.end()) {
        throw InputError(fmt::format("{} cannot be \"{}\". Choose from: {}", option_name(name), given,
                                     fmt::join(allowed.begin(), allowed.end(), ", ")));
    }
    return given;
}

std::optional<double> Arguments::allowance(std::string_view name) const {
    const auto given = text(name);
    if (!given) {
        return std::nullopt;
    }
    const double value = to_fraction(*given);
    // A bare 10 would more likely mean 10% than 1000%.
    if (!(value >= 0) || std::isinf(value) || (!given->ends_with('%') && value >= 1)) {
        throw InputError(
            fmt::format("{} needs a percentage such as 10% or 150%, not \"{}\"", option_name(name), *given));
    }
    return value;
}

std::vector<Option> with_group(std::vector<Option> options, std::string_view group, std::vector<Option> shared) {
    for (auto& option : shared) {
        options.emplace_back(std::move(option)).group = group;
    }
    return options;
}

}  // namespace scalescout::api
