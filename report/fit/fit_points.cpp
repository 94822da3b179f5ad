#include <fmt/format.h>

#include "report/fit/fit_formats.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {

Table points_table(const FitResult& result, const std::vector<std::size_t>& ranking) {
    Table table{.columns = {{"region"}}};
    for (const auto& name : result.parameters) {
        table.columns.push_back({name, Align::right});
    }
    table.columns.push_back({metric_text(result.regions[ranking.front()].model), Align::right});
    table.columns.push_back({fmt::format("{:g}% interval", 100 * result.level), Align::right});
    for (const auto index : ranking) {
        const auto& region = result.regions[index];
        for (std::size_t target = 0; target < region.predictions.size(); ++target) {
            auto& row = table.rows.emplace_back(1, region_text(region.model));
            for (const double value : result.targets[target]) {
                row.push_back(fmt::format("{:.12g}", value));
            }
            const auto& prediction = region.predictions[target];
            row.insert(row.end(), {rounded_text(prediction.value), interval_text(prediction.low, prediction.high)});
        }
    }
    return table;
}

}  // namespace scalescout::report
