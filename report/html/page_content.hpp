#pragma once

#include <scalescout/measurements.hpp>

#include <optional>
#include <string>
#include <vector>

#include "report/fit/fit_result.hpp"
#include "report/plots/line_chart.hpp"
#include "report/text/table.hpp"

namespace scalescout {
struct Culprits;
}

namespace scalescout::report::html {

struct StudyHistory;

/// What a page shows. Parts that are empty are left out.
struct Page {
    std::string title;
    std::vector<std::string> warnings;

    const Measurements* measurements = nullptr;
    /// That of `measurements`.
    const FitResult* fitted = nullptr;
    /// The parameter that is plotted first, if the user named one.
    std::optional<std::size_t> along;
    double level = 0.9;

    /// Whether the work grows with `along`, which then counts the cores. If unset, the measurements decide.
    std::optional<bool> weak;
    /// If null, the page looks for those at its first target.
    const Culprits* culprits = nullptr;
    const StudyHistory* study = nullptr;

    std::vector<LineChart> charts;
    std::vector<Section> tables;
    std::string footnote;
};

}  // namespace scalescout::report::html
