#include "modeler/progress/short_runs.hpp"

#include <cmath>
#include <span>

#include "modeler/progress/whole_time.hpp"

namespace scalescout::modeler {

// Short runs at one point share their error, so their mean is as doubtful as the best of them.
ShortRuns::ShortRuns(const Series& series) {
    const auto wholes = whole_times(series);
    std::map<std::uint32_t, double> weights;
    for (std::size_t index = 0; index < wholes.size(); ++index) {
        if (const auto& course = series.courses[index]; course.is_short()) {
            const auto& own = wholes[index];
            auto& estimate = estimates_.try_emplace(course.point, own).first->second;
            const double weight = std::pow(own.deviation(), -2);
            const double median = std::lerp(estimate.median, own.median, weight / (weights[course.point] += weight));
            estimate = own.deviation() < estimate.deviation() ? own : estimate;
            estimate.median = median;
        }
    }
    for (const auto& sample : empty() ? std::span<const Sample>{} : series.samples) {
        estimates_.erase(sample.point);
    }
}

Series ShortRuns::completed(const Series& series) const {
    Series whole{.region = series.region, .metric = series.metric, .unit = series.unit, .samples = series.samples};
    for (const auto& [point, estimate] : estimates_) {
        whole.samples.push_back({point, std::exp(estimate.median)});
    }
    return whole;
}

void ShortRuns::add_doubts(Observations& observations) const {
    for (std::size_t index = 0; index < observations.size() && !empty(); ++index) {
        const auto found = estimates_.find(observations.points[index]);
        observations.doubts.push_back(found == estimates_.end() ? Doubt{}
                                                                : Doubt{found->second.lower, found->second.upper});
    }
}

}  // namespace scalescout::modeler
