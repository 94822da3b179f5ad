#include "answers/charts/text_charts.hpp"

#include <map>

#include "answers/overtaking.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::answers {
namespace {

constexpr std::size_t most_charts_per_metric = 3;

TextChart text_chart(const Model& model, const PlotSlice& slice, std::size_t parameter, const FitResult& result) {
    double left = slice.first();
    double right = slice.last() * (result.targets.empty() ? 4 : 1);
    for (const auto& target : result.targets) {
        left = std::min(left, target[parameter]);
        right = std::max(right, target[parameter]);
    }
    TextChart chart{model, slice, parameter, CellScale(left, right, TextChart::width)};
    for (int column = 0; column < TextChart::width; ++column) {
        const auto point = with_value(slice.held, parameter, std::max(chart.x.value(column), 0.0));
        chart.curve.push_back(analysis::prediction_at(model, point, result.level));
    }
    return chart;
}

}  // namespace

std::vector<TextChart> text_charts(const Measurements& measurements, const FitResult& result, std::size_t parameter) {
    std::map<std::string, std::vector<std::pair<double, std::size_t>>> sizes_by_metric;
    for (std::size_t i = 0; i < result.regions.size(); ++i) {
        const auto& region = result.regions[i];
        const auto& samples = measurements.series[i].samples;
        if (region.model.error.empty()) {
            const double size = result.targets.empty() && !samples.empty()
                                    ? std::ranges::max(samples, {}, &Sample::value).value
                                    : region.cost;
            sizes_by_metric[region.model.metric].emplace_back(region.model.higher_is_better ? size : -size, i);
        }
    }
    std::vector<TextChart> charts;
    for (auto& [metric, sizes] : sizes_by_metric) {
        std::ranges::sort(sizes);
        sizes.resize(std::min(sizes.size(), most_charts_per_metric));
        for (const auto& [size, i] : sizes) {
            const auto slice = chosen_slice(measurements, measurements.series[i], parameter, result.targets);
            charts.push_back(text_chart(result.regions[i].model, slice, parameter, result));
        }
    }
    return charts;
}

}  // namespace scalescout::answers
