#include "experiments/calibration/examples.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "modeler/data/coverage.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout::calibration {

std::optional<Example> example_of(const Model& model, const Point& point, double truth, double doubt) {
    if (!model.posterior) {
        return {};
    }
    Example example{model.posterior->surface->extrapolation_to(point),
                    std::log(model.posterior->reciprocal ? 1 / truth : truth), doubt};
    return example.extrapolation.legs.empty() ? std::nullopt : std::optional(std::move(example));
}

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
