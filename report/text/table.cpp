#include "report/text/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "study/unicode.hpp"

namespace scalescout::report {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::size_t display_width(std::string_view text) {
    const auto starts_character = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; };
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

bool is_number(std::string_view text) {
    double value = 0;
    return std::from_chars(text.data(), text.data() + text.size(), value).ptr == text.data() + text.size();
}

std::string markdown_cell(std::string_view text) {
    std::string cell;
    for (const char c : printable(text)) {
        cell += c == '|' || c == '<' ? std::string{'\\', c} : std::string{c};
    }
    return cell;
}

/// The titles and then every row, each cell escaped, and all rows of one length.
Rows escaped_rows(const Table& table, std::string (*escape)(std::string_view)) {
    Rows rows(table.rows.size() + 1, std::vector<std::string>(table.columns.size()));
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        rows[0][column] = escape(table.columns[column].title);
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            rows[row + 1][column] = column < table.rows[row].size() ? escape(table.rows[row][column]) : "";
        }
    }
    return rows;
}

std::string joined(const Rows& rows, std::string_view before, std::string_view between, std::string_view after) {
    std::string text;
    for (const auto& row : rows) {
        text += before;
        for (std::size_t column = 0; column < row.size(); ++column) {
            text.append(column > 0 ? between : "").append(row[column]);
        }
        text += after;
    }
    return text;
}

}  // namespace

std::string printable(std::string_view text) {
    return with_escapes(text);
}

std::string csv_cell(std::string_view text) {
    const bool is_formula = text.find_first_of("=+-@\t\r") == 0 && !is_number(text);
    std::string cell = is_formula ? "'" : "";
    for (const char c : printable(text)) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

std::string Table::text() const {
    const auto cells = escaped_rows(*this, printable);
    std::vector<std::size_t> widths(columns.size());
    for (const auto& row : cells) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(row[column]));
        }
    }
    std::string result;
    for (const auto& row : cells) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - display_width(row[column]), ' ');
            line += columns[column].align == Align::right ? padding + row[column] : row[column] + padding;
            line += "  ";
        }
        result += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    return result;
}

std::string Table::markdown() const {
    auto cells = escaped_rows(*this, markdown_cell);
    std::vector<std::string> rule(columns.size());
    std::ranges::transform(columns, rule.begin(),
                           [](const Column& column) { return column.align == Align::right ? "---:" : "---"; });
    cells.insert(cells.begin() + 1, rule);
    return joined(cells, "| ", " | ", " |\n");
}

std::string Table::csv() const {
    return joined(escaped_rows(*this, csv_cell), "", ",", "\n");
}

}  // namespace scalescout::report
