#include "formats/logs/suggest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "base/option_name.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/table/role_rules.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

constexpr std::size_t most_suggestions = 4;
constexpr std::size_t longest_suggested_line = 300;

struct Piece {
    /// What stands between it and the piece before.
    std::string_view gap;
    std::string_view text;
    bool may_vary = false;
    bool varies = false;
};
using Pieces = std::vector<Piece>;

Pieces pieces_of(std::string_view line) {
    constexpr std::string_view marks = " \t/=,;|()[]";
    Pieces pieces;
    for (std::size_t at = 0; line.find_first_not_of(marks, at) != std::string_view::npos;) {
        const auto start = line.find_first_not_of(marks, at);
        auto text = line.substr(start, line.find_first_of(marks, start) - start);
        const auto gap = line.substr(at, start - at);
        // Go ends a name with "-" and its number of threads.
        if (const auto dash = text.rfind('-'); dash != std::string_view::npos && dash > 0 && !parse_numeral(text) &&
                                               gap.find_first_of("/=") != std::string_view::npos) {
            text = text.substr(0, dash);
        }
        const bool starts_path = pieces.empty() && line.substr(start + text.size()).starts_with('/');
        pieces.push_back({gap, text, parse_numeral(text) || gap == "=" || starts_path});
        at = start + text.size();
    }
    return pieces;
}

std::string identifier(std::string_view word) {
    std::string name(word);
    std::erase_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; });
    return name.empty() || std::isdigit(static_cast<unsigned char>(name[0])) != 0 ? "" : name;
}

/// From the label before it, or the word or unit after it. "_" if there is no sign of what it is.
std::string field_name(const Pieces& pieces, std::size_t index) {
    const auto& piece = pieces[index];
    const auto is_word = [&](std::size_t at) { return at < pieces.size() && !pieces[at].may_vary; };
    const auto before = is_word(index - 1) ? pieces[index - 1].text : "";
    std::string after(is_word(index + 1) ? pieces[index + 1].text : "");
    if (is_word(index + 2) && pieces[index + 2].gap == "/") {
        after.append("/").append(pieces[index + 2].text);
    }
    if (piece.gap.find('=') != std::string_view::npos || before.ends_with(':')) {
        return identifier(before);
    }
    if (const auto unit = find_unit(after)) {
        return is_rate(after)                ? "throughput"
               : unit->base.starts_with('s') ? "time"
               : unit->base == "B"           ? "size"
                                             : "amount";
    }
    if (role_by_name({.name = after}) == Role::parameter) {
        return identifier(after);
    }
    // As in "4 MPI ranks".
    if (is_word(index + 1) && is_word(index + 2) &&
        role_by_name({.name = std::string(pieces[index + 2].text)}) == Role::parameter) {
        return identifier(pieces[index + 2].text);
    }
    return !parse_numeral(piece.text)                                  ? "region"
           : piece.gap == "/"                                          ? "n"
           : role_by_name({.name = std::string(before)}) != Role::open ? identifier(before)
                                                                       : "_";
}

/// Empty unless it has a field whose name is not in `names` yet.
std::string template_of(const Pieces& pieces, std::set<std::string>& names) {
    std::string text;
    std::size_t length = 0;
    auto taken = names;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const auto& piece = pieces[index];
        text += index == 0 ? "" : trim(piece.gap).empty() && !piece.gap.empty() ? " " : piece.gap;
        if (!piece.varies) {
            text += piece.text;
            // A word or unit that follows a field stays in the template.
            length = index > 0 && length > 0 &&
                             (pieces[index - 1].varies ||
                              (piece.gap == "/" && text.size() == length + 1 + piece.text.size()))
                         ? text.size()
                         : length;
            continue;
        }
        auto name = field_name(pieces, index);
        if (names.contains(name) && role_by_name({.name = name}) == Role::values) {
            return "";
        }
        if (name.empty() || role_by_name({.name = name}) == Role::ignored || !taken.insert(name).second) {
            name = "_";
        }
        text += "{" + name + "}";
        length = name == "_" ? length : text.size();
    }
    taken.erase("_");
    names = std::move(taken);
    return text.substr(0, length);
}

struct LineKind {
    Pieces pieces;
    std::size_t count = 0;
};

std::string flags_for(const std::vector<LineKind>& kinds) {
    std::set<std::string> names;
    std::string flags;
    std::size_t count = 0;
    for (const auto& kind : kinds) {
        if (const auto suggestion = template_of(kind.pieces, names);
            !suggestion.empty() && ++count <= most_suggestions) {
            flags += fmt::format("{}{} {}", flags.empty() ? "" : " ", option_name("extract"), shell_word(suggestion));
        }
    }
    return flags;
}

}  // namespace

std::string suggest_extraction(std::string_view text) {
    std::vector<LineKind> kinds;
    KeyIndex shapes;
    for (Lines lines(text); lines.next() && lines.number() < 100'000;) {
        const auto pieces = pieces_of(lines.text().substr(0, longest_suggested_line));
        std::string shape;
        for (const auto& piece : pieces) {
            shape.append(trim(piece.gap)).append(piece.may_vary ? "" : piece.text) += ' ';
        }
        const auto number = shapes(shape);
        kinds.resize(shapes.size(), {pieces});
        auto& kind = kinds[number];
        for (std::size_t index = 0; index < std::min(pieces.size(), kind.pieces.size()); ++index) {
            kind.pieces[index].varies = kind.pieces[index].varies || kind.pieces[index].text != pieces[index].text;
        }
        ++kind.count;
    }
    std::ranges::stable_sort(kinds, std::greater{}, &LineKind::count);
    if (auto flags = flags_for(kinds); !flags.empty()) {
        return flags;
    }
    // In a single log, what was measured is printed only once.
    for (auto& kind : kinds) {
        std::ranges::for_each(kind.pieces, [](Piece& piece) { piece.varies = parse_numeral(piece.text).has_value(); });
    }
    return flags_for(kinds);
}

}  // namespace scalescout::formats
