#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/files/source.hpp"

namespace scalescout::formats {

enum class Role {
    open,
    ignored,
    parameter,
    /// Holds measurements: `value`, or one metric of a file without that column.
    values,
    category,
    region,
    metric,
    unit,
    /// How many iterations a row's values cover.
    divisor,
    /// True for a run that went well.
    success,
    /// True, or an exit code other than 0, for one that did not.
    failure,
    rep,
    run,
    /// The share of its run's work that was done at a row's value.
    progress,
    round,
    elapsed,
    cost,
    status,
    meta
};

/// What a file's format says of a column. The user's options overrule it.
struct Hint {
    Role role = Role::open;
    /// A setting that is recorded whether or not it matters. It counts only where it varies.
    bool is_incidental = false;
    /// For a metric of a profile.
    std::optional<bool> inclusive;
};

/// A plain table of text: what every reader of tables, logs and tools' files yields.
struct Sheet {
    /// ' ' stands for any run of spaces and tabs. 0 for a format that only programs write, where "." marks decimals.
    char separator = 0;
    /// Its records differ in their fields, so an empty cell is no news.
    bool is_sparse = false;
    /// It has cells from `number_cell`, whose points say nothing of the decimal mark in cells of text.
    bool has_stored_numbers = false;
    std::uint32_t header_line = 0;
    std::vector<std::string> header;
    /// One per column.
    std::vector<Hint> hints;
    /// Row after row. They point into `texts`.
    std::vector<std::string_view> cells;
    /// The line on which each row starts.
    std::vector<std::uint32_t> lines;
    std::unique_ptr<std::deque<std::string>> texts = std::make_unique<std::deque<std::string>>();

    [[nodiscard]] std::size_t rows() const { return lines.size(); }
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const {
        return cells[(row * header.size()) + column];
    }
    /// Empty if there is no such column.
    [[nodiscard]] std::string_view cell(std::size_t row, std::string_view name) const;
};

/// Makes a sheet from records. A column is made at its first use.
class SheetBuilder {
public:
    explicit SheetBuilder(const Source& source) : source_(source) {}

    std::size_t column(std::string_view header, Hint hint = {});
    void copy_columns(const Sheet& from);
    void add_row(std::uint32_t line);
    /// Fills a cell of the last row, unless it is filled already.
    void set(std::size_t column, std::string_view text);
    void set(std::string_view header, std::string_view text, Hint hint = {}) { set(column(header, hint), text); }
    /// `set` for each cell of that row, but for the one in the column `except`.
    void copy_cells(const Sheet& from, std::size_t row, std::optional<std::string_view> except = {});

    [[nodiscard]] std::size_t rows() const { return sheet_.rows(); }
    /// A sparse sheet, or one of the same kind as `like`.
    [[nodiscard]] Sheet finish(const Sheet* like = nullptr);

private:
    void check_size() const;

    const Source& source_;
    Sheet sheet_;
    std::map<std::pair<std::string, Role>, std::size_t> numbers_;
    std::vector<std::vector<std::string_view>> columns_;
    std::size_t bytes_ = 0;
};

}  // namespace scalescout::formats
