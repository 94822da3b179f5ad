#include "modeler/predictive/trend.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "base/order.hpp"
#include "modeler/numeric/least_squares.hpp"

// The lengths here only define the gate's inputs: what they are worth is learned.

namespace scalescout::modeler {
namespace {

constexpr std::size_t most_line_points = 32;

/// The sums of w [1 u u^2 y]^T [1 u u^2 y], with w = exp(u / length), and u and y counted from the last point.
Eigen::Matrix4d weighted_moments(const Line& line, double length) {
    Eigen::Matrix4d moments = Eigen::Matrix4d::Zero();
    for (std::size_t index = 0; index < line.levels.size(); ++index) {
        const double u = line.positions[index] - line.positions.back();
        const Eigen::Vector4d row(1, u, u * u, line.levels[index] - line.levels.back());
        moments += std::exp(u / length) * row * row.transpose();
    }
    return moments / moments(0, 0);
}

/// With the best slope, unless one is given.
Regression regression_of(const Eigen::Matrix4d& m, std::optional<double> given = {}) {
    const double variance = m(1, 1) - (m(0, 1) * m(0, 1));
    const double covariance = m(1, 3) - (m(0, 1) * m(0, 3));
    const double slope = given.value_or(covariance / variance);
    const double squares = m(3, 3) - (m(0, 3) * m(0, 3)) - (2 * slope * covariance) + (slope * slope * variance);
    return {slope, m(0, 3) - (slope * m(0, 1)), std::sqrt(std::max(squares, 0.0))};
}

void measure_roughness(const Line& line, Trend& trend) {
    const auto& [u, y] = line;
    std::vector<double> sizes;
    double previous = 0;
    double weights = 0;
    double sum = 0;
    double squares = 1e-9;
    for (std::size_t i = 1; i + 1 < u.size(); ++i) {
        const double distance = y[i] - std::lerp(y[i - 1], y[i + 1], (u[i] - u[i - 1]) / (u[i + 1] - u[i - 1]));
        const double weight = std::exp((u[i] - u[u.size() - 2]) / 1.5);
        sizes.push_back(std::abs(distance));
        weights += weight;
        sum += weight * sizes.back();
        squares += weight * distance * distance;
        trend.zigzag += weight * distance * previous;
        previous = distance;
    }
    trend.roughness = quantile_of(sizes);
    trend.recent_roughness = sum / weights;
    trend.zigzag /= squares;
}

}  // namespace

double Line::level_at(double position) const {
    const auto next = std::upper_bound(positions.begin() + 1, positions.end() - 1, position) - positions.begin();
    const double way = (position - positions[next - 1]) / (positions[next] - positions[next - 1]);
    return levels[next - 1] + ((levels[next] - levels[next - 1]) * std::clamp(way, 0.0, 1.0));
}

double Line::slope(double from, double to, double fallback) const {
    from = std::max(from, positions.front());
    to = std::min(to, positions.back());
    return to - from > 0.21 * window() ? (level_at(to) - level_at(from)) / (to - from) : fallback;
}

double Line::window() const {
    return std::min(std::numbers::ln2, (positions.back() - positions.front()) / 2);
}

std::vector<std::size_t> spaced_places(const std::vector<double>& positions) {
    const double span = positions.back() - positions.front();
    const double least_gap = positions.size() > most_line_points ? span / most_line_points : 1e-9;
    std::vector<std::size_t> places{positions.size() - 1};
    for (auto place = places.front(); place-- > 0;) {
        if (positions[places.back()] - positions[place] >= least_gap) {
            places.push_back(place);
        }
    }
    std::ranges::reverse(places);
    return places;
}

Trend::Trend(const Line& line)
    : position(line.positions.back()),
      level(line.levels.back()),
      span(position - line.positions.front()),
      last_step(position - line.positions.end()[-2]),
      points(static_cast<double>(line.levels.size())),
      rise(level - std::ranges::min(line.levels)),
      fall(std::ranges::max(line.levels) - level) {
    std::vector<double> slopes(line.levels.size() - 1);
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        slopes[i] = (line.levels[i + 1] - line.levels[i]) / (line.positions[i + 1] - line.positions[i]);
    }
    for (std::size_t back = 0; back < step_slopes.size(); ++back) {
        step_slopes[back] = slopes[slopes.size() - std::min(back + 1, slopes.size())];
    }
    first_slope = slopes.front();
    least_slope = std::ranges::min(slopes);
    greatest_slope = std::ranges::max(slopes);
    median_slope = quantile_of(slopes);

    constexpr std::array window_ends{0, 1, 2, 3, 5, 8};
    for (std::size_t index = 0; index < window_slopes.size(); ++index) {
        window_slopes[index] = line.slope(position - (window_ends[index + 1] * line.window()),
                                          position - (window_ends[index] * line.window()),
                                          index > 0 ? window_slopes[index - 1] : step_slopes[0]);
    }

    const auto middling = weighted_moments(line, std::max(0.7, last_step));
    auto long_range = weighted_moments(line, std::max(1.4, 2 * last_step));
    near = regression_of(weighted_moments(line, std::max(0.3, 0.6 * last_step)));
    middle = regression_of(middling);
    wide = regression_of(long_range);
    whole = regression_of(weighted_moments(line, INFINITY));
    rounded = regression_of(middling, std::round(middle.slope));
    end_slope = step_slopes[0];
    if (line.levels.size() > 2) {
        measure_roughness(line, *this);
        cholesky(long_range);
        const double curvature = long_range(2, 2) > 0 ? long_range(3, 2) / long_range(2, 2) : 0;
        bend = 2 * curvature;
        end_slope =
            long_range(1, 1) > 0 ? (long_range(3, 1) - (long_range(2, 1) * curvature)) / long_range(1, 1) : end_slope;
    }
}

}  // namespace scalescout::modeler
