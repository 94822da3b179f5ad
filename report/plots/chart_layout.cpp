#include "report/plots/chart_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace scalescout::report {
namespace {

/// After Okabe and Ito, for readers who confuse red and green.
constexpr std::array line_colours{"0072b2", "d55e00", "009e73", "cc79a7", "e69f00",
                                  "56b4e9", "000000", "8c6d31", "7f7f7f", "6a3d9a"};
constexpr std::size_t most_marks_on_a_line = 25;
/// How many digits fit side by side along an axis.
constexpr double digits_per_axis = 40;

std::vector<double> round_values(double low, double high) {
    const double rough = (high - low) / 7;
    const double unit = std::pow(10, std::floor(std::log10(rough)));
    const double step = unit * (rough > 5 * unit ? 10 : rough > 2 * unit ? 5 : 2);
    std::vector<double> values;
    for (auto count = std::llround(std::ceil((low / step) - 1e-9)); count * step <= high + (step * 1e-9); ++count) {
        values.push_back(count * step);
    }
    return values;
}

}  // namespace

ChartScale::ChartScale(const LineChart& chart, Direction direction)
    : axis_(direction == Direction::x ? chart.x : chart.y) {
    std::vector<double> values;
    for (const auto& line : chart.lines) {
        for (const auto& point : line.points) {
            if (direction == Direction::x) {
                values.push_back(point.x);
            } else {
                values.insert(values.end(), {point.y, point.low, point.high});
            }
        }
    }
    std::erase_if(values, [this](double value) { return !shows(value); });
    const auto [least, most] = std::ranges::minmax(values.empty() ? std::vector{1.0} : values);
    low_ = warp(axis_.low.value_or(least));
    high_ = warp(axis_.high.value_or(most));
    if (high_ - low_ <= 1e-9 * std::abs(high_)) {
        const double reach = std::max(0.5, 0.1 * std::abs(low_));
        high_ = low_ + reach;
        low_ -= reach;
    }
}

double ChartScale::share(double value) const {
    return axis_.logarithmic && value <= 0 ? 0 : std::clamp((warp(value) - low_) / (high_ - low_), 0.0, 1.0);
}

double ChartScale::value_at(double share) const {
    const double warped = std::lerp(low_, high_, share);
    return axis_.logarithmic ? std::pow(10, warped) : warped;
}

std::vector<double> ChartScale::uncrowded_ticks() const {
    std::size_t digits = 0;
    for (const double tick : axis_.ticks) {
        digits = std::max(digits, tick_text(tick).size());
    }
    std::vector<double> ticks;
    for (const double tick : std::views::reverse(axis_.ticks)) {
        if (shows(tick) && (ticks.empty() || (share(ticks.front()) - share(tick)) * digits_per_axis >= digits + 1.0)) {
            ticks.insert(ticks.begin(), tick);
        }
    }
    return ticks;
}

std::vector<double> ChartScale::ticks() const {
    if (!axis_.ticks.empty()) {
        return uncrowded_ticks();
    }
    if (!axis_.logarithmic || high_ - low_ < 0.7) {
        return round_values(value_at(0), value_at(1));
    }
    std::vector<double> ticks;
    const auto stride = static_cast<int>(std::ceil((high_ - low_) / 7));
    for (auto decade = static_cast<int>(std::floor(low_)); decade <= high_ + 1e-9; decade += stride) {
        for (const double digit : {1, 2, 5}) {
            const double place = decade + std::log10(digit);
            if ((digit == 1 || high_ - low_ < 2.5) && place >= low_ - 1e-9 && place <= high_ + 1e-9) {
                ticks.push_back(std::pow(10, place));
            }
        }
    }
    return ticks;
}

std::string tick_text(double value) {
    return fmt::format("{:g}", value);
}

std::vector<const ChartLine*> legend_of(std::span<const LineChart> charts) {
    std::vector<const ChartLine*> legend;
    for (const auto& chart : charts) {
        for (const auto& line : chart.lines) {
            if (std::ranges::count(legend, line.name, &ChartLine::name) == 0) {
                legend.push_back(&line);
            }
        }
    }
    std::ranges::stable_sort(legend, {}, &ChartLine::grey);
    return legend;
}

std::string colour_of(const ChartLine& line, const std::vector<const ChartLine*>& legend) {
    const auto place = std::ranges::find(legend, line.name, &ChartLine::name) - legend.begin();
    return line.grey ? "888888" : line_colours[static_cast<std::size_t>(place) % line_colours.size()];
}

Marks marks_of(const ChartLine& line) {
    const bool hidden =
        (line.dashed && line.marks == Marks::filled) || (line.joined && line.points.size() > most_marks_on_a_line);
    return hidden ? Marks::none : line.marks;
}

}  // namespace scalescout::report
