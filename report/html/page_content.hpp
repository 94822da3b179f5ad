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

}  // namespace scalescout::report::html
