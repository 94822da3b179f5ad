#include "runner/system/command_line.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cctype>

namespace scalescout::runner {
namespace {

bool is_among(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

bool is_plain_to_a_shell(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || is_among(letter, plain_marks);
    });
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
                "{{env.NAME}} for a variable, or start a shell: bash -o pipefail -c 'app \"$1\" | tail' bash {{n}}",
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
