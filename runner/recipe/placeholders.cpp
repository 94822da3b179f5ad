#include "runner/recipe/placeholders.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cctype>
#include <optional>

#include "runner/system/command_line.hpp"
#include "runner/system/variables.hpp"

namespace scalescout::runner {
namespace {

constexpr std::string_view raw_suffix = ":raw";

bool looks_like_a_name(std::string_view text) {
    return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) == 0 && text[0] != '.' &&
           std::ranges::all_of(
               text, [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_' || letter == '.'; });
}

bool stays_text(std::string_view value, Destination destination) {
    return destination == Destination::whole || std::ranges::all_of(value, [&](unsigned char letter) {
               return letter > 127 || std::isalnum(letter) != 0 ||
                      plain_marks.find(static_cast<char>(letter)) != std::string_view::npos ||
                      (letter == ' ' && destination == Destination::file);
           });
}

std::optional<std::string> value_named(std::string_view name, const Labels& values) {
    if (const auto found = std::ranges::find(values, name, &Labels::value_type::first); found != values.end()) {
        return found->second;
    }
    if (!looks_like_a_name(name)) {
        return std::nullopt;
    }
    if (name.starts_with("env.")) {
        return variable_reference(name.substr(4));
    }
    std::string known;
    for (const auto& entry : values) {
        known += fmt::format("{{{}}}, ", entry.first);
    }
    throw InputError(fmt::format("{{{0}}} is unknown. Use {1}or write {{{{{0}}}}} to keep the braces", name, known));
}

/// `put` gets each placeholder's name, with its suffix, and its value, and returns what stands for it.
std::string substitute(std::string_view text, const Labels& values, const auto& put) {
    std::string result;
    for (auto open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        result += text.substr(0, open);
        const bool variable = open > 0 && text[open - 1] == '$';
        text.remove_prefix(open);
        const bool doubled = text.starts_with("{{");
        const std::size_t first = doubled ? 2 : 1;
        const auto close = std::min(text.find_first_of("{}", first), text.size());
        const auto written = text.substr(first, close - first);
        const auto name = written.substr(0, written.size() - (written.ends_with(raw_suffix) ? raw_suffix.size() : 0));
        const auto rest = text.substr(close);
        if (doubled && rest.starts_with("}}") && looks_like_a_name(name)) {
            result += fmt::format("{{{}}}", written);
            text = rest.substr(2);
        } else if (const auto value =
                       !doubled && !variable && rest.starts_with('}') ? value_named(name, values) : std::nullopt) {
            result += put(written, *value);
            text = rest.substr(1);
        } else {
            result += '{';
            text.remove_prefix(1);
        }
    }
    return result += text;
}

}  // namespace

std::string fill_to_keep(std::string_view text, const Labels& values, Destination destination) {
    return substitute(text, values, [&](std::string_view name, const std::string& value) {
        if (!name.ends_with(raw_suffix) && !stays_text(with_variable_values(value), destination)) {
            throw InputError(fmt::format(
                "{{{0}}} {1}, which could be taken for syntax here. Pass it in a variable or as an argument, as "
                "in: sh -c 'app \"$1\"' sh {{{0}}}. If it is meant to go in as it is, write {{{0}:raw}}",
                name, variables_in(value).empty() ? "is \"" + value + '"' : "has a value"));
        }
        return value;
    });
}

std::string fill(std::string_view text, const Labels& values, Destination destination) {
    return with_variable_values(fill_to_keep(text, values, destination));
}

std::vector<std::string> fill_command(std::span<const std::string> words, const Labels& values) {
    std::vector<std::string> filled;
    // After an option such as -c, even a bare value may be the script, until a word has shown itself to be that.
    bool script_may_follow = false;
    for (const auto& word : words) {
        const auto frame = substitute(word, values, [](auto, const auto&) { return ""; });
        const bool code = !stays_text(frame, Destination::code);
        filled.push_back(fill_to_keep(word, values,
                                      code                ? Destination::code
                                      : script_may_follow ? Destination::file
                                                          : Destination::whole));
        const bool short_options = frame.starts_with('-') && !frame.starts_with("--");
        script_may_follow = !code && (script_may_follow || (short_options && frame.find('c') != std::string::npos));
    }
    return filled;
}

}  // namespace scalescout::runner
