#include "formats/csv/sheet.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "formats/files/limits.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

using Cells = std::vector<std::string_view>;

/// Splits text into records, as RFC 4180 has it, but allows spaces around a quoted cell.
class Records {
public:
    Records(std::string& text, char separator)
        : at_(text.data()), end_(text.data() + text.size()), separator_(separator) {}

    /// Moves to the next record that holds anything. Empty cells at its end are left off.
    bool next() {
        for (cells.clear(); cells.empty() && at_ != end_;) {
            read_record();
        }
        return !cells.empty();
    }

    Cells cells;
    /// With the empty cells at the end.
    std::size_t width = 0;
    std::uint32_t line = 0;
    /// The record began with "#", which is not part of its first cell.
    bool is_comment = false;
    bool has_open_quote = false;

private:
    [[nodiscard]] bool is_separator(char letter) const {
        return letter == separator_ || (separator_ == ' ' && letter == '\t');
    }

    void skip_spaces() {
        while (at_ != end_ && (*at_ == ' ' || (*at_ == '\t' && separator_ != '\t'))) {
            ++at_;
        }
    }

    std::string_view read_quoted() {
        char* const start = ++at_;
        char* kept = start;
        for (; at_ != end_; *kept++ = *at_++) {
            if (*at_ == '"') {
                ++at_;
                if (at_ == end_ || *at_ != '"') {
                    return {start, kept};
                }
            }
            next_line_ += *at_ == '\n' ? 1 : 0;
        }
        has_open_quote = true;
        return {start, kept};
    }

    std::string_view read_cell() {
        const bool is_quoted = at_ != end_ && *at_ == '"' && !is_comment;
        const auto inside = is_quoted ? read_quoted() : std::string_view{};
        char* const start = at_;
        while (at_ != end_ && *at_ != '\n' && !is_separator(*at_)) {
            ++at_;
        }
        const auto rest = trim({start, at_});
        if (is_quoted && !rest.empty()) {
            char* const first = const_cast<char*>(inside.data());
            return {first, std::copy(start, at_, first + inside.size())};
        }
        return is_quoted ? inside : rest;
    }

    void read_record() {
        line = next_line_++;
        skip_spaces();
        is_comment = at_ != end_ && *at_ == '#';
        at_ += is_comment ? 1 : 0;
        std::size_t filled = 0;
        width = 0;
        for (bool more = true; more; at_ += at_ != end_ ? 1 : 0) {
            skip_spaces();
            const auto cell = read_cell();
            if (++width <= limits::columns + 1) {
                cells.push_back(cell);
                filled = cell.empty() ? filled : width;
            }
            more = at_ != end_ && *at_ != '\n';
        }
        cells.resize(filled);
        width = separator_ == ' ' ? filled : width;
    }

    char* at_;
    char* end_;
    char separator_;
    std::uint32_t next_line_ = 1;
};

std::size_t count_numbers(const Cells& cells) {
    return static_cast<std::size_t>(
        std::ranges::count_if(cells, [](auto cell) { return parse_numeral(cell).has_value(); }));
}

std::size_t count_filled(const Cells& cells) {
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, std::string_view{}));
}

bool is_rule(const Cells& cells) {
    return std::ranges::all_of(cells,
                               [](auto cell) { return cell.find_first_not_of("-=:+") == std::string_view::npos; });
}

bool is_bracketed(std::string_view cell) {
    return (cell.starts_with('(') && cell.ends_with(')')) || (cell.starts_with('[') && cell.ends_with(']'));
}

bool holds_units(const Cells& cells) {
    return std::ranges::all_of(cells,
                               [](auto cell) { return means_missing(cell) || is_bracketed(cell) || find_unit(cell); });
}

struct Layout {
    char separator = ',';
    std::uint32_t header_line = 0;
    /// The numbers found in rows that fit the header, then whether it names a value.
    std::pair<std::size_t, bool> merit;
};

std::optional<Layout> best_header(std::string sample, char separator) {
    struct Row {
        Records record;
        std::size_t numbers;
    };
    std::vector<Row> rows;
    for (Records records(sample, separator); rows.size() < 120 && records.next();) {
        rows.push_back({records, count_numbers(records.cells)});
    }
    std::optional<Layout> best;
    bool best_is_comment = false;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const auto& header = row->record;
        if (row->numbers > 0 || count_filled(header.cells) < 2 || is_rule(header.cells) ||
            (best && holds_units(header.cells))) {
            continue;
        }
        Layout layout{separator, header.line};
        layout.merit.second = std::ranges::any_of(header.cells, [](auto cell) { return same_letters(cell, "value"); });
        for (const auto& [record, numbers] : std::span(row + 1, rows.end())) {
            const bool fits = record.width >= header.cells.size() && record.cells.size() <= header.cells.size();
            layout.merit.first += fits && !record.is_comment ? numbers : 0;
        }
        // Of equals, the later one is nearer to the data; but a comment is a header only for want of another.
        if (!best || layout.merit > best->merit ||
            (layout.merit == best->merit && (best_is_comment || !header.is_comment))) {
            best = layout;
            best_is_comment = header.is_comment;
        }
    }
    return best;
}

Layout find_layout(const std::string& text, const Source& source) {
    Lines lines(text);
    lines.next();
    const auto first = lines.text();
    const bool is_declared = first.size() == 5 && same_letters(first.substr(0, 4), "sep=");
    std::optional<Layout> best;
    for (const char separator : is_declared ? first.substr(4) : ",;\t| ") {
        const auto layout = best_header(text.substr(0, std::size_t{1} << 18U), separator);
        const bool is_prose = layout && separator == ' ' && layout->merit == std::pair<std::size_t, bool>{};
        if (layout && !is_prose && (!best || layout->merit > best->merit)) {
            best = layout;
        }
    }
    if (!best) {
        source.fail(lines.number(), "found no header above {}. Start with a line of column names, as in: p,n,value",
                    in_quotes(first));
    }
    return *best;
}

void add_units(std::vector<std::string>& header, const Cells& units) {
    for (std::size_t column = 0; column < units.size(); ++column) {
        if (!means_missing(units[column]) && !header[column].ends_with(')') && !header[column].ends_with(']')) {
            header[column] +=
                is_bracketed(units[column]) ? fmt::format(" {}", units[column]) : fmt::format(" ({})", units[column]);
        }
    }
}

/// A line of totals or a remark, as people put below a table.
bool is_footer(const Cells& cells) {
    const auto first = *std::ranges::find_if(cells, [](auto cell) { return !cell.empty(); });
    const auto word = first.substr(0, first.find(':'));
    return (count_filled(cells) == 1 && first.find(' ') != std::string_view::npos && !parse_numeral(first)) ||
           (is_one_of(word, "total totals sum mean average") && count_numbers(cells) + 1 == count_filled(cells));
}

}  // namespace

Sheet split_sheet(std::string& text, Source& source) {
    const auto layout = find_layout(text, source);
    const auto line_count = static_cast<std::size_t>(std::ranges::count(text, '\n'));
    Records records(text, layout.separator);
    Occurrences passed_over;
    while (records.next() && records.line < layout.header_line) {
        if (!records.is_comment && count_numbers(records.cells) > 1) {
            passed_over.add(records.line);
        }
    }
    const auto header = records.cells;
    if (records.width > limits::columns) {
        source.fail(records.line, "there are more than {} columns. Put each value in a row of its own",
                    limits::columns);
    }
    Sheet sheet{layout.separator, layout.header_line, {header.begin(), header.end()}};
    sheet.cells.reserve(std::min(line_count * header.size(), text.size()));
    std::size_t first_row_numbers = 0;
    while (records.next()) {
        const auto& cells = records.cells;
        if (records.has_open_quote) {
            source.fail(records.line, "a quote opens here and never closes. Close it; the file may be cut short");
        }
        const bool fits = records.width >= header.size() && cells.size() <= header.size();
        const bool starts_with_digit = !cells[0].empty() && cells[0][0] >= '0' && cells[0][0] <= '9';
        if (records.is_comment || (!starts_with_digit && (cells == header || is_rule(cells)))) {
            if (records.is_comment && fits && count_numbers(cells) > 0) {
                passed_over.add(records.line);
            }
        } else if (sheet.lines.empty() && fits && holds_units(cells)) {
            add_units(sheet.header, cells);
        } else if (!starts_with_digit && !sheet.lines.empty() && is_footer(cells) &&
                   (count_numbers(cells) < first_row_numbers || parse_numeral(sheet.cell(0, 0)))) {
            passed_over.add(records.line);
        } else if (fits) {
            first_row_numbers = sheet.lines.empty() ? count_numbers(cells) : first_row_numbers;
            sheet.lines.push_back(records.line);
            sheet.cells.insert(sheet.cells.end(), cells.begin(), cells.end());
            sheet.cells.resize(sheet.rows() * header.size());
        } else {
            source.fail(records.line, "this row has {} cells, but the header on line {} has {}. {}", records.width,
                        sheet.header_line, header.size(),
                        records.width < header.size() ? "Complete the row or remove it; the file may be cut short"
                        : sheet.separator == ',' ? "Put cells that hold a comma in quotes, or separate cells with ;"
                                                 : "Put cells that hold the separator in quotes");
        }
    }
    if (passed_over.count > 0) {
        source.warn(passed_over.first_line, "passed over {} line(s) outside the table: titles, comments or totals",
                    passed_over.count);
    }
    return sheet;
}

}  // namespace scalescout::formats
