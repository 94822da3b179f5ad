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
    /// Null if there is no such column. Letter case counts only where it tells two columns apart.
    [[nodiscard]] const DataColumn* find(std::string_view column) const;
    /// Throws InputError, with the names that there are, if there is no such column.
    [[nodiscard]] const DataColumn& at(std::string_view column) const;
};

/// Takes the same encodings, separators and numerals as the reader of measurements. A `decimal` mark of 0 is decided
/// from the file.
[[nodiscard]] DataTable read_data_table(const std::filesystem::path& path, char decimal = 0);

}  // namespace scalescout::formats
