#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// The first rule that matches a column takes it. Columns of one name and role are one, and a row's first value counts.
struct ColumnRule {
    /// Headers, or paths in JSON, with "|" between them. A "*" stands for any text.
    std::string_view patterns;
    Role role;
    /// The new header, where "*" is that text; without a "*" in the pattern, the pattern.
    std::string_view name = "*";
    bool is_incidental = false;
};

struct Tool {
    /// The paths that its JSON has, and the columns that its CSV has: all that "&" parts, and any that "|" does.
    std::string_view json_marks;
    std::string_view csv_marks;
    /// The path of the records in its JSON.
    std::string_view records;
    /// Other columns are passed over, unless an option names them.
    std::vector<ColumnRule> rules;
    /// For what the tool packs into names.
    Sheet (*refine)(const Sheet&, Source&) = nullptr;
};

[[nodiscard]] const std::vector<Tool>& known_tools();

}  // namespace scalescout::formats
