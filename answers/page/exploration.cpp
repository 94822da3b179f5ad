#include "answers/page/exploration.hpp"

#include <scalescout/error.hpp>

#include <algorithm>

#include "answers/overtaking.hpp"
#include "base/parallel.hpp"
#include "modeler/data/time_metric.hpp"

namespace scalescout::answers {
namespace {

// Together these keep a page of 5,000 regions small, and about as quick to make as its models.
constexpr std::size_t predictions_per_page = 60'000;
constexpr std::size_t fewest_grid_points_per_parameter = 10;
constexpr std::size_t most_grid_points = 2'000;
// Nodes between the sliders' stops only refine the curves, so they get less.
constexpr std::size_t refining_work_per_page = 100'000;
constexpr std::size_t ample_grid_points = 400;

GridSize grid_size(const FitResult& fitted, std::size_t parameters) {
    // A prediction's time grows with the series' points, until the fitter pools them.
    std::size_t work = 0;
    for (const auto& region : fitted.regions) {
        work += 25 + std::min<std::size_t>(region.model.point_count, 100);
    }
    const auto fewest = std::min(fewest_grid_points_per_parameter * parameters, 64UL);
    return {.ample = std::min(refining_work_per_page / work, ample_grid_points),
            .most = std::clamp(predictions_per_page / fitted.regions.size(), fewest, most_grid_points)};
}

}  // namespace

Exploration explore(const Measurements& measurements, const FitResult& fitted) {
    const auto count = fitted.regions.size();
    if (count == 0 || measurements.points.empty()) {
        return {};
    }
    Exploration explored{make_grid(measurements, fitted.targets, grid_size(fitted, measurements.parameters.size())),
                         std::vector<ExploredRegion>(count)};
    const auto time = time_metric(measurements);
    analysis::for_each_index(count, [&](std::size_t index) {
        const auto& model = fitted.regions[index].model;
        if (!model.error.empty()) {
            return;
        }
        auto& region = explored.regions[index];
        region = {.alternatives = model.alternatives(), .hour_rate = hour_rate_of(model, time)};
        for (const auto& point : explored.grid.points) {
            try {
                region.on_grid.push_back(analysis::prediction_at(model, point, fitted.level));
            } catch (const InputError&) {
                region.on_grid.push_back({NAN, NAN, NAN, NAN});
            }
        }
    });
    return explored;
}

}  // namespace scalescout::answers
