#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "formats/table/sheet.hpp"

namespace scalescout::formats {

struct Column {
    /// The header without its unit.
    std::string name;
    std::string unit;
    Role role = Role::open;
    /// The unit in its name, as in "time_ms". It counts if the column is a metric.
    std::string named_unit;
    /// Its name, such as "task_id", shows that its numbers are labels.
    bool is_identifier = false;
    /// Its place in the sheet.
    std::size_t index = 0;
    /// Most of the cells that hold anything are numbers.
    bool is_numeric = false;
    /// One per row if `is_numeric`; NaN where a cell holds none.
    std::vector<double> numbers;
    /// The first cell whose decimal mark is in doubt, if any.
    std::size_t doubtful_row = std::string::npos;
    /// The first cell whose unit does not go with the column's, if any.
    std::size_t odd_unit_row = std::string::npos;
    /// What its cells were taken to mean, where they might mean something else.
    std::string assumption;

    /// Whether it is the column `value`, whose metric the rows name.
    [[nodiscard]] bool is_value() const { return role == Role::values && same_letters(name, "value"); }
};

/// The name, the unit and the role that a header gives by itself.
[[nodiscard]] Column parse_header(std::string_view header);

/// Whether a column by that name holds a note, such as a host or a date.
[[nodiscard]] bool names_a_remark(std::string_view name);

/// As "task_id" and "deviceId" do.
[[nodiscard]] bool names_an_identifier(std::string_view name);

/// As "realtime" and "wall/step" do.
[[nodiscard]] bool names_a_time(std::string_view name);

/// Reads the numbers of every column, with the decimal mark that the options or the cells show.
[[nodiscard]] std::vector<Column> read_columns(const Sheet& sheet, Source& source);

/// Throws InputError if the numbers of the column cannot be trusted.
void require_clear_numbers(const Sheet& sheet, const Column& column, const Source& source);

/// Whether the cells that hold anything are all the same.
[[nodiscard]] bool is_constant(const Sheet& sheet, std::size_t column);

}  // namespace scalescout::formats
