#include "modeler/data/own_time.hpp"

#include <fmt/format.h>

#include <Eigen/Core>
#include <algorithm>
#include <map>
#include <numeric>

#include "base/order.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/repetitions.hpp"

namespace scalescout {
namespace {

// Judgements.
/// Regions that add up to less than this multiple of their whole do so by the disagreement of timers.
constexpr double notable_overlap = 1.1;
/// A region fits inside another if it exceeds the time that is left there by at most this share of the other.
constexpr double nesting_slack = 0.02;
constexpr double timer_disagreement = 0.01;
/// Smaller regions fit anywhere, and matter nowhere. This also bounds the work.
constexpr double least_nested_share = 0.01;

/// For each region, the one that holds it; itself if there is none.
using Holders = std::vector<std::size_t>;

double time_over_points(const modeler::Observations& observations) {
    return std::reduce(observations.means.begin(), observations.means.end());
}

// From the largest region down, each goes where it fits at every point, and takes the steadiest share of the time that
// is left there. A region that holds k others is k + 1 times as likely to hold one more, so the least of these wins:
//
//     (sd(ln(region / left)) + timers' disagreement) / (k + 1)
void guess_nesting(const std::vector<OwnTime>& regions, std::size_t whole, Holders& holders) {
    const auto& all = regions[whole].observations;
    const auto times_of = [&](std::size_t region) {
        return Eigen::ArrayXd::Map(regions[region].observations.means.data(), std::ssize(all.means));
    };
    std::map<std::size_t, Eigen::ArrayXd> left{{whole, times_of(whole)}};
    std::map<std::size_t, double> held;
    for (const auto region : modeler::order_by(
             regions.size(), [&](std::size_t index) { return -time_over_points(regions[index].observations); })) {
        const auto& observations = regions[region].observations;
        if (region == whole || observations.points != all.points || !observations.positive ||
            time_over_points(observations) < least_nested_share * time_over_points(all)) {
            continue;
        }
        const auto times = times_of(region);
        const auto best = std::ranges::min_element(left, {}, [&](const auto& place) {
            const Eigen::ArrayXd shares = (times / place.second.max(nesting_slack * times)).log();
            return std::pair(
                (times > place.second + (nesting_slack * times_of(place.first))).count(),
                (std::sqrt((shares - shares.mean()).square().mean()) + timer_disagreement) / (held[place.first] + 1));
        });
        holders[region] = best->first;
        held[best->first] += 1;
        best->second -= times;
        left.emplace(region, times);
    }
}

}  // namespace

void add_observations(modeler::Observations& sum, const modeler::Observations& part, double sign) {
    for (std::size_t at = 0, other = 0; at < sum.size(); ++at, ++other) {
        if (other >= part.size() || part.points[other] != sum.points[at]) {
            other = static_cast<std::size_t>(std::ranges::find(part.points, sum.points[at]) - part.points.begin());
        }
        // The scale of a region of zeros stands for no time.
        if (other < part.size() && part.means[other] != 0) {
            sum.means[at] += sign * part.means[other];
            sum.scales[at] = std::hypot(sum.scales[at], part.scales[other]);
            sum.scales[at] = std::max(sum.scales[at], sum.means[at]);
            sum.positive = sum.positive && sign > 0;
        }
    }
}

OwnTimes own_times(const Measurements& measured, std::span<const std::size_t> series) {
    const CallTree tree(measured, series);
    const auto& nodes = tree.nodes();
    OwnTimes result;
    auto& regions = result.regions;
    Holders holders;
    // A node without values leaves what it holds to its own holder.
    std::vector<std::optional<std::size_t>> region_of(nodes.size());
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        const auto& node = nodes[index];
        region_of[index] = region_of[node.holder];
        if (node.series && !measured.series[*node.series].samples.empty()) {
            holders.push_back(region_of[index].value_or(regions.size()));
            region_of[index] = regions.size();
            regions.push_back({*node.series, node.name});
        }
    }
    analysis::for_each_index(regions.size(), [&](std::size_t index) {
        regions[index].observations = modeler::observe(measured, measured.series[regions[index].series]).observations;
    });
    double whole = 0;
    double inside = 0;
    for (std::size_t index = 0; index < regions.size(); ++index) {
        (holders[index] == index ? whole : inside) += time_over_points(regions[index].observations);
    }
    const auto is_flat = [&](const OwnTime& region) {
        return measured.series[region.series].region == region.function && measured.series[region.series].indent == 0;
    };
    if (inside > notable_overlap * whole && whole > 0 && std::ranges::all_of(regions, is_flat)) {
        guess_nesting(regions, 0, holders);
        result.warnings.push_back(fmt::format(
            "the regions add up to {:.1f} times {}, so their values decided which lie inside which. Call paths such "
            "as a->b would settle it",
            inside / whole, in_quotes(regions[0].function)));
    } else if (tree.is_inclusive_by_guess()) {
        result.warnings.push_back(inclusive_guess_warning());
    }

    const auto measured_regions = inside > 0 ? regions : std::vector<OwnTime>{};
    for (std::size_t index = 0; index < measured_regions.size(); ++index) {
        if (holders[index] != index) {
            add_observations(regions[holders[index]].observations, measured_regions[index].observations, -1);
        }
    }
    for (std::size_t index = 0; index < regions.size(); ++index) {
        (holders[index] == index ? result.outermost : regions[holders[index]].inside).push_back(regions[index].series);
    }
    double own = 0;
    for (const auto& region : regions) {
        own += std::max(time_over_points(region.observations), 0.0);
    }
    result.overlap = whole > 0 ? std::max(own / whole, 1.0) : 1;
    if (result.overlap > notable_overlap) {
        result.warnings.push_back(fmt::format(
            "regions overlap, as maxima over ranks do: they add up to {:.1f} times the run, and so may their shares",
            result.overlap));
    }
    return result;
}

}  // namespace scalescout
