#pragma once

#include <scalescout/measurements.hpp>
#include <scalescout/model.hpp>

#include <span>
#include <string>
#include <vector>

#include "report/plots/line_chart.hpp"
#include "report/text/table.hpp"

namespace scalescout::report::html {

struct StudyHistory;

struct TitledTable {
    std::string title;
    Table table;
};

/// What a page shows. Parts that are empty are left out.
struct Page {
    std::string title;
    std::vector<std::string> warnings;

    const Measurements* measurements = nullptr;
    /// One per series of `measurements`, in their order.
    std::span<const Model> models;
    std::vector<Point> targets;
    double level = 0.9;

    const StudyHistory* study = nullptr;

    std::vector<LineChart> charts;
    std::vector<TitledTable> tables;
    std::string footnote;
};

/// Throws, naming the remedy, if this build cannot draw pages. Call it before work that is long or costly.
void require_plotting_library();

/// One HTML file that needs no other file and no network.
[[nodiscard]] std::string render(const Page& page);

}  // namespace scalescout::report::html
