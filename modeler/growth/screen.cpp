#include "modeler/growth/screen.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <map>

#include "base/order.hpp"
#include "base/parallel.hpp"

namespace scalescout::analysis {
namespace {

// Judgements.
/// With fewer series, their median is no measure of what they share.
constexpr std::size_t least_sharing_series = 12;
/// What all series share is an offset, unless its slope is this many standard errors. Allocations are expected to
/// differ by about this share, with the weight of two points.
constexpr double trend_score = 4;
constexpr double usual_shared_offset = 0.05;
/// No allocation is this many times slower than another in every region.
constexpr double greatest_shared_offset = 3;

/// By point: the median, over the series, of the ratio to the level of their line.
std::map<std::uint32_t, double> shared_ratios(std::span<const modeler::Observations> series,
                                              const std::vector<std::vector<BoundedLine>>& lines) {
    std::map<std::uint32_t, std::vector<double>> departures;
    for (std::size_t index = 0; index < series.size(); ++index) {
        const auto& observations = series[index];
        for (const auto& line : std::span(lines[index]).first(observations.positive ? lines[index].size() : 0)) {
            // Under a bound that rises, a series has no level that an offset would show against.
            if (line.bound_rises()) {
                continue;
            }
            Eigen::ArrayXd levels(line.members.size());
            for (std::size_t at = 0; at < line.members.size(); ++at) {
                levels(static_cast<Eigen::Index>(at)) =
                    std::log(observations.means[line.members[at]] / line.bounds[at]);
            }
            levels -= levels.mean();
            for (std::size_t at = 0; at < line.members.size(); ++at) {
                departures[observations.points[line.members[at]]].push_back(levels(static_cast<Eigen::Index>(at)));
            }
        }
    }
    std::map<std::uint32_t, double> ratios;
    for (auto& [point, levels] : departures) {
        if (levels.size() >= least_sharing_series) {
            ratios[point] = std::exp(modeler::quantile_of(levels));
        }
    }
    return ratios;
}

// Student's t of the slope of the ratios' logarithms against the parameter's.
bool is_trend(const modeler::Observations& observations, const Eigen::ArrayXd& logs, std::size_t parameter) {
    Eigen::ArrayXd places(logs.size());
    for (Eigen::Index point = 0; point < places.size(); ++point) {
        places[point] = observations.coordinate(parameter, point);
    }
    places -= places.mean();
    const double explained = std::pow((places * logs).sum(), 2) / places.square().sum();
    const double squares =
        (logs - logs.mean()).square().sum() - explained + (2 * usual_shared_offset * usual_shared_offset);
    return explained > trend_score * trend_score * squares / static_cast<double>(logs.size());
}

/// Growth that all series share is no offset, and stays.
double remove_shared_offsets(std::span<modeler::Observations> series,
                             const std::vector<std::vector<BoundedLine>>& lines, std::size_t parameter) {
    const auto ratios = shared_ratios(series, lines);
    if (ratios.empty()) {
        return 1;
    }
    const auto ratio_at = [&](std::uint32_t point) { return ratios.contains(point) ? ratios.at(point) : 1; };
    const auto& longest = *std::ranges::max_element(series, {}, &modeler::Observations::size);
    Eigen::ArrayXd logs(longest.size());
    std::ranges::transform(longest.points, logs.begin(),
                           [&](std::uint32_t point) { return std::log(ratio_at(point)); });
    const double range = std::exp(logs.maxCoeff() - logs.minCoeff());
    if (range > greatest_shared_offset || is_trend(longest, logs, parameter)) {
        return 1;
    }
    for (auto& observations : series) {
        for (std::size_t at = 0; at < observations.size(); ++at) {
            const double ratio = ratio_at(observations.points[at]);
            observations.means[at] /= ratio;
            observations.scales[at] /= ratio;
        }
    }
    return range;
}

}  // namespace

Screening screen_growth(std::span<modeler::Observations> series, const GrowthScreen& screen) {
    std::vector<std::vector<BoundedLine>> lines(series.size());
    for_each_index(series.size(), [&](std::size_t at) { lines[at] = bounded_lines(series[at], screen); });
    const double shared_offsets = remove_shared_offsets(series, lines, screen.parameter);
    return {weigh_growths(series, std::move(lines), screen), shared_offsets};
}

}  // namespace scalescout::analysis
