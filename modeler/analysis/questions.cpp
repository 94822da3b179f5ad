#include "modeler/analysis/questions.hpp"

#include <algorithm>

#include "modeler/numeric/distributions.hpp"
#include "modeler/numeric/order.hpp"
#include "modeler/numeric/parallel.hpp"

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
    return allowed(
        modeler::boundary_of([&](double value) { return holds(allowed(value)); }, values[index], values[index + 1]));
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

/// Lagrange's cubic through the four nearest knots on log-log paper; a straight line where that paper ends.
template <class ValueAt>
double interpolated(const std::vector<double>& knots, const ValueAt& value_at, double x) {
    const auto next = static_cast<std::size_t>(std::upper_bound(knots.begin() + 1, knots.end() - 1, x) - knots.begin());
    const auto first = std::clamp<std::size_t>(next, 2, knots.size() - 2) - 2;
    double sum = 0;
    for (auto i = first; i < first + 4; ++i) {
        double term = std::log(value_at(i));
        for (auto j = first; j < first + 4; ++j) {
            term *= i == j ? 1 : std::log(x / knots[j]) / std::log(knots[i] / knots[j]);
        }
        sum += term;
    }
    return std::isfinite(sum)
               ? std::exp(sum)
               : std::lerp(value_at(next - 1), value_at(next), (x - knots[next - 1]) / (knots[next] - knots[next - 1]));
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

Total condensed(Total total, const Sweep& sweep, double level) {
    constexpr std::size_t kept_parts = 12;
    constexpr int knot_steps = 20;
    if (total.parts.size() <= 2 * kept_parts) {
        return total;
    }
    const auto knots = steps_of(sweep.first, sweep.last, false, knot_steps);
    std::vector<std::vector<Prediction>> table(total.parts.size());
    for_each_index(table.size(), [&](std::size_t part) {
        for (const double knot : knots) {
            table[part].push_back(total.parts[part].predict(sweep.at(knot), level));
        }
    });
    std::vector<double> shares(table.size());
    for (std::size_t knot = 0; knot < knots.size(); ++knot) {
        double sum = 0;
        for (const auto& row : table) {
            sum += std::abs(row[knot].value);
        }
        for (std::size_t part = 0; part < table.size(); ++part) {
            shares[part] = std::fmax(shares[part], std::abs(table[part][knot].value) / sum);
        }
    }
    Total result;
    std::vector<PredictionSum> sums(knots.size());
    for (const auto part : modeler::order_by(table.size(), [&](std::size_t index) { return -shares[index]; })) {
        if (result.parts.size() < kept_parts) {
            result.parts.push_back(std::move(total.parts[part]));
            continue;
        }
        for (std::size_t knot = 0; knot < knots.size(); ++knot) {
            sums[knot].add(table[part][knot]);
        }
    }
    result.rest = [knots, sums, parameter = sweep.parameter](const Point& point) {
        Prediction prediction;
        for (const auto end : {&Prediction::value, &Prediction::low, &Prediction::high, &Prediction::run_high}) {
            prediction.*end =
                interpolated(knots, [&](std::size_t knot) { return sums[knot].total().*end; }, point[parameter]);
        }
        return prediction;
    };
    return result;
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
