#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/plots/line_chart.hpp"
#include "report/text/table.hpp"

namespace scalescout::report {

/// An answer in all its forms, which the commands and Python only hand on.
struct Document {
    std::vector<std::string> warnings;
    /// For people.
    std::vector<Section> sections;
    /// What the sections leave out. It is said on a terminal, and kept out of a paper.
    std::string omission;
    /// For spreadsheets, with every digit. Not every answer is one table.
    Table records;
    std::string json;
    std::vector<LineChart> charts;
    /// False where a gate fails.
    bool passed = true;

    /// `format` is "text", "json", "csv", "markdown" or "latex". Throws InputError for one that it does not have.
    [[nodiscard]] std::string render(std::string_view format) const;
};

/// The lists one after the other.
[[nodiscard]] std::vector<std::string> concatenated(std::initializer_list<std::vector<std::string>> warnings);

}  // namespace scalescout::report
