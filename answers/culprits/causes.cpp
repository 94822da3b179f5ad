#include "answers/culprits/causes.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/data/profile.hpp"

namespace scalescout {
namespace {

/// A cause must account for this much of a slowdown, and a count must rise by this factor. Both are judgements.
constexpr double least_explained = 0.5;
constexpr double least_count_rise = 1.1;

/// Whether the path ends in a place where ranks meet, or in what a library does there.
bool may_wait(std::string_view region) {
    const auto names = call_path(region);
    static const auto words = split("mpi wait barrier sync reduce gather bcast alltoall recv exchange halo comm", " ");
    for (auto name = names.rbegin(); name != names.rend() && (name == names.rbegin() || frame_of(*name).is_library);
         ++name) {
        const auto letters = folded(*name);
        if (std::ranges::any_of(words, [&](auto word) { return letters.find(word) != std::string::npos; })) {
            return true;
        }
    }
    return false;
}

}  // namespace

CauseFinder::CauseFinder(const Measurements& measured, std::span<const std::size_t> times, bool are_maxima)
    : measured_(measured), are_maxima_(are_maxima) {
    std::map<std::string_view, std::size_t> by_region;
    for (const auto time : times) {
        by_region[measured.series[time].region] = time;
        of_[time];
    }
    const auto& timed = measured.series[times.front()];
    // Caliper has "Avg time/rank" beside "Max time/rank".
    const auto mean = folded(timed.metric);
    const auto slowest = "max" + mean.substr(mean.starts_with("avg") ? 3 : 0);
    for (std::size_t index = 0; index < measured.series.size(); ++index) {
        const auto& series = measured.series[index];
        if (series.metric == timed.metric || series.categories != timed.categories || series.samples.empty() ||
            !by_region.contains(series.region)) {
            continue;
        }
        auto& companions = of_[by_region[series.region]];
        const auto name = folded(series.metric);
        if (is_one_of(name, "visits calls ncalls count callcount callsrankavg") && companions.visits.empty()) {
            companions.visits.push_back(index);
        } else if (name.find("bytes") != std::string::npos && is_additive(series)) {
            companions.bytes.push_back(index);
        } else if (name == "loadbalance") {
            companions.balance = {index};
        } else if (name == slowest) {
            companions.slowest = {index};
        }
    }
}

double CauseFinder::balance(std::size_t time, std::uint32_t point) const {
    const auto& companions = of_.at(time);
    const double ratio = companions.balance.empty() ? analysis::total_at(measured_, {&time, 1}, point) /
                                                          analysis::total_at(measured_, companions.slowest, point)
                                                    : analysis::total_at(measured_, companions.balance, point);
    return ratio > 0 && ratio < 1 ? ratio : 1;
}

double CauseFinder::lag(std::size_t time, const Slowdown& slowdown) const {
    const auto lag_at = [&](std::uint32_t point) {
        const double even = balance(time, point);
        return analysis::total_at(measured_, {&time, 1}, point) * (1 - even) / (are_maxima_ ? 1 : even);
    };
    return lag_at(slowdown.last) - (slowdown.ideal * lag_at(slowdown.first));
}

// While the slowest rank finishes a region, the others wait for it where they next meet: on average for the maximum
// less the mean.
Cause CauseFinder::imbalance_behind(std::size_t time, const Slowdown& slowdown) const {
    const auto cause_in = [&](Cause::Kind kind, std::size_t uneven) {
        return Cause{kind, balance(uneven, slowdown.first), balance(uneven, slowdown.last),
                     uneven == time ? "" : measured_.series[uneven].region};
    };
    const double least_lag = least_explained * (slowdown.after - (slowdown.ideal * slowdown.before));
    if (!may_wait(measured_.series[time].region)) {
        return are_maxima_ && lag(time, slowdown) > least_lag ? cause_in(Cause::Kind::imbalance, time) : Cause{};
    }
    Cause cause;
    double greatest = std::max(least_lag, 0.0);
    for (const auto& [other, companions] : of_) {
        const auto& region = measured_.series[other].region;
        // A caller that includes an uneven region lags as much as that does.
        const bool is_deeper = region.starts_with(cause.waits_for + std::string(call_separator));
        if (const double behind = lag(other, slowdown);
            behind > (is_deeper ? least_explained : 1) * greatest && !may_wait(region)) {
            greatest = behind;
            cause = cause_in(Cause::Kind::waiting, other);
        }
    }
    return cause;
}

Cause CauseFinder::cause_of(std::span<const std::size_t> paths, const Slowdown& slowdown) const {
    const auto change_in = [&](Cause::Kind kind, std::vector<std::size_t> Companions::* counts) {
        Cause cause{kind};
        for (const auto path : paths) {
            cause.before += analysis::total_at(measured_, of_.at(path).*counts, slowdown.first);
            cause.after += analysis::total_at(measured_, of_.at(path).*counts, slowdown.last);
        }
        return cause;
    };
    const auto explains = [&](const Cause& cause) {
        // Along a size, a count may well rise as the ideal does.
        const double allowed = std::max(slowdown.ideal, 1.0);
        const double rise = cause.after / cause.before / allowed;
        return rise > least_count_rise &&
               !(rise < std::pow(slowdown.after / slowdown.before / allowed, least_explained));
    };
    auto calls = change_in(Cause::Kind::more_calls, &Companions::visits);
    if (explains(calls)) {
        return calls;
    }
    if (auto imbalance = imbalance_behind(paths.front(), slowdown); imbalance.kind != Cause::Kind::unknown) {
        return imbalance;
    }
    if (auto bytes = change_in(Cause::Kind::more_bytes, &Companions::bytes); explains(bytes)) {
        return bytes;
    }
    return calls.before > 0 && calls.after > 0
               ? Cause{Cause::Kind::dearer_calls, slowdown.before / calls.before, slowdown.after / calls.after}
               : Cause{};
}

}  // namespace scalescout
