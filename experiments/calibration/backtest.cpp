#include "experiments/calibration/backtest.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "modeler/data/coverage.hpp"

namespace scalescout::calibration {

void keep_few_points(Series& series, const std::vector<Point>& points, std::size_t count, Random& random) {
    const double thrift = random.uniform(0, 1.5);
    std::vector<std::pair<double, std::uint32_t>> order;
    for (const auto& [point, values] : analysis::values_by_point(series)) {
        double size = 0;
        for (const double value : points[point]) {
            size += std::log(value);
        }
        order.emplace_back((thrift * size) + std::log(-std::log1p(-random.uniform())), point);
    }
    std::ranges::sort(order);
    std::set<std::uint32_t> kept;
    for (std::size_t index = 0; index < std::min(count, order.size()); ++index) {
        kept.insert(order[index].second);
    }
    std::erase_if(series.samples, [&](const Sample& sample) { return !kept.contains(sample.point); });
}

}  // namespace scalescout::calibration
