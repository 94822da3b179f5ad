#include "runner/system/command_line.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <optional>

namespace scalescout::runner {
namespace {

bool is_among(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

bool only_letters_digits_or(std::string_view text, std::string_view extra) {
    return !text.empty() && std::ranges::all_of(text, [&](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || is_among(letter, extra);
    });
}

bool is_plain_to_a_shell(std::string_view text) {
    return only_letters_digits_or(text, "_-+./:=,@%");
}

bool looks_like_a_name(std::string_view text) {
    return only_letters_digits_or(text, "_.") && std::isdigit(static_cast<unsigned char>(text[0])) == 0 &&
           text[0] != '.';
}

std::optional<std::string> value_named(std::string_view name, const Labels& values) {
    if (const auto found = std::ranges::find(values, name, &Labels::value_type::first); found != values.end()) {
        return found->second;
    }
    if (!looks_like_a_name(name)) {
        return std::nullopt;
    }
    if (name.starts_with("env.")) {
        const char* value = std::getenv(std::string(name.substr(4)).c_str());
        return value != nullptr ? value : "";
    }
    std::string known;
    for (const auto& entry : values) {
        known += fmt::format("{{{}}}, ", entry.first);
    }
    throw InputError(fmt::format("{{{0}}} is unknown. Use {1}or write {{{{{0}}}}} to keep the braces", name, known));
}

bool names_a_shell(std::string_view word) {
    constexpr std::array<std::string_view, 8> shells{"sh", "bash", "dash", "zsh", "ksh", "csh", "tcsh", "fish"};
    return std::ranges::count(shells, word.substr(word.rfind('/') + 1)) > 0;
}

}  // namespace

std::vector<std::string> split_command(std::string_view command) {
    std::vector<std::string> words;
    bool in_word = false;
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char letter = command[at];
        const char next = at + 1 < command.size() ? command[at + 1] : '\0';
        if (quote != '\'' && letter == '\\' && next == '\n') {
            ++at;
            continue;
        }
        if (quote == 0 && is_among(letter, " \t\r\n")) {
            in_word = false;
            continue;
        }
        if (quote == 0 && (is_among(letter, "|&;<>()$`*") || (letter == '~' && !in_word))) {
            throw InputError(fmt::format(
                "\"{}\" is shell syntax, and no shell reads this command. Put it in quotes if it is text, write "
                "{{env.NAME}} for a variable, or start a shell: sh -c 'app \"$1\" | tail' sh {{n}}",
                letter));
        }
        if (!in_word) {
            words.emplace_back();
            in_word = true;
        }
        if (letter == '\\' && next != 0 && (quote == 0 || (quote == '"' && is_among(next, "\"\\$`")))) {
            words.back() += command[++at];
        } else if (quote == 0 ? is_among(letter, "'\"") : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0) {
        throw InputError(fmt::format("the quote {} is never closed. Close it, or put a backslash before it", quote));
    }
    return words;
}

std::string fill(std::string_view text, const Labels& values, Reader reader) {
    std::string result;
    for (auto open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        result += text.substr(0, open);
        const bool variable = open > 0 && text[open - 1] == '$';
        text.remove_prefix(open);
        const bool doubled = text.starts_with("{{");
        const std::size_t first = doubled ? 2 : 1;
        const auto close = std::min(text.find_first_of("{}", first), text.size());
        const auto name = text.substr(first, close - first);
        const auto rest = text.substr(close);
        if (doubled && rest.starts_with("}}") && looks_like_a_name(name)) {
            result += fmt::format("{{{}}}", name);
            text = rest.substr(2);
        } else if (const auto value =
                       !doubled && !variable && rest.starts_with('}') ? value_named(name, values) : std::nullopt) {
            if (reader == Reader::shell && !value->empty() && !is_plain_to_a_shell(*value)) {
                throw InputError(fmt::format(
                    "{{{0}}} is \"{1}\", which a shell would take for syntax. Pass it in a variable or as an argument, "
                    "as in: sh -c 'app \"$1\"' sh {{{0}}}",
                    name, *value));
            }
            result += *value;
            text = rest.substr(1);
        } else {
            result += '{';
            text.remove_prefix(1);
        }
    }
    return result += text;
}

std::vector<std::string> fill_command(std::span<const std::string> words, const Labels& values) {
    std::vector<std::string> filled;
    bool after_shell = false;
    bool script_follows = false;
    for (const auto& word : words) {
        const bool option = word.starts_with('-');
        const bool script = script_follows && !option;
        filled.push_back(fill(word, values, script ? Reader::shell : Reader::program));
        script_follows = option && (script_follows || (after_shell && !word.starts_with("--") && is_among('c', word)));
        after_shell = !script && (after_shell || names_a_shell(filled.back()));
    }
    return filled;
}

std::string shell_text(std::span<const std::string> words) {
    std::string text;
    for (const auto& word : words) {
        text += text.empty() ? "" : " ";
        if (is_plain_to_a_shell(word)) {
            text += word;
            continue;
        }
        text += '\'';
        for (const char letter : word) {
            text += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
        }
        text += '\'';
    }
    return text;
}

}  // namespace scalescout::runner
