#include "formats/logs/pairs.hpp"

#include <algorithm>

#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

/// The name, with a unit if one follows, and the value. ReFrame puts a reference and its bounds between value and unit.
Labels pairs_in(std::string_view line) {
    Labels pairs;
    for (auto word : split(line, " \t|;")) {
        const auto has_several = std::ranges::count(word, '=') > 1;
        for (auto piece : split(word, has_several || word.find(',') < word.find('=') ? "," : "")) {
            piece.remove_suffix(piece.ends_with(',') ? 1 : 0);
            const auto sign = piece.find('=');
            if (sign == std::string_view::npos) {
                if (!pairs.empty() && !pairs.back().first.ends_with(')') && find_unit(piece) &&
                    parse_plain(pairs.back().second)) {
                    pairs.back().first += fmt::format(" ({})", piece);
                }
            } else if (sign > 0 && sign == piece.rfind('=') && !piece.starts_with("ref=") &&
                       piece.find_first_of("()/") > sign && !piece.ends_with(')')) {
                pairs.emplace_back(piece.substr(0, sign), piece.substr(sign + 1));
            }
        }
    }
    return pairs;
}

}  // namespace

std::optional<Sheet> pairs_sheet(std::string_view text, const Source& source) {
    SheetBuilder sheet(source);
    for (Lines lines(text); lines.next();) {
        if (lines.text().starts_with('#')) {
            continue;
        }
        const auto pairs = pairs_in(lines.text());
        if (pairs.size() < 2) {
            return std::nullopt;
        }
        sheet.add_row(lines.number());
        for (const auto& [name, value] : pairs) {
            sheet.set(name, value);
        }
    }
    return sheet.rows() > 0 ? std::optional{sheet.finish()} : std::nullopt;
}

}  // namespace scalescout::formats
