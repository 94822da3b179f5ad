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

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string markdown() const;
    [[nodiscard]] std::string csv() const;
};

/// Escapes control characters, so that a name from a file cannot drive the terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// Quotes a cell where CSV needs it, and puts an apostrophe before text that a spreadsheet would run as a formula.
[[nodiscard]] std::string csv_cell(std::string_view text);

}  // namespace scalescout::report
