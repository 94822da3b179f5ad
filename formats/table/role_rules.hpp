#pragma once

#include <span>
#include <string_view>

#include "formats/table/column.hpp"

namespace scalescout::formats {

/// All that a rule may look at. `columns` have the roles that earlier rules gave.
struct Table {
    const Sheet& sheet;
    std::span<const Column> columns;
    const Source& source;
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

/// Whether a column by that name holds a note, such as a host or a date.
[[nodiscard]] bool names_a_remark(const std::string& name);

/// Whether a column of numbers by that name might be taken for something else than a parameter, even beside `value`.
[[nodiscard]] bool is_special_name(const Column& column);

}  // namespace scalescout::formats
