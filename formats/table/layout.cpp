#include "formats/table/layout.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <span>

#include "formats/table/outcome.hpp"
#include "formats/table/records.hpp"
#include "formats/table/role_rules.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

constexpr std::size_t sampled_bytes = std::size_t{1} << 18U;
constexpr std::size_t sampled_rows = 120;

struct SampledRow {
    Records record;
    std::size_t numbers;
};

struct RatedLayout {
    Layout layout;
    /// The numbers found in rows that fit the header, then whether it names a value.
    std::pair<std::size_t, bool> merit;
    bool is_comment = false;
    /// Most rows fit, or all are alike, so that a row that does not fit is a fault in a table.
    bool is_table = true;
    /// A separator other than spaces gives every row the width of the header.
    bool is_regular = false;
    std::size_t rows = 0;
    std::size_t rows_with_numbers = 0;

    [[nodiscard]] bool is_table_of_text() const { return is_regular && rows > 1 && 2 * rows_with_numbers < rows; }
};

/// A label or none, and then rising whole numbers, as in "size,1,2,4,8".
bool names_values(const Cells& cells) {
    const auto first = std::ranges::find_if(cells, [](auto cell) { return parse_numeral(cell).has_value(); });
    double last = -1;
    return first != cells.begin() && cells.end() - first >= 3 && std::all_of(first, cells.end(), [&](auto cell) {
               const double value = parse_numeral(cell).value_or(Numeral{NAN}).value;
               return value == std::floor(value) && value > std::exchange(last, value);
           });
}

/// A phrase such as "Strong scaling". Between spaces, words may name columns instead: so they do if they are not
/// written as a phrase, if the first names a parameter, or if the last names anything known.
bool is_phrase(const SampledRow& row, char separator) {
    const auto text = row.record.text();
    const auto words = split(text, " ");
    if (row.numbers > 0 || words.size() < 2 || separator != ' ') {
        return row.numbers == 0 && words.size() > 1 && row.record.count_filled() == 1;
    }
    const auto role_of = [](std::string_view word) { return role_by_name(parse_header(word)); };
    return text.find("  ") == std::string_view::npos && text.find('\t') == std::string_view::npos &&
           std::isupper(static_cast<unsigned char>(text[0])) != 0 && role_of(words[0]) != Role::parameter &&
           (std::islower(static_cast<unsigned char>(words[1][0])) != 0 || role_of(words[0]) == Role::values) &&
           role_of(words.back()) == Role::open && parse_header(words.back()).role == Role::open &&
           !is_bracketed(words.back());
}

bool may_be_header(const SampledRow& row, std::span<const SampledRow> below, char separator) {
    const auto& cells = row.record.cells;
    if (row.numbers > 0) {
        return names_values(cells) && !below.empty() && below[0].record.cells[0] != cells[0] &&
               (parse_numeral(below[0].record.cells[0]) || !names_values(below[0].record.cells));
    }
    if (cells.size() == 2 && !below.empty() && below[0].numbers == 2 && is_phrase(row, separator)) {
        return false;
    }
    return row.record.count_filled() >= 2 && !row.record.is_rule() && (separator != ' ' || !cells[0].ends_with(':'));
}

/// A row such as "lud,n/a" has no number, and yet belongs to the header above it.
bool lacks_its_value(const Records& record, const std::vector<std::string>& header) {
    for (std::size_t index = 1; index < record.cells.size() && record.fits(header.size()); ++index) {
        const auto cell = record.cells[index];
        const auto above = parse_header(header[index]);
        const bool is_measured = above.is_value() || role_by_name(above) == Role::values;
        if (!cell.empty() && (means_missing(cell) || (is_measured && stands_for_failure(cell)))) {
            return true;
        }
    }
    return false;
}

RatedLayout rated(Layout layout, std::span<const SampledRow> rows) {
    RatedLayout result{std::move(layout)};
    const auto& header = result.layout.header;
    std::vector<const Records*> data;
    for (const auto& [record, numbers] : rows) {
        if (!record.is_comment && numbers > 0) {
            data.push_back(&record);
        }
    }
    const bool are_alike = result.layout.separator != ' ' && std::ranges::all_of(data, [&](const auto* record) {
                               return record->width == data[0]->width && record->width > 1;
                           });
    std::size_t fitting = 0;
    result.rows_with_numbers = data.size();
    result.is_regular = result.layout.separator != ' ';
    for (const auto& [record, numbers] : rows) {
        if (!record.is_comment && record.fits(header.size())) {
            result.merit.first += numbers;
            fitting += numbers > 0 ? 1 : 0;
        }
        result.rows += record.is_comment ? 0 : 1;
        result.is_regular = result.is_regular && (record.is_comment || record.fits(header.size()));
    }
    result.merit.second = std::ranges::any_of(header, [](const auto& name) { return same_letters(name, "value"); });
    result.is_table = result.merit.second || are_alike ||
                      (2 * fitting >= data.size() && (fitting > 0 || result.layout.separator != ' '));
    return result;
}

/// For rows of numbers with nothing but comments and a title above them.
RatedLayout without_header(std::span<const SampledRow> rows, char separator) {
    const auto is_row = [](const SampledRow& row) { return !row.record.is_comment; };
    Layout layout{separator};
    auto first = std::ranges::find_if(rows, is_row);
    if (first != rows.end() && is_phrase(*first, separator)) {
        layout.title_line = first->record.line;
        first = std::find_if(first + 1, rows.end(), is_row);
    }
    if (first == rows.end() || first->numbers < 2 || first->numbers < first->record.cells.size()) {
        return {};
    }
    for (std::size_t column = 0; column < first->numbers; ++column) {
        layout.header.push_back(
            first->numbers == 2 ? (column == 0 ? "x" : "value")
                                : "column_" + std::string(1 + (column / 26), static_cast<char>('a' + (column % 26))));
    }
    return rated(std::move(layout), {first, rows.end()});
}

RatedLayout best_layout(std::string sample, char separator) {
    std::vector<SampledRow> rows;
    for (Records records(sample, separator); rows.size() < sampled_rows && records.next();) {
        rows.push_back({records, records.count_numbers()});
    }
    RatedLayout best;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const auto& record = row->record;
        const std::span<const SampledRow> below(row + 1, rows.end());
        const bool has_best = !best.layout.header.empty();
        if (!may_be_header(*row, below, separator) || (has_best && record.holds_units()) ||
            lacks_its_value(record, best.layout.header)) {
            continue;
        }
        auto candidate = rated({separator, record.line, {record.cells.begin(), record.cells.end()}}, below);
        if (auto names = separator == ' ' || separator == '\t' ? spaced_names(record.text()) : candidate.layout.header;
            names.size() > 1 && names.size() != record.cells.size()) {
            auto other = rated({separator, record.line, std::move(names)}, below);
            candidate = other.merit > candidate.merit ? std::move(other) : std::move(candidate);
        }
        candidate.is_comment = record.is_comment;
        // Of equals, the later one is nearer to the data, unless it is a row in a table of text. A comment is a header
        // only for want of another.
        const bool is_text_row =
            best.is_table_of_text() && (candidate.rows_with_numbers < 2 || candidate.is_table_of_text());
        if (!has_best || candidate.merit > best.merit ||
            (candidate.merit == best.merit && (best.is_comment || (!record.is_comment && !is_text_row)))) {
            best = std::move(candidate);
        }
    }
    auto bare = without_header(rows, separator);
    return bare.merit.first > 0 && best.merit.first == 0 ? bare : best;
}

}  // namespace

std::vector<std::string> spaced_names(std::string_view line) {
    std::vector<std::string> names;
    const bool has_wide_gaps = line.find("  ") != std::string_view::npos || line.find('\t') != std::string_view::npos;
    const auto* last_end = line.begin();
    for (const auto word : split(line, " \t")) {
        const bool is_near =
            !names.empty() && std::string_view(last_end, word.begin()) == " " && !names.back().ends_with(')');
        if (!names.empty() && (is_bracketed(word) || (has_wide_gaps && is_near))) {
            names.back().append(" ").append(word);
        } else {
            names.emplace_back(word);
        }
        last_end = word.end();
    }
    return names;
}

std::optional<Layout> find_layout(std::string_view text) {
    Lines lines(text);
    lines.next();
    const auto first = lines.text();
    const bool is_declared = first.size() == 5 && same_letters(first.substr(0, 4), "sep=");
    RatedLayout best;
    std::optional<Layout> text_table;
    for (const char separator : is_declared ? first.substr(4) : ",;\t| ") {
        auto candidate = best_layout(std::string(text.substr(0, sampled_bytes)), separator);
        // Made-up names are the last resort.
        const auto rank = [](const RatedLayout& rating) {
            return std::pair{rating.layout.header_line > 0 && rating.merit.first > 0, rating.merit};
        };
        if (candidate.is_table_of_text() && candidate.layout.header_line == lines.number()) {
            text_table = candidate.layout;
        }
        if (!candidate.layout.header.empty() && candidate.is_table &&
            (best.layout.header.empty() || rank(candidate) > rank(best))) {
            best = std::move(candidate);
        }
    }
    // The numbers that texts mention may fit another separator here and there.
    if (text_table && !best.merit.second && best.layout.header_line != lines.number()) {
        return text_table;
    }
    return best.layout.header.empty() ? std::nullopt : std::optional{std::move(best.layout)};
}

void remove_decoration(std::string& text) {
    const auto start = text.substr(0, sampled_bytes);
    if (start.find('|') == std::string::npos && start.find('\xE2') == std::string::npos) {
        return;
    }
    static const RE2 box_rule(R"((?m)^[ \x{2500}-\x{257F}]*[─━═]{3}[ \x{2500}-\x{257F}]*$)");
    static const RE2 box_side("[│┃║┆]");
    static const RE2 markdown_rule(R"((?m)^[ |:]*-+[ :]*\|[ |:-]*$)");
    static const RE2 emphasis(R"(\*\*([^*|\n]+)\*\*|`([^`|\n]+)`)");
    static const RE2 italic_number(R"((\| *)[*_]+(\d[^*_|\n]*)[*_]+)");
    if (RE2::PartialMatch(start, box_rule)) {
        RE2::GlobalReplace(&text, box_rule, "");
        RE2::GlobalReplace(&text, box_side, "|");
    } else if (RE2::PartialMatch(start, markdown_rule)) {
        RE2::GlobalReplace(&text, emphasis, R"(\1\2)");
        RE2::GlobalReplace(&text, italic_number, R"(\1\2)");
    }
}

void separate_fixed_columns(std::string& text) {
    Lines lines(std::string_view(text).substr(0, sampled_bytes));
    std::size_t header = 0;
    const auto start_of_line = [&] {
        return text.rfind('\n', static_cast<std::size_t>(lines.text().data() - text.data())) + 1;
    };
    while (lines.next() && (lines.text().find_first_not_of("- ") != std::string_view::npos ||
                            lines.text().find("-- ") == std::string_view::npos)) {
        header = start_of_line();
        if (lines.number() > sampled_rows) {
            return;
        }
    }
    if (!lines.text().starts_with("--") || lines.text().find_first_not_of("- ") != std::string_view::npos ||
        header == start_of_line()) {
        return;
    }
    std::vector<std::size_t> gaps;
    for (const auto dashes : split(lines.text(), " ")) {
        gaps.push_back(static_cast<std::size_t>(dashes.data() - text.data()) + dashes.size() - start_of_line());
    }
    std::vector<std::size_t> places;
    for (auto start = header; start < text.size();) {
        const auto end = std::min(text.find('\n', start), text.size());
        for (auto gap = gaps.begin(); gap + 1 != gaps.end() && start + *gap < end; ++gap) {
            if (text[start + *gap] != ' ') {
                return;
            }
            places.push_back(start + *gap);
        }
        start = end + 1;
    }
    for (const auto place : places) {
        text[place] = '\t';
    }
}

}  // namespace scalescout::formats
