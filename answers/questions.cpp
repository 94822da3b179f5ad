#include "answers/questions.hpp"

#include <algorithm>

#include "base/order.hpp"
#include "base/parallel.hpp"
#include "modeler/numeric/distributions.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout::analysis {
namespace {

/// A prediction whose interval spans more than this factor cannot tell a gain of a doubling from a loss.
constexpr double widest_supported_interval = 2;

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

template <class Condition>
double extreme_where(Extreme extreme, const Sweep& sweep, const Condition& holds) {
    const auto values = steps_of(sweep);
    const auto first = std::ranges::find_if(values, holds);
    if (first == values.end()) {
        return NAN;
    }
    if (extreme == Extreme::largest) {
        return edge_after(values, std::find_if_not(first, values.end(), holds) - values.begin() - 1, sweep.whole,
                          holds);
    }
    if (first == values.begin()) {
        return *first;
    }
    const auto allowed = [&](double value) { return sweep.whole ? std::ceil(value) : value; };
    return allowed(modeler::boundary_of([&](double value) { return holds(allowed(value)); }, *first, first[-1]));
}

/// About a knot per doubling, and the four that a cubic needs. Measured values come first: predictions bend there, and
/// take half the time.
std::vector<double> knots_along(const Sweep& sweep, std::span<const double> measured) {
    constexpr int fewest_steps = 4;
    std::vector<double> knots{sweep.first};
    const auto go_to = [&](double end, double widest_step) {
        const double count = std::clamp(std::ceil(std::log(end / knots.back()) / std::log(widest_step)), 1.0, 20.0);
        const auto steps = steps_between(knots.back(), end, false, static_cast<int>(count));
        knots.insert(knots.end(), steps.begin() + 1, steps.end());
    };
    for (const double value : measured) {
        if (value > 0 && value >= 2 * knots.back() && 2 * value <= sweep.last) {
            go_to(value, 3);
        }
    }
    go_to(sweep.last, 2);
    return knots.size() > fewest_steps ? knots : steps_between(sweep.first, sweep.last, false, fewest_steps);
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

/// The places of the best value of plausible curves, rising.
std::vector<double> drawn_optima(const Total& total, const Sweep& sweep) {
    constexpr int drawn_steps = 48;
    constexpr std::size_t drawn_curves = 200;
    const auto values = steps_of(sweep, drawn_steps);
    std::vector<Point> points(values.size());
    std::ranges::transform(values, points.begin(), [&](double value) { return sweep.at(value); });
    std::vector<double> optima(drawn_curves);
    const auto curves = total.draw(points, optima.size());
    for (std::size_t draw = 0; draw < optima.size(); ++draw) {
        const auto curve = std::span(curves).subspan(draw * points.size(), points.size());
        const auto best = total.higher_is_better() ? std::ranges::max_element(curve) : std::ranges::min_element(curve);
        optima[draw] = values[best - curve.begin()];
    }
    std::ranges::sort(optima);
    return optima;
}

}  // namespace

Total condensed(Total total, const Sweep& sweep, double level) {
    constexpr std::size_t kept_parts = 12;
    if (total.parts.size() <= 2 * kept_parts || sweep.last <= sweep.first) {
        return total;
    }
    const auto knots = knots_along(sweep, total.parts.front().posterior->observations().axes[sweep.parameter].values);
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

double supported_reach(const Total& total, const Sweep& sweep, double largest_measured, double level) {
    constexpr int reach_steps = 16;
    double reach = largest_measured;
    for (const double value : steps_between(largest_measured, sweep.last, sweep.whole, reach_steps)) {
        if (const auto cost = total.cost(sweep.at(value), level);
            !(cost.high <= widest_supported_interval * cost.low)) {
            break;
        }
        reach = value;
    }
    return reach;
}

Answer fastest(const Total& total, const Sweep& sweep, double level) {
    const auto cost = [&](double value) { return total.cost(sweep.at(value), level).value; };
    auto values = steps_of(sweep);
    double best = sweep.first;
    for (int pass = 0; pass < 3; ++pass) {
        std::vector<double> costs(values.size());
        std::ranges::transform(values, costs.begin(), cost);
        const auto found = values.begin() + (std::ranges::min_element(costs) - costs.begin());
        best = *found;
        values = steps_between(found == values.begin() ? best : found[-1], found + 1 == values.end() ? best : found[1],
                               sweep.whole, 32);
    }
    const auto optima = drawn_optima(total, sweep);
    const auto tail = static_cast<std::size_t>((1 - level) / 2 * static_cast<double>(optima.size()));
    return {best, std::min(best, optima[tail]), std::max(best, optima[optima.size() - 1 - tail])};
}

double knee_among(const Total& total, const Sweep& sweep, std::span<const double> values, double level) {
    const auto cost = [&](double value) { return total.cost(sweep.at(value), level).value; };
    double knee = NAN;
    for (auto value = values.rbegin(); value != values.rend() && *value > 0; ++value) {
        if (cost(*value) >= (1 + least_gain_of_doubling) * cost(2 * *value)) {
            break;
        }
        knee = *value;
    }
    return knee;
}

Answer largest_efficient(const Total& total, const Sweep& sweep, double least, Workload workload, double level) {
    const double reference = total.cost(sweep.at(sweep.first), level).value;
    const auto largest_by = [&](double Prediction::* end) {
        return extreme_where(Extreme::largest, sweep, [&](double value) {
            const double ideal = workload == Workload::fixed ? reference * sweep.first / value : reference;
            return value == sweep.first || ideal >= least * total.cost(sweep.at(value), level).*end;
        });
    };
    return {largest_by(&Prediction::value), largest_by(&Prediction::high), largest_by(&Prediction::low)};
}

Answer extreme_within(Extreme extreme, std::span<const Limit> limits, const Sweep& sweep, double level) {
    const auto judged_by = [&](double Prediction::* end) {
        return extreme_where(extreme, sweep, [&](double value) {
            return std::ranges::all_of(limits, [&](const Limit& limit) {
                return limit.total.cost(sweep.at(value), level).*end <=
                       (limit.total.higher_is_better() ? 1 / limit.bound : limit.bound);
            });
        });
    };
    Answer answer{judged_by(&Prediction::value), judged_by(&Prediction::high), judged_by(&Prediction::low),
                  judged_by(&Prediction::run_high)};
    if (extreme == Extreme::smallest) {
        std::swap(answer.low, answer.high);
    }
    return answer;
}

}  // namespace scalescout::analysis
