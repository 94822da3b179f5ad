#pragma once

#include <scalescout/measurements.hpp>

#include <optional>
#include <string>
#include <vector>

#include "answers/fit/fit_result.hpp"
#include "answers/page/exploration.hpp"
#include "report/plots/line_chart.hpp"
#include "report/text/table.hpp"

namespace scalescout {
struct Culprits;
namespace answers {
struct StudyHistory;
}
}  // namespace scalescout

namespace scalescout::report::html {

/// What a page shows. Parts that are empty are left out.
struct Page {
    std::string title;
    std::vector<std::string> warnings;

    const Measurements* measurements = nullptr;
    /// That of `measurements`.
    const answers::FitResult* fitted = nullptr;
    answers::Exploration explored;
    /// The parameter that is plotted first, if the user named one.
    std::optional<std::size_t> along;
    double level = 0.9;

    /// Whether the work grows with `along`, which then counts the cores. If unset, the measurements decide.
    std::optional<bool> weak;

    const Culprits* culprits = nullptr;
    const answers::StudyHistory* study = nullptr;

    std::vector<LineChart> charts;
    std::vector<Section> tables;
    std::string footnote;
};

}  // namespace scalescout::report::html
