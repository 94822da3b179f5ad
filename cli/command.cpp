#include "cli/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <boost/program_options.hpp>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <system_error>

#include "base/text.hpp"
#include "cli/status_line.hpp"

namespace scalescout::cli {
namespace {

std::optional<double> to_number(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

void check_operands(const Command& command, const std::vector<std::string>& given) {
    const auto& names = command.operands;
    const auto required =
        static_cast<std::size_t>(std::ranges::count_if(names, [](const auto& name) { return name[0] != '['; }));
    if (given.size() < required) {
        throw InputError(fmt::format("{} needs {}. Example: {}", command.name, names[given.size()], command.example));
    }
    if (given.size() > names.size() && (names.empty() || names.back().find("...") == std::string::npos)) {
        throw InputError(fmt::format("{} does not take \"{}\". See: scalescout {} --help", command.name,
                                     given[names.size()], command.name));
    }
}

}  // namespace

std::vector<std::string> Arguments::texts(std::string_view name) const {
    const auto found = options.find(name);
    return found == options.end() ? std::vector<std::string>{} : found->second;
}

std::vector<std::string> Arguments::list(std::string_view name) const {
    std::vector<std::string> items;
    for (const auto& value : texts(name)) {
        for (const auto item : split(value, ",")) {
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
        throw InputError(fmt::format("--{} needs a number, not \"{}\"", name, *given));
    }
    return value;
}

std::optional<double> Arguments::share(std::string_view name) const {
    const auto given = text(name);
    if (!given) {
        return std::nullopt;
    }
    const bool percent = given->ends_with('%');
    const double value = to_number(given->substr(0, given->size() - (percent ? 1 : 0))).value_or(0);
    const double result = percent ? value / 100 : value;
    if (result <= 0 || result >= 1) {
        throw InputError(
            fmt::format("--{} needs a share between 0 and 1, written as 0.9 or 90%, not \"{}\"", name, *given));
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
        throw InputError(fmt::format("--{} needs a whole number {}, not \"{}\"", name, range, *given));
    }
    return value;
}

std::string Arguments::choice(std::string_view name, std::initializer_list<std::string_view> allowed) const {
    auto given = text(name).value_or(std::string(*allowed.begin()));
    if (std::ranges::find(allowed, given) == allowed.end()) {
        throw InputError(fmt::format("--{} cannot be \"{}\". Choose from: {}", name, given,
                                     fmt::join(allowed.begin(), allowed.end(), ", ")));
    }
    return given;
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
    namespace po = boost::program_options;
    if (command.verbatim) {
        return {.operands = words};
    }
    po::options_description known;
    for (const auto& option : command.options) {
        if (option.value.empty()) {
            known.add_options()(option.name.c_str(), "");
        } else {
            known.add_options()(option.name.c_str(), po::value<std::string>(), "");
        }
    }
    Arguments arguments;
    try {
        // Abbreviations are off: a new flag would make a script's short form ambiguous.
        const auto style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
        for (const auto& given : po::command_line_parser(words).options(known).style(style).run().options) {
            auto& values = given.position_key >= 0 ? arguments.operands : arguments.options[given.string_key];
            values.insert(values.end(), given.value.begin(), given.value.end());
        }
    } catch (const po::error& error) {
        throw InputError(fmt::format("{}. See: scalescout {} --help", error.what(), command.name));
    }
    for (const auto& option : command.options) {
        if (!option.repeatable && arguments.texts(option.name).size() > 1) {
            throw InputError(fmt::format("--{} is given twice. Keep one", option.name));
        }
    }
    check_operands(command, arguments.operands);
    return arguments;
}

void warn(std::string_view message) {
    say(fmt::format("warning: {}", message));
}

void print(std::string_view text) {
    const auto held = wipe_status();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write the result");
    }
}

}  // namespace scalescout::cli
