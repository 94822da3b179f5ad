#include "modeler/progress/beginning.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

namespace scalescout::modeler {
namespace {

/// The marks are read in this many stretches.
constexpr std::size_t stretch_count = 8;
/// A stretch that took no time by its clock counts as this share of the usual.
constexpr double least_pace = 1e-3;
/// Two sizes at which the quantities of a beginning level off, so that one wild stretch does not decide.
constexpr double slight = 0.1;
constexpr double much = 1;

double levelled(double value, double size) {
    return size * std::tanh(value / size);
}

/// Time per progress: over the latter half of the marks, and elsewhere as a logarithm over that.
struct Paces {
    double latter = 0;
    double first_half = 0;
    double with_startup = 0;
    /// Without the first quarter, where warm-up is expected.
    Eigen::Array<double, Eigen::Dynamic, 1, 0, stretch_count> stretches;

    /// `value_at` gives the time at one of the marks.
    template <class ValueAt>
    Paces(std::span<const Mark> marks, const ValueAt& value_at) {
        const auto last = marks.size() - 1;
        const double overall = value_at(last) / marks[last].progress;
        const auto between = [&](std::size_t from, std::size_t to) {
            return (value_at(to) - value_at(from)) / (marks[to].progress - marks[from].progress);
        };
        const double own = last > 0 ? between(last / 2, last) : 0;
        latter = own > 0 ? own : overall;
        const auto relative = [&](double pace) { return std::log(std::max(pace / latter, least_pace)); };
        first_half = last > 1 ? relative(between(0, last / 2)) : 0;
        with_startup = relative(overall);
        const auto count = std::min(stretch_count, last);
        stretches.resize(static_cast<Eigen::Index>(count - (count / 4)));
        for (std::size_t stretch = count / 4; auto& pace : stretches) {
            pace = relative(between(stretch * last / count, (stretch + 1) * last / count));
            ++stretch;
        }
    }
};

double mean_size(const auto& values) {
    return values.size() > 0 ? values.abs().mean() : 0;
}

double interpolated(std::span<const Mark> whole, double progress) {
    const auto after = std::ranges::upper_bound(whole, progress, {}, &Mark::progress);
    const auto before = after == whole.begin() ? Mark{} : after[-1];
    return std::lerp(before.value, after->value, (progress - before.progress) / (after->progress - before.progress));
}

double excess_over(double remainder, double estimate) {
    return std::log(std::max(remainder / estimate, least_pace));
}

}  // namespace

Beginning::Beginning(std::span<const Mark> marks, std::span<const Course* const> wholes) : last(marks.back()) {
    const Paces own(marks, [&](std::size_t mark) { return marks[mark].value; });
    remainder = (1 - last.progress) * own.latter;
    const double distance = -std::log(last.progress);
    const double single = marks.size() == 1 ? 1 : 0;
    const double few = std::pow(static_cast<double>(marks.size()), -2);
    const double unevenness = mean_size(own.stretches);
    const auto squared = [](double value) { return std::pow(levelled(value, much), 2); };
    drifts = {levelled(std::max(-own.first_half, 0.0), slight) * distance / (1 + distance), single, single * distance};
    spreads = {1,
               distance,
               distance * levelled(unevenness, slight),
               distance * squared(unevenness),
               distance * squared(own.first_half),
               distance * squared(own.with_startup),
               distance * few,
               distance * single};

    for (const auto* whole : wholes) {
        const auto value_at = [&](std::size_t mark) { return interpolated(whole->marks, marks[mark].progress); };
        const Paces other(marks, value_at);
        if (other.latter > 0) {
            const double apart = mean_size(own.stretches - other.stretches);
            const double rest = whole->marks.back().value - value_at(marks.size() - 1);
            references.push_back({excess_over(rest, (1 - last.progress) * other.latter),
                                  {distance, levelled(apart, much), squared(apart),
                                   squared(own.with_startup - other.with_startup), few}});
        }
    }
}

double Beginning::excess(double whole) const {
    return excess_over(whole - last.value, remainder);
}

}  // namespace scalescout::modeler
