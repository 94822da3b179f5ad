#include "formats/table/delimited.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <unordered_set>
#include <utility>

#include "base/text.hpp"
#include "formats/files/limits.hpp"
#include "formats/table/column.hpp"
#include "formats/table/layout.hpp"
#include "formats/table/outcome.hpp"
#include "formats/table/records.hpp"
#include "formats/table/reshape.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

constexpr std::string_view total_words = "total totals sum mean average";

/// Whether the last cell of a column is the sum or the mean of those above it, to three digits; empty if it is no
/// number.
std::optional<bool> ends_in_sum(const Sheet& sheet, std::size_t column) {
    const auto last = parse_numeral(sheet.cell(sheet.rows() - 1, column));
    if (!last) {
        return std::nullopt;
    }
    return std::ranges::any_of(std::string_view(".,"), [&](char decimal) {
        double sum = 0;
        for (std::size_t row = 0; row + 1 < sheet.rows(); ++row) {
            sum += parse_numeral(sheet.cell(row, column)).value_or(Numeral{}).value_with(decimal);
        }
        const auto is_last = [&](double value) {
            return std::abs(value - last->value_with(decimal)) <= 0.005 * std::abs(value);
        };
        return is_last(sum) || is_last(sum / static_cast<double>(sheet.rows() - 1));
    });
}

class SheetSplitter {
public:
    SheetSplitter(std::string text, const Layout& layout, Source& source)
        : source_(source),
          sheet_{.separator = layout.separator, .header_line = layout.header_line, .header = layout.header},
          records_(sheet_.texts->emplace_back(std::move(text)), layout.separator),
          title_line_(layout.title_line) {
        sheet_.hints.resize(sheet_.header.size());
        if (sheet_.header.size() > limits::columns) {
            source.fail(layout.header_line, "there are more than {} columns. Put each value in a row of its own",
                        limits::columns);
        }
        const auto& kept = sheet_.texts->front();
        const auto line_count = static_cast<std::size_t>(std::ranges::count(kept, '\n'));
        sheet_.cells.reserve(std::min(line_count * sheet_.header.size(), kept.size()));
    }

    /// Empty for a log, whose text goes back into `text`.
    std::optional<Sheet> split(std::string& text) {
        while (records_.next()) {
            if (records_.line == sheet_.header_line) {
                header_cells_ = records_.cells;
            } else if (records_.line > std::max(sheet_.header_line, title_line_)) {
                read_record();
            } else if (note_heading(); !records_.is_comment && records_.count_numbers() > 1) {
                passed_over_.add(records_.line);
            }
            lines_above_ +=
                records_.line < sheet_.header_line && !records_.is_comment && records_.count_numbers() > 0 ? 1 : 0;
        }
        if (is_log()) {
            text = std::move(sheet_.texts->front());
            return std::nullopt;
        }
        if (misfit_.count > 0) {
            fail_at_misfit();
        }
        drop_rows_commented_out();
        drop_column_sums();
        if (passed_over_.count > 0) {
            source_.warn(passed_over_.first_line,
                         "passed over {} line(s) outside the table: titles, comments or totals", passed_over_.count);
        }
        if (blocks_.size() == 1) {
            stack_adjacent_tables(sheet_, source_);
        }
        fill_merged_cells(sheet_, source_);
        add_block_column(sheet_, blocks_, source_);
        return std::move(sheet_);
    }

private:
    /// Any text falls into cells at its spaces, so there a table must be most of the text, and have no prose in it.
    /// Options that name columns overrule the former.
    [[nodiscard]] bool is_log() const {
        constexpr std::size_t longest_title = 3;
        const bool names_columns = !source_.options.parameters.empty() || !source_.options.metrics.empty();
        return sheet_.separator == ' ' &&
               (has_prose_ || (lines_above_ > std::max(sheet_.rows(), longest_title) && !names_columns));
    }

    [[nodiscard]] std::size_t count_words() const {
        return static_cast<std::size_t>(std::ranges::count_if(records_.cells, [](auto cell) {
            return !parse_time_numeral(cell) && !means_missing(cell) && !parse_status(cell);
        }));
    }

    /// Only words, after a gap in a table of numbers.
    [[nodiscard]] bool starts_table() const {
        return first_row_numbers_ > 1 && records_.line > sheet_.lines.back() + 1 &&
               count_words() == records_.cells.size() && records_.cells.size() > first_row_words_ + 1;
    }

    [[noreturn]] void fail_at_misfit() const {
        const auto columns = sheet_.header.size();
        source_.fail(misfit_.first_line, "this row has {} cells, but {} has {}. {}", misfit_width_,
                     sheet_.header_line > 0 ? fmt::format("the header on line {}", sheet_.header_line) : "the first",
                     columns,
                     misfit_width_ < columns   ? "Complete the row or remove it; the file may be cut short"
                     : sheet_.separator == ',' ? "Put cells that hold a comma in quotes, or separate cells with ;"
                                               : "Put cells that hold the separator in quotes");
    }

    void note_heading() {
        constexpr std::string_view ornaments = "-=#* \t";
        if (const auto text = records_.text(); text.find_first_not_of(ornaments) != std::string_view::npos) {
            const auto start = text.find_first_not_of(ornaments);
            heading_ = text.substr(start, text.find_last_not_of(ornaments) + 1 - start);
        }
    }

    /// A line of totals, as people put below a table.
    [[nodiscard]] bool is_total() const {
        const auto first = records_.text();
        return is_one_of(trim(first.substr(0, first.find_first_of(std::string{':', '"', sheet_.separator}))),
                         total_words) &&
               records_.count_numbers() + 1 == records_.count_filled() &&
               (records_.count_numbers() < first_row_numbers_ || parse_numeral(sheet_.cell(0, 0)));
    }

    /// One cell of text. At the end of a file, one word may be what is left of a row.
    [[nodiscard]] bool is_title() const {
        const auto text = records_.text();
        const auto& all = sheet_.texts->front();
        return records_.count_filled() == 1 && !parse_numeral(text) &&
               (text.find(' ') != std::string_view::npos || !trim({text.end(), std::string_view(all).end()}).empty());
    }

    void read_record() {
        const auto& cells = records_.cells;
        const auto columns = sheet_.header.size();
        if (records_.has_open_quote) {
            source_.fail(records_.line, "a quote opens here and never closes. Close it; the file may be cut short");
        }
        const bool fits = records_.fits(columns);
        const bool starts_with_text = cells[0].empty() || std::isdigit(static_cast<unsigned char>(cells[0][0])) == 0;
        if (starts_with_text && (cells == header_cells_ || records_.is_rule())) {
            return;
        }
        if (records_.is_comment) {
            read_comment(fits && records_.count_numbers() > 0 &&
                         (sheet_.separator != ' ' || records_.count_numbers() + 1 >= columns));
        } else if (sheet_.lines.empty() && fits && records_.holds_units()) {
            add_units();
        } else if (starts_with_text && !sheet_.lines.empty() && (is_title() || is_total())) {
            passed_over_.add(records_.line);
            if (is_title()) {
                note_heading();
            }
        } else if (sheet_.separator == ' ' && starts_with_text && !sheet_.lines.empty() &&
                   count_words() > first_row_words_ + 1) {
            has_prose_ = true;
        } else if (starts_with_text && starts_table()) {
            source_.fail(records_.line, "another table starts here, with other columns. Give each a file of its own");
        } else if (fits) {
            add_row();
        } else {
            misfit_width_ = misfit_.count == 0 ? records_.width : misfit_width_;
            misfit_.add(records_.line);
        }
    }

    /// A name may start with "#", as "#pragma omp for" does.
    void read_comment(bool is_row) {
        auto& first = records_.cells[0];
        if (is_row && !first.empty() && *(first.data() - 1) == '#' &&
            std::isalpha(static_cast<unsigned char>(first[0])) != 0) {
            first = {first.data() - 1, first.size() + 1};
            marked_rows_.push_back(sheet_.rows());
            add_row();
        } else if (is_row && (first.empty() || parse_numeral(first) || sheet_.separator != ' ')) {
            passed_over_.add(records_.line);
        } else {
            note_heading();
        }
    }

    /// But where other rows have that name without the mark, or have numbers there, the row was commented out.
    void drop_rows_commented_out() {
        std::unordered_set<std::string_view> names;
        for (std::size_t row = 0; !marked_rows_.empty() && row < sheet_.rows(); ++row) {
            names.insert(parse_numeral(sheet_.cell(row, 0)) ? "0" : sheet_.cell(row, 0));
        }
        const auto columns = sheet_.header.size();
        std::size_t kept = 0;
        auto block = blocks_.begin();
        for (std::size_t row = 0; !marked_rows_.empty() && row < sheet_.rows(); ++row) {
            if (block != blocks_.end() && block->first_row == row) {
                block++->first_row = kept;
            }
            if (std::ranges::binary_search(marked_rows_, row) &&
                (names.contains("0") || names.contains(sheet_.cell(row, 0).substr(1)))) {
                passed_over_.add(sheet_.lines[row]);
                continue;
            }
            for (std::size_t column = 0; column < columns; ++column) {
                sheet_.cells[(kept * columns) + column] = sheet_.cell(row, column);
            }
            sheet_.lines[kept++] = sheet_.lines[row];
        }
        if (!marked_rows_.empty()) {
            sheet_.lines.resize(kept);
            sheet_.cells.resize(kept * columns);
            std::erase_if(blocks_, [&](const Block& other) { return other.first_row >= kept; });
        }
    }

    /// A last row called "Total" may be a region like any other. It is not if it sums the parameters too.
    void drop_column_sums() {
        const auto rows = sheet_.rows();
        std::size_t label = 0;
        while (rows > 2 && label < sheet_.header.size() && !is_one_of(sheet_.cell(rows - 1, label), total_words)) {
            ++label;
        }
        if (rows <= 2 || label == sheet_.header.size()) {
            return;
        }
        for (std::size_t row = 0; row + 1 < rows; ++row) {
            if (sheet_.cell(row, label) == sheet_.cell(rows - 1, label)) {
                return;
            }
        }
        std::size_t sums = 0;
        for (std::size_t column = 0; column < sheet_.header.size(); ++column) {
            const auto is_sum = ends_in_sum(sheet_, column);
            if (is_sum == false) {
                return;
            }
            sums += is_sum && !is_constant(sheet_, column) ? 1 : 0;
        }
        if (sums > 1) {
            passed_over_.add(sheet_.lines.back());
            sheet_.lines.pop_back();
            sheet_.cells.resize(sheet_.rows() * sheet_.header.size());
            std::erase_if(blocks_, [&](const Block& block) { return block.first_row >= sheet_.rows(); });
        }
    }

    void add_units() {
        for (std::size_t column = 0; column < records_.cells.size(); ++column) {
            auto& name = sheet_.header[column];
            if (const auto unit = records_.cells[column];
                !means_missing(unit) && !name.ends_with(')') && !name.ends_with(']')) {
                name += is_bracketed(unit) ? fmt::format(" {}", unit) : fmt::format(" ({})", unit);
            }
        }
    }

    void add_row() {
        if (sheet_.lines.empty()) {
            first_row_numbers_ = records_.count_numbers();
            first_row_words_ = count_words();
        }
        if (sheet_.lines.empty() || !heading_.empty()) {
            blocks_.push_back({sheet_.rows(), std::string(std::exchange(heading_, {}))});
        }
        sheet_.lines.push_back(records_.line);
        sheet_.cells.insert(sheet_.cells.end(), records_.cells.begin(), records_.cells.end());
        sheet_.cells.resize(sheet_.rows() * sheet_.header.size());
    }

    Source& source_;
    Sheet sheet_;
    Records records_;
    std::uint32_t title_line_;
    Cells header_cells_;
    std::string_view heading_;
    std::vector<Block> blocks_;
    std::vector<std::size_t> marked_rows_;
    std::size_t first_row_numbers_ = 0;
    std::size_t first_row_words_ = 0;
    /// Those before the header that hold numbers.
    std::size_t lines_above_ = 0;
    bool has_prose_ = false;
    Occurrences passed_over_, misfit_;
    std::size_t misfit_width_ = 0;
};

}  // namespace

std::optional<Sheet> split_sheet(std::string& text, Source& source) {
    remove_decoration(text);
    separate_fixed_columns(text);
    const auto layout = find_layout(text);
    if (!layout) {
        return std::nullopt;
    }
    if (layout->header_line == 0) {
        source.warn(0, "has no header, so its columns are called {}", name_list(layout->header));
    }
    return SheetSplitter(std::exchange(text, {}), *layout, source).split(text);
}

}  // namespace scalescout::formats
