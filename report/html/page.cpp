#include "report/html/page.hpp"

#include <numeric>
#include <stdexcept>

#include "answers/results/wording.hpp"
#include "base/json_writer.hpp"
#include "modeler/data/profile.hpp"
#include "report/answers/culprits_report.hpp"
#include "report/html/assets.hpp"
#include "report/html/models_json.hpp"
#include "report/html/study_history.hpp"
#include "report/plots/chart_layout.hpp"

namespace scalescout::report::html {
namespace {

// The policy makes the browser itself refuse any request that the page might try.
constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:">
<link rel="icon" href="data:,">
<title>scalescout report</title>
)";

void write_chart_axis(JsonWriter& json, const ChartAxis& axis) {
    json.begin_object().field("title", axis.title).field("logarithmic", axis.logarithmic);
    json.field("low", axis.low).field("high", axis.high).field("ticks", axis.ticks).end_object();
}

void write_chart(JsonWriter& json, const LineChart& chart) {
    json.begin_object().field("title", chart.title);
    write_chart_axis(json.key("x"), chart.x);
    write_chart_axis(json.key("y"), chart.y);
    json.key("lines").begin_array();
    for (const auto& line : chart.lines) {
        json.begin_object().field("name", line.name).field("dashed", line.dashed).field("grey", line.grey);
        json.field("marked", marks_of(line) != Marks::none)
            .field("hollow", line.marks == Marks::hollow)
            .key("points")
            .begin_array();
        for (const auto& point : line.points) {
            json.value(std::vector{point.x, point.y, point.low, point.high});
        }
        json.end_array().end_object();
    }
    json.end_array().end_object();
}

void write_table(JsonWriter& json, const Section& section) {
    json.begin_object()
        .field("title", section.title)
        .field("notes", section.notes)
        .field("rows", section.table.rows)
        .key("columns")
        .begin_array();
    for (const auto& column : section.table.columns) {
        json.begin_object().field("title", column.title).field("numeric", column.align == Align::right).end_object();
    }
    json.end_array().end_object();
}

void write_culprits(JsonWriter& json, const Page& page) {
    const auto found = page.culprits != nullptr ? *page.culprits : Culprits{};
    json.field("weak", page.weak.value_or(found.options.weak)).key("culprits").begin_array();
    constexpr std::size_t row_width = 180;
    for (const auto& table : culprits_sections(found, row_width)) {
        write_table(json, table);
    }
    json.end_array().key("flames").begin_array();
    for (const auto& list : found.lists) {
        const auto name = [&](const Point& point) {
            return point_text(found.parameters, point) + (list.categories.empty() ? "" : ", for ") +
                   labels_text(list.categories);
        };
        json.begin_object().field("measured", name(list.largest)).field("predicted", name(found.options.target));
        json.field("unit", found.unit).key("frames").begin_array();
        for (const auto& flame : list.flames) {
            json.begin_object().field("name", bare_name(frame_of(flame.name).name)).field("label", flame.name);
            json.field("depth", flame.depth).field("measured", flame.measured).field("predicted", flame.predicted);
            json.field("library", frame_of(flame.name).is_library).field("culprit", flame.is_culprit).end_object();
        }
        json.end_array().end_object();
    }
    json.end_array();
}

/// Everything that comes from the user goes into the page this way, and is only ever shown as text.
std::string page_data(const Page& page) {
    JsonWriter json;
    json.begin_result(page.warnings).field("title", page.title).field("level", page.level);
    json.field("footnote", page.footnote);

    write_culprits(json, page);
    if (!page.explored.regions.empty()) {
        write_models(json.key("models"), page);
    }
    if (page.study != nullptr) {
        write_history(json.key("study"), *page.study);
    }
    json.key("charts").begin_array();
    for (const auto& chart : page.charts) {
        write_chart(json, chart);
    }
    json.end_array().key("tables").begin_array();
    for (const auto& table : page.tables) {
        write_table(json, table);
    }
    return std::move(json.end_array().end_object()).text();
}

}  // namespace

void require_plotting_library() {
    if (scalescout_page_plotly[0] == '\0') {
        throw std::runtime_error(
            "a report needs plotly.js, which was not found when scalescout was built. Install the Python package "
            "plotly, or configure with -DSCALESCOUT_PLOTLY_JS=/path/to/plotly.min.js, and build again");
    }
}

std::string render(const Page& page) {
    require_plotting_library();
    const auto data = page_data(page);
    const std::initializer_list<std::string_view> parts{page_head,
                                                        "<style>\n",
                                                        scalescout_page_style,
                                                        "</style>\n",
                                                        scalescout_page_body,
                                                        R"(<script id="data" type="application/json">)",
                                                        data,
                                                        "</script>\n<script>",
                                                        scalescout_page_plotly,
                                                        "</script>\n<script>\n\"use strict\";\n",
                                                        scalescout_page_script,
                                                        "</script>\n</html>\n"};
    // Megabytes are copied once.
    std::string html;
    html.reserve(std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus{}, std::ranges::size));
    for (const auto part : parts) {
        html += part;
    }
    return html;
}

}  // namespace scalescout::report::html
