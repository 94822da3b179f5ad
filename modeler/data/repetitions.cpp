#include "modeler/data/repetitions.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <map>
#include "base/order.hpp"
#include "modeler/data/assumptions.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/profile.hpp"

namespace scalescout::modeler {
namespace {

using Repetitions = std::span<const Sample>;

// These thresholds are conventions for what counts as gross; none was fitted to data.
/// A gap between sorted repetitions parts them if it exceeds both this share and so many deviations.
constexpr double least_gap = 0.15;
constexpr double gap_deviations = 5;
/// Before many gaps are seen, the deviation of a run may be as large as this.
constexpr double unseen_deviation = 0.06;
/// With a single pair of runs, only one that takes twice as long as the other is parted from it.
constexpr double unknown_deviation = 0.2;
/// Rounding to a tick errs as much as the usual noise does on a value of this many ticks.
constexpr double ticks_of_floor = 5;
/// The same where most values are one tick or two: a timer that counts whole ticks errs by up to one.
constexpr double ticks_of_flicker = 15;
/// A count of samples errs by its root, which is as much as the usual noise does on a count of this many.
constexpr double samples_of_floor = 300;
/// A value of more ticks than this is not coarse.
constexpr int most_ticks = 100;

/// Sorts the samples, so that the order of the rows does not matter.
std::vector<Repetitions> group_by_point(std::vector<Sample>& samples, const std::vector<Point>& points,
                                        std::span<const std::size_t> parameters) {
    if (!std::ranges::is_sorted(samples, {}, &Sample::point)) {
        std::ranges::stable_sort(samples, {}, &Sample::point);
    }
    std::vector<Repetitions> groups;
    for (auto first = samples.begin(); first != samples.end();) {
        const auto last = std::find_if(first, samples.end(), [&](const auto& s) { return s.point != first->point; });
        std::sort(first, last, [](const auto& a, const auto& b) { return a.value < b.value; });
        groups.emplace_back(first, last);
        first = last;
    }
    const auto before = [&](Repetitions a, Repetitions b) {
        const auto value_in = [&](Repetitions group) {
            return [point = points[group.front().point].data()](std::size_t parameter) { return point[parameter]; };
        };
        return std::ranges::lexicographical_compare(parameters, parameters, {}, value_in(a), value_in(b));
    };
    if (std::ranges::is_sorted(groups, before)) {
        return groups;
    }
    // One parameter at a time, with its values side by side: among many points, looking them up takes most of a sort.
    std::vector<std::pair<double, Repetitions>> keyed(groups.size());
    for (const auto parameter : std::views::reverse(parameters)) {
        std::ranges::transform(groups, keyed.begin(), [&](Repetitions group) {
            return std::pair(points[group.front().point][parameter], group);
        });
        std::ranges::stable_sort(keyed, {}, &decltype(keyed)::value_type::first);
        std::ranges::copy(std::views::values(keyed), groups.begin());
    }
    return groups;
}

/// The relative deviation of one run, from the gaps between sorted repetitions, which outliers hardly move.
double typical_deviation(const std::vector<Repetitions>& groups) {
    std::vector<double> gaps;
    for (const auto group : groups) {
        const std::size_t span = std::max<std::size_t>(1, group.size() / 2);
        for (std::size_t i = 0; i + span < group.size() && group[i].value > 0; ++i) {
            gaps.push_back((group[i + span].value / group[i].value) - 1);
        }
    }
    // The median gap across half of a Gaussian sample, in deviations.
    constexpr double gaussian_gap = 1.2;
    const auto count = static_cast<double>(gaps.size());
    return count < 2 ? unknown_deviation
                     : (quantile_of(gaps) / gaussian_gap * (1 + (3 / count))) + (unseen_deviation / count);
}

/// The largest run of repetitions without a wide gap. A tie goes to the faster ones: disturbances add time.
Repetitions undisturbed(Repetitions group, double deviation) {
    const double widest_gap = 1 + std::max(least_gap, gap_deviations * deviation);
    Repetitions best;
    std::size_t first = 0;
    for (std::size_t next = 1; next <= group.size(); ++next) {
        if (next == group.size() || group[next].value > widest_gap * group[next - 1].value) {
            if (next - first > best.size()) {
                best = group.subspan(first, next - first);
            }
            first = next;
        }
    }
    return 2 * best.size() >= group.size() ? best : group;
}

double least_size(std::span<const Sample> samples) {
    double least = INFINITY;
    for (const auto& sample : samples) {
        least = sample.value != 0 ? std::min(least, std::abs(sample.value)) : least;
    }
    return least;
}

/// The largest step of which all values are multiples, as a coarse timer's are; 0 if there is none. It does not depend
/// on the unit.
double tick_of(std::span<const Sample> samples) {
    const double least = least_size(samples);
    // A lone value is a multiple of itself, which shows nothing.
    for (int count = 1; count <= most_ticks && samples.size() > 1; ++count) {
        // A tick such as 1/64 s is printed with a few digits.
        const double rounding = count == 1 ? 1e-3 : 1e-8;
        const auto on_tick = [&, per_tick = count / least](const Sample& sample) {
            const double ticks = std::abs(sample.value) * per_tick;
            return std::abs(ticks - std::floor(ticks + 0.5)) <= std::min(rounding * ticks, 0.01);
        };
        if (std::ranges::all_of(samples, on_tick)) {
            return least / count;
        }
    }
    return 0;
}

/// Below this size, values carry an absolute error in place of a relative one.
double scale_floor(std::span<const Sample> samples) {
    const auto [least, greatest] = std::ranges::minmax(samples, {}, &Sample::value);
    if (least.value == 0 && greatest.value == 0) {
        return 1;
    }
    if (least.value < 0 && greatest.value >= 0) {
        return std::max(-least.value, greatest.value) / 4;
    }
    const double tick = tick_of(samples);
    const auto few_ticks =
        std::ranges::count_if(samples, [&](const Sample& sample) { return sample.value < 2.5 * tick; });
    const bool flickers = least.value > 0 && 3 * few_ticks >= 2 * std::ssize(samples) && few_ticks > 2;
    return std::max((flickers ? ticks_of_flicker : ticks_of_floor) * tick, least.value == 0 ? least_size(samples) : 0);
}

/// A time may truly be 0 where a parameter is at its least, as communication is on one process, or where the timer is
/// coarse.
std::vector<Sample> take_placeholders(std::vector<Sample>& samples, const std::vector<Point>& points) {
    const auto is_positive = [](const Sample& sample) { return sample.value > 0; };
    if (std::ranges::all_of(samples, is_positive)) {
        return {};
    }
    std::vector<Sample> positive;
    std::vector<Sample> others;
    std::ranges::partition_copy(samples, std::back_inserter(positive), std::back_inserter(others), is_positive);
    if (4 * others.size() > samples.size()) {
        return {};
    }
    const double floor = ticks_of_floor * tick_of(positive);
    const auto& greatest = *std::ranges::max_element(positive, {}, &Sample::value);
    if (floor >= greatest.value) {
        return {};
    }
    Point least = points[positive.front().point];
    for (const auto& sample : positive) {
        std::ranges::transform(least, points[sample.point], least.begin(), std::ranges::min);
    }
    // Even a coarse timer does not fall from its greatest value to 0 in one step.
    const auto is_last = [&](const Sample& sample) {
        return std::ranges::equal(points[sample.point], points[greatest.point], std::less_equal{});
    };
    if (floor >= least_size(positive)) {
        if (!std::ranges::all_of(positive, is_last)) {
            return {};
        }
        least = points[greatest.point];
    }
    const auto is_placeholder = [&](const Sample& sample) {
        return sample.value == -1 ||
               (sample.value == 0 && std::ranges::equal(points[sample.point], least, std::greater_equal{}));
    };
    if (!std::ranges::all_of(others, is_placeholder)) {
        return {};
    }
    samples = std::move(positive);
    return others;
}

/// Pools the scatter, leaving out and weighing down the points whose repetitions are far noisier than is typical.
void pool_scatter(Observations& observations, const std::vector<double>& squares, double deviation) {
    const double usual_variance = std::pow(std::max(deviation, 0.01), 2);
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const double freedom = observations.repetitions[point] - 1;
        // Chi-square exceeds this less than once in ten thousand.
        if (squares[point] > usual_variance * ((4 * freedom) + 16)) {
            observations.repetitions[point] *= usual_variance * (freedom + 2) / squares[point];
        } else {
            observations.within.freedom += freedom;
            observations.within.squares += squares[point];
        }
    }
}

/// Runs that differ only in parameters without effect are repetitions, and all get the point of the first.
void pool_points(std::vector<Sample>& samples, const std::vector<Point>& points, const FitOptions& options,
                 const Series& series) {
    std::vector<std::size_t> ignored;
    for (std::size_t parameter = 0; parameter < points.front().size(); ++parameter) {
        if (assumed_power(options, series, parameter) == 0) {
            ignored.push_back(parameter);
        }
    }
    std::map<Point, std::uint32_t> firsts;
    for (auto& sample : ignored.empty() ? std::span<Sample>{} : samples) {
        auto key = points[sample.point];
        for (const auto parameter : ignored) {
            key[parameter] = 0;
        }
        sample.point = firsts.try_emplace(std::move(key), sample.point).first->second;
    }
}

std::vector<std::size_t> parameters_by_name(const Measurements& measurements) {
    const auto& names = measurements.parameters;
    return order_by(names.size(), [&](std::size_t index) -> const auto& { return names[index]; });
}

}  // namespace

void add_axes(Observations& observations, const Measurements& measurements, const Series& series,
              const FitOptions& options) {
    const auto& names = measurements.parameters;
    observations.parameters = parameters_by_name(measurements);
    observations.positive = std::ranges::min(observations.means) > 0;
    observations.kind = kind_of(series);
    std::vector<double> column(observations.size());
    for (std::size_t axis = 0; axis < names.size() + options.terms.size(); ++axis) {
        const auto power = assumed_power(options, series, axis);
        std::ranges::transform(observations.points, column.begin(), [&](std::uint32_t index) {
            const auto& point = measurements.points[power == 0 ? observations.points.front() : index];
            return axis < point.size() ? point[axis] : options.terms[axis - point.size()].function(point);
        });
        observations.axes.emplace_back(column).assumed_power = power;
        observations.axes.back().counts_cores = axis < names.size() && names_cores(names[axis]);
    }
    std::ranges::copy_if(observations.parameters, std::back_inserter(observations.varied),
                         [&](std::size_t parameter) { return observations.axes[parameter].varies(); });
}

double resolution_at(const Observations& observations, std::size_t point) {
    const double floor = std::pow(observations.scales[point], 2) - std::pow(observations.means[point], 2);
    return std::sqrt(std::max(floor, 0.0) / samples_of_floor / observations.repetitions[point]);
}

bool is_below_resolution(const Observations& observations) {
    const auto [least, greatest] = std::ranges::minmax(observations.means);
    return least == 0 && greatest > 0 && observations.kind != MetricKind::count &&
           2 * std::ranges::count(observations.means, 0) > std::ssize(observations.means) &&
           greatest * ticks_of_floor < 2.5 * std::ranges::min(observations.scales);
}

Observed observe(const Measurements& measurements, const Series& series, const FitOptions& options, bool rate) {
    auto samples = series.samples;
    Observed observed{.placeholders = is_self_cost(series) ? std::vector<Sample>{}
                                                           : take_placeholders(samples, measurements.points)};
    observed.reciprocal = rate && std::ranges::min(samples, {}, &Sample::value).value > 0;
    const auto converted = [&](double value) { return observed.reciprocal ? 1 / value : value; };
    for (auto& sample : samples) {
        sample.value = converted(sample.value);
    }
    auto& observations = observed.observations;
    pool_points(samples, measurements.points, options, series);
    const auto groups = group_by_point(samples, measurements.points, parameters_by_name(measurements));
    const double deviation = typical_deviation(groups);
    const double period = series.sample_period;
    const double timer_floor = period > 0 ? 0 : scale_floor(samples);

    std::vector<double> squares;
    for (const auto group : groups) {
        // A function that no sample hit may still have taken the time of one.
        const double sampled = std::abs(group[group.size() / 2].value) + period;
        const double floor = timer_floor + std::sqrt(samples_of_floor * period * sampled);
        const auto kept = group.front().value > floor ? undisturbed(group, deviation) : group;
        const auto count = static_cast<double>(kept.size());
        double mean = 0;
        for (const auto& sample : kept) {
            mean += sample.value / count;
        }
        const double scale = std::sqrt((mean * mean) + (floor * floor));
        squares.push_back(0);
        for (const auto& sample : group) {
            if (&sample < &kept.front() || &sample > &kept.back()) {
                observed.suspects.emplace_back(sample, converted(mean)).sample.value = converted(sample.value);
            } else {
                squares.back() += std::pow((sample.value - mean) / scale, 2);
            }
        }
        observations.points.push_back(group.front().point);
        observations.means.push_back(mean);
        observations.scales.push_back(scale);
        observations.repetitions.push_back(count);
    }
    pool_scatter(observations, squares, deviation);
    add_axes(observations, measurements, series, options);
    return observed;
}

}  // namespace scalescout::modeler
