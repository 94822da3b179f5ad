#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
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
    /// By format, for a result that lays it out in its own way. They are written on demand, since some are large.
    std::map<std::string, std::function<std::string()>, std::less<>> layouts;

    /// `format` is "text", "json", "csv", "markdown", "latex" or one of `layouts`. Throws InputError for one that it
    /// does not have.
    [[nodiscard]] std::string render(std::string_view format) const;
};

/// A layout that is written already.
[[nodiscard]] inline std::function<std::string()> verbatim(std::string text) {
    return [text = std::move(text)] { return text; };
}

/// The lists one after the other.
[[nodiscard]] std::vector<std::string> concatenated(std::initializer_list<std::vector<std::string>> warnings);

}  // namespace scalescout::report
