#include "modeler/analysis/questions.hpp"

#include <algorithm>

#include "modeler/numeric/distributions.hpp"

namespace scalescout::analysis {
namespace {

/// Values from `first` to `last`, each a steady factor above the one before.
std::vector<double> steps_of(double first, double last, bool whole, int count) {
    const double start = first > 0 ? first : std::min(1.0, last / 1000);
    std::vector<double> values{first};
    for (int step = 0; step <= count; ++step) {
        const double value = step == count ? last : start * std::pow(last / start, static_cast<double>(step) / count);
        if (const double rounded = whole ? std::floor(value + 1e-9) : value; rounded > values.back()) {
            values.push_back(rounded);
        }
    }
    return values;
}

std::vector<double> steps_of(const Sweep& sweep) {
    return steps_of(sweep.first, sweep.last, sweep.whole, 128);
}

/// The last value that `holds` between `values[index]`, where it does, and the next one, where it does not.
template <class Condition>
double edge_after(const std::vector<double>& values, std::size_t index, bool whole, const Condition& holds) {
    if (index + 1 == values.size()) {
        return values.back();
    }
    const auto allowed = [&](double value) { return whole ? std::floor(value) : value; };
    return allowed(boundary_of([&](double value) { return holds(allowed(value)); }, values[index], values[index + 1]));
}

double largest_below(const Total& total, const Sweep& sweep, double Prediction::* end, double limit, double level) {
    const auto holds = [&](double value) { return total.predict(sweep.at(value), level).*end <= limit; };
    const auto values = steps_of(sweep);
    for (auto index = values.size(); index-- > 0;) {
        if (holds(values[index])) {
            return edge_after(values, index, sweep.whole, holds);
        }
    }
    return NAN;
}

/// The places of the minimum of plausible curves, rising.
std::vector<double> drawn_minima(const Total& total, const Sweep& sweep, const std::vector<double>& values) {
    std::vector<Point> points(values.size());
    std::ranges::transform(values, points.begin(), [&](double value) { return sweep.at(value); });
    std::vector<double> minima(1000);
    const auto curves = total.draw(points, minima.size());
    for (std::size_t draw = 0; draw < minima.size(); ++draw) {
        const auto curve = std::span(curves).subspan(draw * points.size(), points.size());
        minima[draw] = values[std::ranges::min_element(curve) - curve.begin()];
    }
    std::ranges::sort(minima);
    return minima;
}

}  // namespace

Point Sweep::at(double value) const {
    auto moved = point;
    moved[parameter] = value;
    return moved;
}

Answer fastest(const Total& total, const Sweep& sweep, double level) {
    const auto cost = [&](double value) { return total.predict(sweep.at(value), level).value; };
    auto values = steps_of(sweep);
    const auto minima = drawn_minima(total, sweep, values);
    double best = sweep.first;
    for (int pass = 0; pass < 3; ++pass) {
        const auto found = std::ranges::min_element(values, {}, cost);
        best = *found;
        values = steps_of(found == values.begin() ? best : found[-1], found + 1 == values.end() ? best : found[1],
                          sweep.whole, 32);
    }
    const auto tail = static_cast<std::size_t>((1 - level) / 2 * static_cast<double>(minima.size()));
    return {best, std::min(best, minima[tail]), std::max(best, minima[minima.size() - 1 - tail])};
}

Answer largest_efficient(const Total& total, const Sweep& sweep, double least, Workload workload, double level) {
    const double reference = total.predict(sweep.at(sweep.first), level).value;
    const auto values = steps_of(sweep);
    const auto largest_by = [&](double Prediction::* end) {
        const auto holds = [&](double value) {
            const double ideal = workload == Workload::fixed ? reference * sweep.first / value : reference;
            return ideal >= least * total.predict(sweep.at(value), level).*end;
        };
        const auto failing = std::find_if_not(values.begin() + 1, values.end(), holds);
        return edge_after(values, failing - values.begin() - 1, sweep.whole, holds);
    };
    return {largest_by(&Prediction::value), largest_by(&Prediction::high), largest_by(&Prediction::low)};
}

Answer largest_within(const Total& total, const Sweep& sweep, double limit, double level) {
    return {largest_below(total, sweep, &Prediction::value, limit, level),
            largest_below(total, sweep, &Prediction::high, limit, level),
            largest_below(total, sweep, &Prediction::low, limit, level)};
}

double largest_safely_within(const Total& total, const Sweep& sweep, double limit, double level) {
    return largest_below(total, sweep, &Prediction::run_high, limit, level);
}

}  // namespace scalescout::analysis
