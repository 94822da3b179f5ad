#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout::formats {

struct DataColumn {
    /// The header without its unit.
    std::string name;
    std::string unit;
    /// Every cell as it was written.
    std::vector<std::string> texts;
    /// One per row, NaN where the cell holds no number; empty for a column of text.
    std::vector<double> numbers;
    /// In a `TimedTable`: it holds the times, or their unit, a status, a remark or the like.
    bool is_bookkeeping = false;

    [[nodiscard]] bool is_numeric() const { return !numbers.empty(); }
};

/// A CSV file as named columns with no roles, for data that are not scaling measurements.
struct DataTable {
    std::string name;
    std::vector<DataColumn> columns;
    /// The line of the file on which each row starts.
    std::vector<std::uint32_t> lines;
    std::vector<std::string> warnings;

    [[nodiscard]] std::size_t rows() const { return lines.size(); }
    [[nodiscard]] std::vector<std::string> names() const;
    /// Null if there is no such column. Letter case counts only where it tells two columns apart.
    [[nodiscard]] const DataColumn* find(std::string_view column) const;
    /// Throws InputError, with the names that there are, if there is no such column.
    [[nodiscard]] const DataColumn& at(std::string_view column) const;
};

/// Takes the same encodings, separators and numerals as the reader of measurements. A `decimal` mark of 0 is decided
/// from the file.
[[nodiscard]] DataTable read_data_table(const std::filesystem::path& path, char decimal = 0);

/// The rows of a table that give a time. The other metrics of a file with a column `metric` are further columns.
struct TimedTable : DataTable {
    /// One per row, above 0.
    std::vector<double> times;
    /// Of the times: "s" for any unit of time, and empty if the file gives none.
    std::string unit;
};

/// Follows the columns of units, metrics and outcomes as the reader of measurements does. `time` names a column or a
/// metric; if it is empty, their names decide.
[[nodiscard]] TimedTable read_timed_table(const std::filesystem::path& path, std::string_view time, char decimal = 0);

}  // namespace scalescout::formats
