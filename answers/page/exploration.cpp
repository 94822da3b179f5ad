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

}  // namespace

Exploration explore(const Measurements& measurements, const FitResult& fitted) {
    const auto count = fitted.regions.size();
    if (count == 0 || measurements.points.empty()) {
        return {};
    }
    const auto fewest = std::min(fewest_grid_points_per_parameter * measurements.parameters.size(), 64UL);
    Exploration explored{
        make_grid(measurements, fitted.targets, std::clamp(predictions_per_page / count, fewest, most_grid_points)),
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
