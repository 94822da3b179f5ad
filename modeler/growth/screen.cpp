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
/// What all series share is an offset, unless it is a trend with this probability.
constexpr double shared_trend_probability = 0.995;

/// By point: the median, over the series, of the ratio to the level of their line.
std::map<std::uint32_t, double> shared_ratios(std::span<const ScreenedSeries> series,
                                              const std::vector<std::vector<BoundedLine>>& lines) {
    std::map<std::uint32_t, std::vector<double>> departures;
    for (std::size_t index = 0; index < series.size(); ++index) {
        const auto& observations = series[index].observations;
        for (const auto& line : std::span(lines[index]).first(observations.positive ? lines[index].size() : 0)) {
            Eigen::ArrayXd levels(line.members.size());
            for (std::size_t at = 0; at < line.members.size(); ++at) {
                levels(static_cast<Eigen::Index>(at)) = std::log(observations.means[line.members[at]] / line.floor(at));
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

/// What all series share is itself screened, as one series: a trend in it is no offset, and stays.
double remove_shared_offsets(std::span<ScreenedSeries> series, const std::vector<std::vector<BoundedLine>>& lines,
                             std::size_t parameter) {
    const auto ratios = shared_ratios(series, lines);
    if (ratios.empty()) {
        return 1;
    }
    const auto ratio_at = [&](std::uint32_t point) { return ratios.contains(point) ? ratios.at(point) : 1; };
    ScreenedSeries shared{
        std::ranges::max_element(series, {}, [](const auto& one) { return one.observations.size(); })->observations};
    auto& curve = shared.observations;
    curve.within = {};
    const GrowthScreen level{parameter, [](auto) { return 1.0; }};
    for (const double sign : {1, -1}) {
        std::ranges::transform(curve.points, curve.means.begin(),
                               [&](auto at) { return std::pow(ratio_at(at), sign); });
        curve.scales = curve.means;
        if (weigh_growths({&shared, 1}, {bounded_lines(curve, level)}, level)[0].exceeds() > shared_trend_probability) {
            return 1;
        }
    }
    for (auto& [observations, counts] : series) {
        for (std::size_t at = 0; at < observations.size(); ++at) {
            const double ratio = ratio_at(observations.points[at]);
            observations.means[at] /= ratio;
            observations.scales[at] /= ratio;
        }
    }
    return std::ranges::max(curve.means) / std::ranges::min(curve.means);
}

}  // namespace

Screening screen_growth(std::span<ScreenedSeries> series, const GrowthScreen& screen) {
    std::vector<std::vector<BoundedLine>> lines(series.size());
    for_each_index(series.size(), [&](std::size_t at) { lines[at] = bounded_lines(series[at].observations, screen); });
    const double shared_offsets = remove_shared_offsets(series, lines, screen.parameter);
    return {weigh_growths(series, std::move(lines), screen), shared_offsets};
}

}  // namespace scalescout::analysis
