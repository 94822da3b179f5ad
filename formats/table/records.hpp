#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout::formats {

using Cells = std::vector<std::string_view>;

/// Splits text into records, as RFC 4180 has it, but allows spaces around a quoted cell. Quoted cells are unescaped
/// in place. The separator ' ' stands for any run of spaces and tabs.
class Records {
public:
    Records(std::string& text, char separator)
        : at_(text.data()), end_(text.data() + text.size()), separator_(separator) {}

    /// Moves to the next record that holds anything. Empty cells at its end are left off.
    bool next();

    /// From its first cell to its last.
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::size_t count_numbers() const;
    [[nodiscard]] std::size_t count_filled() const;
    /// A line of dashes or the like.
    [[nodiscard]] bool is_rule() const;
    /// Whether it holds only units, as the row below a header may.
    [[nodiscard]] bool holds_units() const;
    [[nodiscard]] bool fits(std::size_t columns) const { return width >= columns && cells.size() <= columns; }

    Cells cells;
    /// With the empty cells at the end.
    std::size_t width = 0;
    std::uint32_t line = 0;
    /// The record began with "#", which is not part of its first cell.
    bool is_comment = false;
    bool has_open_quote = false;

private:
    void skip_spaces();
    std::string_view read_quoted();
    std::string_view read_cell();
    void read_record();

    char* at_;
    char* end_;
    char separator_;
    std::uint32_t next_line_ = 1;
};

[[nodiscard]] inline bool is_bracketed(std::string_view cell) {
    return (cell.starts_with('(') && cell.ends_with(')')) || (cell.starts_with('[') && cell.ends_with(']'));
}

}  // namespace scalescout::formats
