#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

namespace scalescout {
namespace {

bool is_blank(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

std::string_view trim(std::string_view text) {
    const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
    static constexpr std::array<std::string_view, 4> wide_spaces{"\u00A0", "\u202F", "\u200B", "\uFEFF"};
    for (std::size_t before = 0; !text.empty() && text.size() != before;) {
        if (is_plain(text.front()) && is_plain(text.back())) {
            break;
        }
        before = text.size();
        text.remove_prefix(is_blank(text.front()) ? 1 : 0);
        text.remove_suffix(!text.empty() && is_blank(text.back()) ? 1 : 0);
        for (const auto space : wide_spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string lowercase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower_letter);
    return result;
}

bool same_letters(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

bool is_one_of(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        const auto end = std::min(words.find(' '), words.size());
        if (same_letters(word, words.substr(0, end))) {
            return true;
        }
        words.remove_prefix(std::min(end + 1, words.size()));
    }
    return false;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const auto end = std::min(text.find_first_of(separators), text.size());
        if (const auto piece = trim(text.substr(0, end)); !piece.empty()) {
            pieces.push_back(piece);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::size_t find_name(std::span<const std::string> names, std::string_view name) {
    const auto alike = [&](const std::string& other) { return same_letters(name, other); };
    auto found = std::ranges::find(names, name);
    if (found == names.end() && std::ranges::count_if(names, alike) == 1) {
        found = std::ranges::find_if(names, alike);
    }
    return found == names.end() ? std::string::npos : static_cast<std::size_t>(found - names.begin());
}

std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80) {
        --length;
    }
    return fmt::format("\"{}{}\"", text.substr(0, length), length < text.size() ? "..." : "");
}

std::string name_list(std::span<const std::string> names) {
    constexpr std::size_t shown = 12;
    std::string text;
    for (const auto& name : names.first(std::min(names.size(), shown))) {
        text += (text.empty() ? "" : ", ") + in_quotes(name);
    }
    return names.empty()          ? "none"
           : names.size() > shown ? fmt::format("{} and {} more", text, names.size() - shown)
                                  : text;
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("_-.,/").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) {
        return std::string(text);
    }
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    }
    return word + "'";
}

std::string exact_number(double value) {
    return value == std::floor(value) && std::abs(value) < 1e19 ? fmt::format("{:.0f}", value + 0.0)
                                                                : fmt::format("{}", value);
}

std::uint64_t digest(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
    for (const unsigned char byte : text) {
        hash = (hash ^ byte) * 0x100000001B3;
    }
    return hash;
}

std::string folded(std::string_view text) {
    std::string result;
    for (const unsigned char letter : text) {
        if (std::isalnum(letter) != 0 || letter > 127) {
            result += static_cast<char>(std::tolower(letter));
        }
    }
    return result;
}

}  // namespace scalescout
