#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scalescout::report {

enum class Align { left, right };

struct Column {
    std::string title;
    Align align = Align::left;
};

/// Rows of text that can be drawn for a terminal, a document or a spreadsheet.
struct Table {
    std::vector<Column> columns;
    std::vector<std::vector<std::string>> rows;

    /// Every row must have a cell for each column.
    void drop_empty_columns();

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string markdown() const;
    [[nodiscard]] std::string csv() const;
    /// A `tabular` that needs no package.
    [[nodiscard]] std::string latex() const;
};

/// Any part may be empty.
struct Section {
    std::string title;
    Table table;
    std::vector<std::string> notes;
};

/// Escapes control characters, so that a name from a file cannot drive the terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// Escapes what LaTeX or Markdown would not set as text.
[[nodiscard]] std::string latex_text(std::string_view text);
[[nodiscard]] std::string markdown_text(std::string_view text);

/// `latex_text`, with a dash for the two dots of an interval.
[[nodiscard]] std::string latex_prose(std::string_view text);

/// Quotes a cell where CSV needs it, and puts an apostrophe before text that a spreadsheet would run as a formula.
[[nodiscard]] std::string csv_cell(std::string_view text);

}  // namespace scalescout::report
