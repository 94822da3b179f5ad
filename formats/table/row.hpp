#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/table/column.hpp"

namespace scalescout::formats {

/// One row after another of a table whose columns have their roles.
class Row {
public:
    using Columns = std::vector<const Column*>;

    Row(const Sheet& sheet, const std::vector<Column>& columns, const Source& source);

    [[nodiscard]] const Columns& all(Role role) const { return by_role_[static_cast<std::size_t>(role)]; }
    /// Null if there is none.
    [[nodiscard]] const Column* only(Role role) const { return all(role).empty() ? nullptr : all(role).front(); }

    [[nodiscard]] std::uint32_t line() const { return sheet_.lines[index]; }
    /// Empty for a null column.
    [[nodiscard]] std::string_view text(const Column* column) const;
    [[nodiscard]] std::string_view text(Role role) const { return text(only(role)); }
    [[nodiscard]] bool has_number(const Column* column) const;
    /// Empty for a missing value. Throws InputError for any other that is no finite number.
    [[nodiscard]] std::optional<double> number(const Column* column) const;
    /// The same for a number that is not negative.
    [[nodiscard]] std::optional<double> amount(const Column* column) const;

    /// Whether it tells of a run that is under way.
    [[nodiscard]] bool is_mark() const;

    [[nodiscard]] std::string_view metric_of(const Column* values) const;
    [[nodiscard]] std::string_view unit_of(const Column* values) const;
    /// What the columns of statuses say; empty for a word that is unknown.
    [[nodiscard]] std::optional<Status> stated_status() const;
    /// Whether an exit code or a flag says that the run failed, and the options do not keep it.
    [[nodiscard]] bool is_flagged() const;
    /// From those two, or from words that stand in place of all values. A mark before a timeout is ok.
    [[nodiscard]] std::optional<Status> status() const;
    /// The seconds that a run took at least, by its first value that is a time.
    [[nodiscard]] std::optional<double> least_seconds() const;

    std::size_t index = 0;

private:
    const Sheet& sheet_;
    const Source& source_;
    std::array<Columns, static_cast<std::size_t>(Role::meta) + 1> by_role_;
    /// By column of values: the one that holds its unit, if any.
    Columns unit_columns_;
};

}  // namespace scalescout::formats
