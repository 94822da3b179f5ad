#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/table/column.hpp"

namespace scalescout::formats {

/// All that a rule may look at. `columns` have the roles that earlier rules gave.
struct Table {
    const Sheet& sheet;
    std::span<const Column> columns;
    const Source& source;
    bool has_value = std::ranges::any_of(columns, &Column::is_value);

    /// Each row's point, and its series by the text columns before `end`. Rules go from left to right, so keeping this
    /// makes them linear in the columns.
    struct Grouping {
        std::vector<std::uint32_t> points;
        std::vector<std::uint32_t> series;
        std::size_t end = SIZE_MAX;
    };
    mutable Grouping grouping;
};

struct RoleRule {
    /// `Role::open` means that the user must be asked.
    Role role;
    /// Completes "did not use the column X: ...".
    std::string_view reason;
    bool (*applies)(const Column&, const Table&);
};

/// Each rule in turn gives its role to the open columns that it applies to, from left to right.
[[nodiscard]] std::span<const RoleRule> role_rules();

/// What a column's name and unit alone suggest: `Role::parameter`, `Role::values`, `Role::ignored` or `Role::open`.
[[nodiscard]] Role role_by_name(const Column& column);

/// Whether a column of numbers by that name might be taken for something else than a parameter, even beside `value`.
[[nodiscard]] bool is_special_name(const Column& column);

}  // namespace scalescout::formats
