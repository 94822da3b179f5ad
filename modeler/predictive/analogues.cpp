#include "modeler/predictive/analogues.hpp"

#include <algorithm>
#include <numbers>

#include "base/order.hpp"
#include "modeler/accounts/disturbance.hpp"

// Each mean is a kernel regression, sum(w x) / (sum(w) + prior), with Cauchy kernels w = 1 / (1 + d^2)^2. The
// bandwidths only define the gate's inputs: what they are worth is learned.

namespace scalescout::modeler {
namespace {

constexpr std::size_t most_lines = 192;
constexpr std::size_t most_moments = 768;
constexpr std::size_t most_moments_of_line = 12;

/// A moment also holds how the slope then changed, and how much of each horizon was seen.
enum SharedColumn : std::uint8_t { of_id, of_position, of_level, of_slope, of_slope_before, shared_columns };
enum EndColumn : std::uint8_t { of_slope_earlier = shared_columns, of_log_roughness, end_columns };
enum MomentColumn : std::uint8_t { of_soon = shared_columns, of_later, of_soon_seen, of_later_seen, moment_columns };

/// Beyond this, a change in slope is a step, which says nothing of the slope after it.
constexpr double greatest_turn = 1.5;

double log_of_roughness(double roughness) {
    return std::log(roughness + 0.003);
}

std::vector<std::pair<std::size_t, Line>> lines_of(std::span<const Observations* const> series,
                                                   std::span<const std::size_t> ids, std::size_t parameter) {
    std::vector<std::pair<std::size_t, Line>> lines;
    for (std::size_t index = 0; index < series.size(); ++index) {
        const auto& observations = *series[index];
        auto all = observations.lines(parameter);
        const auto spikes = find_spike(observations).set_aside;
        for (auto& points : all) {
            std::erase_if(points, [&](std::size_t point) {
                return !(observations.means[point] > 0) || std::ranges::binary_search(spikes, point);
            });
        }
        std::erase_if(all, [](const auto& points) { return points.size() < 2; });
        keep_evenly(all, std::max<std::size_t>(2 * most_lines / series.size(), 1));
        for (const auto& points : all) {
            std::vector<double> positions(points.size());
            std::ranges::transform(points, positions.begin(),
                                   [&](auto point) { return observations.coordinate(parameter, point); });
            Line line;
            for (const auto place : spaced_places(positions)) {
                line.positions.push_back(positions[place]);
                line.levels.push_back(std::log(observations.means[points[place]]));
            }
            if (line.levels.size() >= 2) {
                lines.emplace_back(ids[index], std::move(line));
            }
        }
    }
    keep_evenly(lines, most_lines);
    return lines;
}

template <std::size_t Width>
Eigen::ArrayXXf table_of(const std::vector<std::array<double, Width>>& rows) {
    Eigen::ArrayXXf table(rows.size(), Width);
    for (Eigen::Index row = 0; row < table.rows(); ++row) {
        table.row(row) = Eigen::Array<double, 1, Width>::Map(rows[row].data()).template cast<float>();
    }
    return table;
}

}  // namespace

LinePool::LinePool(std::span<const Observations* const> series, std::span<const std::size_t> ids,
                   std::size_t parameter) {
    constexpr double doubling = std::numbers::ln2;
    const auto lines = lines_of(series, ids, parameter);
    if (lines.empty()) {
        return;
    }
    level_origin_ = lines.front().second.levels.back();
    position_origin_ = lines.front().second.positions.back();
    std::vector<std::array<double, end_columns>> ends;
    std::vector<std::array<double, moment_columns>> moments;
    std::vector<double> slopes;
    for (const auto& [id, line] : lines) {
        const Trend trend(line);
        const auto& windows = trend.window_slopes;
        ends.push_back({static_cast<double>(id), trend.position - position_origin_, trend.level - level_origin_,
                        windows[0], windows[1], windows[2], log_of_roughness(trend.recent_roughness)});
        slopes.push_back(trend.middle.slope);
        const auto count = line.levels.size();
        for (std::size_t index = 1; index + 1 < count; index += 1 + (count / (most_moments_of_line + 1))) {
            const double u = line.positions[index];
            const double slope = line.slope(u - doubling, u, trend.first_slope);
            const auto turn = [&](double horizon) {
                return std::clamp(line.slope(u, u + horizon, slope) - slope, -greatest_turn, greatest_turn);
            };
            const auto seen = [&](double horizon) {
                return std::pow(std::min((trend.position - u) / horizon, 1.0), 2);
            };
            moments.push_back({static_cast<double>(id), u - position_origin_, line.levels[index] - level_origin_, slope,
                               line.slope(u - (2 * doubling), u - doubling, slope), turn(doubling), turn(3 * doubling),
                               seen(doubling), seen(3 * doubling)});
        }
    }
    keep_evenly(moments, most_moments);
    ends_ = table_of(ends);
    moments_ = table_of(moments);
    steep_ = quantile_of(slopes, 0.9);
    shallow_ = quantile_of(slopes, 0.15);
}

Analogues LinePool::analogues_of(const Trend& trend, std::size_t id) const {
    using Ends = Eigen::Array<float, Eigen::Dynamic, 1, 0, most_lines, 1>;
    using Moments = Eigen::Array<float, Eigen::Dynamic, 1, 0, most_moments, 1>;
    const double now = trend.window_slopes[0];
    const double before = trend.window_slopes[1];
    const double earlier = trend.window_slopes[2];
    const double level = trend.level - level_origin_;
    const double position = trend.position - position_origin_;
    Analogues found{.log_roughness = log_of_roughness(trend.recent_roughness),
                    .steep = trend.middle.slope,
                    .shallow = trend.middle.slope};
    found.peers.fill({.slope = now});
    if (ends_.rows() == 0) {
        return found;
    }
    found.steep = steep_;
    found.shallow = shallow_;
    const auto apart = [](const Eigen::ArrayXXf& table, int column, double centre, float bandwidth) {
        return ((table.col(column) - static_cast<float>(centre)) * (1 / bandwidth)).square();
    };
    const auto kernel = [](const auto& squares) { return (1 + squares).square().inverse(); };
    const auto of_series = [&](const Eigen::ArrayXXf& table) {
        return (1 - apart(table, of_id, static_cast<double>(id), 1)).max(0);
    };

    // The line itself is left out by its likeness, so that nothing jumps between a measured line and one beside it.
    const Ends own = of_series(ends_);
    const Ends others = 1 - (own * kernel(apart(ends_, of_level, level, 0.02F) + apart(ends_, of_slope, now, 0.02F)));
    const Ends close = others * kernel(apart(ends_, of_position, position, 1));
    const Ends turns = (ends_.col(of_slope) - ends_.col(of_slope_before)).max(-1).min(1);
    constexpr double own_weight = 0.02;
    const auto peers = [&](const Ends& weights) {
        const double weight = weights.sum();
        const double slope = ((weights * ends_.col(of_slope)).sum() + (own_weight * now)) / (weight + own_weight);
        const double scatter = (weights * (ends_.col(of_slope) - static_cast<float>(slope)).abs()).sum();
        return Peers{slope, (weights * turns).sum() / (weight + own_weight), scatter / (weight + own_weight), weight};
    };
    const Ends above = (0.5F + (2 * (ends_.col(of_level) - static_cast<float>(level)))).max(0).min(1);
    found.peers = {
        peers(close * kernel(apart(ends_, of_slope, now, 0.25F) + apart(ends_, of_slope_before, before, 0.25F))),
        peers(close *
              kernel(apart(ends_, of_slope_before, before, 0.2F) + apart(ends_, of_slope_earlier, earlier, 0.2F))),
        peers(close), peers(close * own), peers(others * above * (0.2F + (1.8F * own)))};
    found.log_roughness =
        ((close * ends_.col(of_log_roughness)).sum() + (own_weight * found.log_roughness)) / (close.sum() + own_weight);
    if (moments_.rows() == 0) {
        return found;
    }

    const auto sequel = [&](const Moments& weights) {
        constexpr double no_change_weight = 0.05;
        const auto soon = weights * moments_.col(of_soon_seen);
        const auto later = weights * moments_.col(of_later_seen);
        const double soon_weight = soon.sum() + no_change_weight;
        Sequel result{.soon = (soon * moments_.col(of_soon)).sum() / soon_weight, .weight = later.sum()};
        result.later = (later * moments_.col(of_later)).sum() / (result.weight + no_change_weight);
        result.scatter = (soon * (moments_.col(of_soon) - static_cast<float>(result.soon)).abs()).sum() / soon_weight;
        return result;
    };
    const Moments shapes = apart(moments_, of_slope, now, 0.15F) + apart(moments_, of_slope_before, before, 0.25F);
    const Moments kin = of_series(moments_);
    found.sequels = {sequel(kernel(shapes)),
                     sequel((1 + (9 * kin)) * kernel((0.5F * shapes) + apart(moments_, of_level, level, 0.3F))),
                     sequel((1 + (3 * kin)) * kernel(apart(moments_, of_position, position, 0.35F)).square() /
                            (1 + (0.125F * shapes)))};
    return found;
}

}  // namespace scalescout::modeler
