#include "formats/cube/profile.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "base/option_name.hpp"
#include "formats/cube/rows.hpp"
#include "formats/files/limits.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats::cube {
namespace {

bool is_extreme(Algebra algebra) {
    return algebra == Algebra::minimum || algebra == Algebra::maximum;
}

double combined(Algebra algebra, double a, double b) {
    return algebra == Algebra::minimum ? std::min(a, b) : algebra == Algebra::maximum ? std::max(a, b) : a + b;
}

bool all_zero(std::span<const double> values) {
    return std::ranges::all_of(values, [](double value) { return value == 0; });
}

/// Turns one metric's rows into readings.
class TreeWalk {
public:
    TreeWalk(Archive& archive, Profile& profile, std::uint32_t metric, const ValueType& type)
        : source_(archive.source()),
          profile_(profile),
          metric_(metric),
          type_(type),
          is_stored_inclusive_(profile.anchor.metrics[metric].is_inclusive),
          wants_balance_(wants_balance(source_.options, profile.anchor.metrics[metric])),
          rows_(archive, profile.anchor, profile.anchor.metrics[metric], type) {}

    /// Leaves the node's inclusive values in `levels_[depth].inclusive`, if anything needs them. False if there are
    /// none, as at most nodes of a metric such as "bytes_sent".
    bool visit(std::uint32_t node, std::size_t depth) {
        if (depth == levels_.size()) {
            add_level();
        }
        auto& [inclusive, exclusive] = levels_[depth];
        const bool includes = source_.options.inclusive && !is_stored_inclusive_;
        const bool excludes = !source_.options.inclusive && is_stored_inclusive_ && rows_.has(node);
        bool has_values = rows_.has(node);
        if (has_values) {
            rows_.read(node, inclusive);
        }
        if (excludes) {
            exclusive = inclusive;
        }
        for (const auto child : profile_.anchor.nodes[node].children) {
            if (!visit(child, depth + 1)) {
                continue;
            }
            const auto& below = levels_[depth + 1].inclusive;
            if (includes && !std::exchange(has_values, true)) {
                inclusive = below;
            } else if (includes) {
                include(inclusive, below);
            } else if (excludes) {
                exclude(exclusive, below);
            }
        }
        if (has_values) {
            const auto& values = excludes ? exclusive : inclusive;
            report(node, values);
            if (const double most = wants_balance_ ? std::ranges::max(values) : 0; most > 0) {
                const double mean =
                    std::reduce(values.begin(), values.end()) / static_cast<double>(profile_.anchor.threads);
                profile_.readings.back().balance = static_cast<float>(std::max(mean / most, 0.0));
            }
        } else if (!source_.mode.as_extrap && !is_extreme(type_.algebra)) {
            add(node, 0);
            profile_.readings.back().is_stored = false;
        }
        return has_values;
    }

private:
    struct Level {
        std::vector<double> inclusive;
        std::vector<double> exclusive;
    };

    void add_level() {
        const std::vector<double> row(profile_.anchor.locations * type_.parts());
        if (2 * sizeof(double) * row.size() * levels_.size() > limits::file_bytes) {
            source_.fail(0, "its depth times its threads needs more than {} MiB. Filter the call tree",
                         limits::file_bytes >> 20U);
        }
        levels_.push_back({row, row});
    }

    void include(std::vector<double>& values, const std::vector<double>& child) const {
        if (!is_extreme(type_.algebra) || !all_zero(child)) {
            std::ranges::transform(values, child, values.begin(),
                                   [&](double a, double b) { return combined(type_.algebra, a, b); });
        }
    }

    void exclude(std::vector<double>& values, const std::vector<double>& child) const {
        if (type_.algebra == Algebra::unsigned_sum) {
            std::ranges::transform(values, child, values.begin(),
                                   [](double a, double b) { return std::max(a - b, 0.0); });
        } else if (!is_extreme(type_.algebra)) {
            std::ranges::transform(values, child, values.begin(), std::minus{});
        }
    }

    [[nodiscard]] double of_parts(double first, double second) const {
        return type_.algebra == Algebra::magnitude ? std::hypot(first, second) : second == 0 ? 0 : first / second;
    }

    [[nodiscard]] double total(std::span<const double> values) const {
        if (type_.parts() == 1) {
            return std::accumulate(values.begin() + 1, values.end(), values[0],
                                   [&](double a, double b) { return combined(type_.algebra, a, b); });
        }
        std::array<double, 2> sums{};
        for (std::size_t at = 0; at < values.size(); ++at) {
            sums[at % 2] += values[at];
        }
        return of_parts(sums[0], sums[1]);
    }

    void add(std::uint32_t node, double value) {
        if (profile_.readings.size() == limits::samples) {
            source_.fail(0, "has more than {} values. Name a few metrics with {}", limits::samples,
                         option_name("metrics"));
        }
        profile_.readings.push_back({node, metric_, value});
    }

    void report(std::uint32_t node, std::span<const double> values) {
        const auto scaling = source_.options.scaling;
        if (scaling == Scaling::strong) {
            add(node, total(values));
            return;
        }
        if (type_.parts() == 2) {
            threads_.resize(values.size() / 2);
            for (std::size_t thread = 0; thread < threads_.size(); ++thread) {
                threads_[thread] = of_parts(values[2 * thread], values[(2 * thread) + 1]);
            }
            values = threads_;
        }
        if (scaling == Scaling::max) {
            add(node, std::ranges::max(values));
            return;
        }
        const auto no_threads = source_.mode.as_extrap
                                    ? 0
                                    : static_cast<std::ptrdiff_t>(profile_.anchor.locations - profile_.anchor.threads);
        const auto idle =
            scaling == Scaling::threaded && !all_zero(values) ? std::ranges::count(values, 0.0) : no_threads;
        // Extra-P pools the threads of all repetitions, which a mean per profile matches only if their counts agree.
        if (source_.mode.measure == classic::Measure::mean && (!source_.mode.as_extrap || scaling == Scaling::weak)) {
            add(node, std::reduce(values.begin(), values.end()) / static_cast<double>(std::ssize(values) - idle));
            return;
        }
        for (const double value : values) {
            if (idle == 0 || value != 0) {
                add(node, value);
            }
        }
    }

    const Source& source_;
    Profile& profile_;
    std::uint32_t metric_;
    ValueType type_;
    bool is_stored_inclusive_;
    bool wants_balance_;
    Rows rows_;
    /// A deque, as a level stays in use while deeper ones are added.
    std::deque<Level> levels_;
    std::vector<double> threads_;
};

/// Calls of one region from several lines, or with several arguments, are one call path here.
void join_namesakes(Profile& profile, const std::vector<Algebra>& algebras) {
    const auto& nodes = profile.anchor.nodes;
    std::unordered_map<std::string_view, std::uint32_t> first_nodes;
    std::vector<std::uint32_t> first(nodes.size());
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        first[node] = first_nodes.emplace(nodes[node].path, node).first->second;
    }
    if (first_nodes.size() == nodes.size()) {
        return;
    }
    std::vector<Reading> joined;
    std::unordered_map<std::uint64_t, std::size_t> places;
    for (const auto& [node, metric, value, is_stored, balance] : profile.readings) {
        const auto [place, is_new] = places.emplace((std::uint64_t{first[node]} << 32U) | metric, joined.size());
        if (is_new) {
            joined.push_back({first[node], metric, value, is_stored, balance});
        } else {
            auto& sum = joined[place->second];
            // The maxima are taken to add up, as they do if the same thread is the slowest in both.
            if (const double most = (sum.value / sum.balance) + (value / balance); most > 0) {
                sum.balance = static_cast<float>((sum.value + value) / most);
            }
            sum.value = combined(algebras[metric], sum.value, value);
            sum.is_stored |= is_stored;
        }
    }
    profile.readings = std::move(joined);
}

}  // namespace

bool wants_balance(const ReadOptions& options, const Metric& metric) {
    return metric.name == "time" &&
           (options.load_balance || find_name(options.metrics, balance_metric) != std::string::npos);
}

Profile read_profile(Archive& archive) {
    const auto& source = archive.source();
    Profile profile{read_anchor(archive)};
    const auto& metrics = profile.anchor.metrics;
    const auto& wanted = source.options.metrics;
    std::vector<Algebra> algebras(metrics.size());
    for (std::uint32_t number = 0; number < metrics.size(); ++number) {
        const auto& metric = metrics[number];
        const auto is_named = [&](const std::string& name) { return same_letters(name, metric.name); };
        if ((!wanted.empty() && std::ranges::none_of(wanted, is_named) && !wants_balance(source.options, metric)) ||
            (source.mode.as_extrap && !metric.is_top_level) ||
            (!archive.find(metric.id + ".index") && !archive.find(metric.id + ".data"))) {
            continue;
        }
        const auto type = parse_value_type(metric.type);
        if (!type) {
            profile.unreadable.push_back(metric.name);
            continue;
        }
        algebras[number] = type->algebra;
        TreeWalk walk(archive, profile, number, *type);
        for (const auto root : profile.anchor.roots) {
            walk.visit(root, 0);
        }
    }
    if (!source.mode.as_extrap && source.mode.measure == classic::Measure::mean) {
        join_namesakes(profile, algebras);
    }
    std::ranges::stable_sort(profile.readings, {}, &Reading::node);
    return profile;
}

}  // namespace scalescout::formats::cube
