#include "answers/culprits/listing.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

#include "answers/culprits/losses.hpp"
#include "answers/overtaking.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/profile.hpp"

namespace scalescout {
namespace {

// Judgements.
/// A suspect loses time with this probability, and enough to matter at the upper end of its interval.
constexpr double suspect_probability = 0.25;
constexpr std::size_t most_suspects = 3;
/// Where the regions that lose time are most of the run, a list of them all would say nothing.
constexpr std::size_t most_of_general_loss = 5;

/// What would be one entry of the list.
struct Entry {
    /// Of `Losses`, the worst first.
    std::vector<std::size_t> units;
    /// The unit that gives the entry its name and its cause.
    std::size_t lead = 0;
    Prediction loss;
};

/// A function stands in for its paths where it loses twice what those of them lose that are guilty by themselves.
std::vector<Entry> group_by_function(const Losses& losses, bool is_profile) {
    const auto loss_of = [&](std::size_t unit) {
        return losses.growth(unit).line.empty() ? 0 : losses.measured_loss(unit);
    };
    std::vector<Entry> entries;
    for (const auto& [paths, sum] : losses.functions()) {
        auto guilty = paths;
        std::erase_if(guilty, [&](std::size_t unit) { return !losses.is_guilty(unit); });
        std::ranges::stable_sort(guilty, std::greater{}, loss_of);
        double explained = 0;
        for (const auto unit : guilty) {
            explained += loss_of(unit);
        }
        if (sum && losses.is_guilty(*sum) && loss_of(*sum) > 2 * explained) {
            entries.push_back({{*sum}, is_profile ? std::ranges::max(paths, {}, loss_of) : *sum});
            continue;
        }
        for (const auto unit : paths) {
            if (losses.is_guilty(unit) || losses.growth(unit).courses.empty()) {
                continue;
            }
            // Once a profiled function is named, the doubtful parts of its work most likely grow with it.
            if (!is_profile || guilty.empty()) {
                entries.push_back({{unit}, unit});
            } else if (losses.guilt(unit) >= suspect_probability) {
                guilty.push_back(unit);
            }
        }
        if (!guilty.empty()) {
            entries.push_back({guilty, std::ranges::max(guilty, {}, loss_of)});
        }
    }
    return entries;
}

/// A function that grows under a caller that grows, and whose calls are not known to get dearer, does so because of
/// that caller's loop. The two are one entry.
void join_chains(std::vector<Entry>& entries, const Losses& losses, const Measurements& measured) {
    const auto path_of = [&](const Entry& entry) {
        return call_path(measured.series[losses.paths(entry.lead)[0]].region);
    };
    std::vector<Entry*> guilty;
    std::map<std::string_view, Entry*> by_owner;
    for (auto& entry : entries) {
        if (losses.is_guilty(entry.units[0])) {
            guilty.push_back(&entry);
        }
    }
    std::ranges::stable_sort(guilty, {}, [&](const Entry* entry) { return path_of(*entry).size(); });
    for (auto* entry : guilty) {
        const auto path = path_of(*entry);
        const auto owner = owner_in(path);
        const std::span above(path.begin(), std::ranges::find(path, owner));
        const auto caller = above.empty() ? by_owner.end() : by_owner.find(frame_of(owner_in(above)).name);
        const auto kind = losses.cause(entry->lead).kind;
        const bool follows = kind == Cause::Kind::unknown || (kind == Cause::Kind::more_calls && owner == path.back());
        auto* home = caller != by_owner.end() && follows ? caller->second : entry;
        // Ranks wait in a function for reasons that its callees do not share.
        if (kind != Cause::Kind::waiting) {
            by_owner[frame_of(owner).name] = home;
        }
        if (home != entry) {
            home->lead =
                std::ranges::max({home->lead, entry->lead}, {}, [&](auto unit) { return losses.measured_loss(unit); });
            std::ranges::copy(std::exchange(entry->units, {}), std::back_inserter(home->units));
        }
    }
    std::erase_if(entries, [](const Entry& entry) { return entry.units.empty(); });
}

void add_losses(std::vector<Entry>& entries, const Losses& losses) {
    for (auto& [units, lead, sum] : entries) {
        for (const auto unit : units) {
            const auto loss = losses.loss(unit);
            sum = {sum.value + loss.value, sum.low + loss.low, sum.high + loss.high};
        }
    }
    std::ranges::stable_sort(entries, std::greater{},
                             [](const Entry& one) { return std::pair(one.loss.value, one.loss.high); });
}

Culprit culprit_of(const Entry& entry, const Losses& losses, const Measurements& measured, const Losses::Whole& whole) {
    Culprit culprit{.lost = entry.loss.value,
                    .low = entry.loss.low,
                    .high = entry.loss.high,
                    .share = std::min(entry.loss.value / whole.time, 1.0),
                    .probability = losses.guilt(entry.units[0]),
                    .cause = losses.cause(entry.lead)};
    for (const auto unit : entry.units) {
        culprit.measured_share += losses.measured(unit) / whole.measured;
        for (const auto series : losses.paths(unit)) {
            culprit.paths.push_back(measured.series[series].region);
        }
    }
    const auto& lead = measured.series[losses.paths(entry.lead)[0]];
    const auto path = call_path(lead.region);
    culprit.region = culprit.paths.size() > 1 && !is_self_cost(lead) ? path.back() : lead.region;
    culprit.caller = is_self_cost(lead) && path.size() > 1 ? owner_in(std::span(path).first(path.size() - 1)) : "";
    std::ranges::stable_partition(culprit.paths, [&](const std::string& region) { return region == lead.region; });
    culprit.paths.resize(culprit.paths.size() > 1 ? culprit.paths.size() : 0);
    return culprit;
}

// The regions that are not listed may be thousands, so their sum is taken to be a power law between the two ends.
void add_takeovers(CulpritList& list, const std::vector<const Entry*>& listed, const Losses& losses,
                   const Losses::Whole& whole, const CulpritOptions& options) {
    double first = whole.measured;
    double last = whole.time;
    for (const auto* entry : listed) {
        for (const auto unit : entry->units) {
            first -= losses.measured(unit);
            last -= losses.at_target(unit).value;
        }
    }
    const double from = list.largest[options.along];
    const double span = std::log(options.target[options.along] / from);
    const auto rest = [&](const Point& at) {
        return first * std::pow(last / first, std::log(at[options.along] / from) / span);
    };
    for (std::size_t index = 0; index < listed.size() && span > 0 && first > 0 && last > 0; ++index) {
        const auto own = [&](const Point& at) {
            double sum = 0;
            for (const auto unit : listed[index]->units) {
                sum += losses.predict(unit, at);
            }
            return sum;
        };
        list.culprits[index].takes_over =
            analysis::overtaking_point(own, rest, list.largest, options.target).value_or(Point{});
    }
}

std::vector<Flame> flames_of(const std::vector<const Entry*>& listed, const Losses& losses,
                             const Measurements& measured, std::span<const std::size_t> series) {
    std::vector<Flame> own(measured.series.size());
    for (const auto& function : losses.functions()) {
        for (const auto unit : function.paths) {
            own[losses.paths(unit)[0]] = {.measured = losses.measured(unit), .predicted = losses.at_target(unit).value};
        }
    }
    for (const auto* entry : listed) {
        for (const auto unit : entry->units) {
            std::ranges::for_each(losses.paths(unit), [&](std::size_t path) { own[path].is_culprit = true; });
        }
    }
    return flame_graph(measured, series, own);
}

}  // namespace

CulpritList list_culprits(const Losses& losses, const Measurements& measured, std::span<const std::size_t> series,
                          const CulpritOptions& options) {
    const bool is_profile = is_self_cost(measured.series[series[0]]);
    const auto whole = losses.whole();
    auto entries = group_by_function(losses, is_profile);
    if (is_profile) {
        join_chains(entries, losses, measured);
    }
    add_losses(entries, losses);
    const double least_loss = options.least_share * whole.time;
    // A loss far beyond the data is uncertain by orders of magnitude, so one matters if it well may reach the least:
    // halfway to the upper end of its interval, on a log scale. A profile's many small paths would all reach that.
    const auto matters = [&](const Entry& one) {
        return one.loss.value > 0 &&
               std::sqrt(one.loss.value * (is_profile ? one.loss.value : one.loss.high)) >= least_loss;
    };
    double lost = 0;
    double scattered = 0;
    for (const auto& one : entries) {
        lost += losses.guilt(one.units[0]) > 0.5 ? one.loss.value : 0;
        scattered += losses.is_guilty(one.units[0]) && !matters(one) ? one.loss.value : 0;
    }
    // Where small losses add up to most of the run, none is too small to name.
    const bool is_scattered = scattered > whole.time / 2;
    CulpritList list{
        .total = whole.time, .lost = std::min(lost / losses.overlap(), whole.time), .largest = whole.largest};
    const auto most =
        options.most.value_or(whole.guilty_share > 0.5 || is_scattered ? most_of_general_loss : entries.size());
    std::vector<const Entry*> listed;
    for (const auto& one : entries) {
        const bool is_guilty = losses.is_guilty(one.units[0]);
        const bool is_large = matters(one) || (is_scattered && one.loss.value > 0);
        // Models have learned that late growth mostly fades. A bug is the case where it does not.
        const bool is_culprit = is_guilty && (is_large || losses.loss_on_course(one.units[0]) >= least_loss);
        if (is_culprit && list.culprits.size() == most) {
            ++list.omitted;
        } else if (is_culprit) {
            listed.push_back(&one);
            list.culprits.emplace_back(culprit_of(one, losses, measured, whole)).may_fade = !is_large;
            list.lost = std::clamp(one.loss.value, list.lost, whole.time);
            list.explained += lost > 0 ? one.loss.value / lost : 0;
        } else if (list.suspects.size() < most_suspects && (is_profile ? one.loss.value : one.loss.high) > least_loss &&
                   losses.guilt(one.units[0]) >= suspect_probability) {
            list.suspects.emplace_back(culprit_of(one, losses, measured, whole)).next_run =
                losses.settling_run(one.units[0]);
        }
    }
    add_takeovers(list, listed, losses, whole, options);
    list.flames = flames_of(listed, losses, measured, series);
    return list;
}

}  // namespace scalescout
