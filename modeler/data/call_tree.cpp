#include "modeler/data/call_tree.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "modeler/data/courses.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/data/direction.hpp"

namespace scalescout {
namespace {

/// Timers of a caller and of its only callee may disagree by this factor.
constexpr double timer_slack = 1.05;
/// Callees' maxima over ranks may add up to this multiple of their caller's.
constexpr double imbalance_slack = 1.5;
/// Callees that explain less of their callers are no sign that these include them.
constexpr double least_coverage = 0.5;

/// By point.
using Means = std::map<std::uint32_t, double>;

Means means_by_point(const Series& series) {
    Means means;
    for (const auto& values : analysis::values_by_point(series)) {
        means.emplace_hint(means.end(), values.point, values.mean());
    }
    return means;
}

bool fits_inside(const Means& inner, const Means& outer, double slack) {
    return std::ranges::all_of(inner, [&](const auto& entry) {
        const auto around = outer.find(entry.first);
        return around == outer.end() || entry.second <= slack * around->second;
    });
}

bool is_name_of_whole(std::string_view region) {
    std::string letters(region);
    std::erase_if(letters, [](unsigned char letter) { return letter < 128 && std::isalnum(letter) == 0; });
    return is_one_of(letters, "main total totaltime all overall wall program walltime elapsed application");
}

}  // namespace

std::vector<std::string_view> call_path(std::string_view region) {
    std::vector<std::string_view> names;
    for (auto arrow = region.find(call_separator); arrow < region.size() && arrow + 2 < region.size();) {
        const auto name = region.substr(0, arrow);
        const auto rest = region.substr(arrow + call_separator.size());
        const bool is_operator = trim(name).ends_with("operator") && rest.find_first_of("(*- ") == 0;
        if (!is_operator) {
            names.push_back(name);
            region = rest;
        }
        arrow = region.find(call_separator, is_operator ? arrow + 1 : 0);
    }
    names.push_back(region);
    return names;
}

bool is_additive(const Series& series) {
    const auto forbids = [](std::string_view word) {
        return is_one_of(word, "min max minimum maximum peak maxrss ratio ipc");
    };
    return !modeler::higher_is_better(series) && std::ranges::none_of(split(series.metric, " _-./#"), forbids);
}

CallTree::CallTree(const Measurements& measured, std::span<const std::size_t> series) : nodes_(1) {
    if (series.empty()) {
        return;
    }
    link(measured, series);
    const auto& first = measured.series[series.front()];
    is_additive_ = scalescout::is_additive(first);
    // Indentation is how reports of timers show that one runs inside another.
    is_inclusive_by_guess_ = !first.inclusive && (is_indented_ || looks_inclusive(measured));
    for (auto& node : nodes_) {
        node.inclusive = node.series && first.inclusive.value_or(is_inclusive_by_guess_);
    }
    gather_under_total(measured);

    for (std::size_t index = 1; index < nodes_.size(); ++index) {
        auto& node = nodes_[index];
        nodes_[node.parent].children.push_back(index);
        node.holder = nodes_[node.parent].inclusive ? node.parent : nodes_[node.parent].holder;
        if (node.series && node.holder == 0) {
            parts_.push_back(*node.series);
        }
    }
    std::ranges::sort(parts_);
}

void CallTree::link(const Measurements& measured, std::span<const std::size_t> series) {
    std::map<std::pair<std::size_t, std::string_view>, std::size_t> children;
    // The indentation and the node of each region that a later one may be indented below.
    std::vector<std::pair<std::size_t, std::size_t>> open;
    for (const auto index : series) {
        const std::string_view region = measured.series[index].region;
        const auto spaces = region.find_first_not_of(' ') < region.size() ? region.find_first_not_of(' ') : 0;
        const auto indent = measured.series[index].indent + spaces;
        while (!open.empty() && open.back().first >= indent) {
            open.pop_back();
        }
        is_indented_ = is_indented_ || !open.empty();
        auto node = open.empty() ? 0 : open.back().second;
        for (const auto name : call_path(region.substr(spaces))) {
            const auto parent = node;
            node = children.try_emplace({parent, name}, nodes_.size()).first->second;
            if (node == nodes_.size()) {
                nodes_.push_back({.name = name, .parent = parent});
            }
        }
        if (nodes_[node].series) {  // the same name at another indentation
            nodes_.push_back({.name = nodes_[node].name, .parent = nodes_[node].parent});
            node = nodes_.size() - 1;
        }
        nodes_[node].series = index;
        open.emplace_back(indent, node);
    }
}

bool CallTree::looks_inclusive(const Measurements& measured) const {
    struct Caller {
        Means own;
        Means callees;
    };
    std::map<std::size_t, Caller> callers;
    // The nearest node above each that was measured.
    std::vector<std::size_t> above(nodes_.size());
    for (std::size_t index = 1; index < nodes_.size(); ++index) {
        const auto& node = nodes_[index];
        above[index] = nodes_[node.parent].series ? node.parent : above[node.parent];
        if (!node.series || above[index] == 0) {
            continue;
        }
        auto& caller = callers[above[index]];
        if (caller.own.empty()) {
            caller.own = means_by_point(measured.series[*nodes_[above[index]].series]);
        }
        const auto callee = means_by_point(measured.series[*node.series]);
        if (!fits_inside(callee, caller.own, timer_slack)) {
            return false;
        }
        for (const auto& [point, mean] : callee) {
            caller.callees[point] += mean;
        }
    }
    double own = 0;
    double covered = 0;
    for (auto& [index, caller] : callers) {
        if (!fits_inside(caller.callees, caller.own, imbalance_slack)) {
            return false;
        }
        for (const auto& [point, mean] : caller.own) {
            own += mean;
            covered += caller.callees[point];
        }
    }
    return covered > 0 && covered >= least_coverage * own;
}

void CallTree::gather_under_total(const Measurements& measured) {
    const auto is_outermost = [](const Node& node) { return node.parent == 0; };
    for (std::size_t total = 1; total < nodes_.size(); ++total) {
        const auto& node = nodes_[total];
        if (!is_outermost(node) || !node.series || !is_name_of_whole(node.name) ||
            (!node.inclusive && (measured.series[*node.series].inclusive.has_value() ||
                                 std::ranges::count(nodes_, total, &Node::parent) > 0))) {
            continue;
        }
        // A lone series may have a million points, and needs no means.
        std::optional<Means> whole;
        if (!std::ranges::all_of(nodes_, [&](const Node& other) {
                return !other.series || &other == &node ||
                       fits_inside(means_by_point(measured.series[*other.series]),
                                   whole ? *whole : whole.emplace(means_by_point(measured.series[*node.series])),
                                   timer_slack);
            })) {
            continue;
        }
        // It moves to place 1, so that it comes before its new children.
        for (auto& other : std::span(nodes_).subspan(1)) {
            const bool is_below = is_outermost(other) || other.parent == total;
            other.parent = is_below ? 1 : other.parent + (other.parent < total ? 1 : 0);
        }
        const auto place = nodes_.begin() + static_cast<std::ptrdiff_t>(total);
        std::rotate(nodes_.begin() + 1, place, place + 1);
        nodes_[1].parent = 0;
        nodes_[1].inclusive = true;
        return;
    }
}

CallTree::Amounts CallTree::add_up(const std::function<double(std::size_t)>& value_of) const {
    Amounts amounts{std::vector<double>(nodes_.size()), std::vector<double>(nodes_.size(), NAN)};
    auto& [totals, shares] = amounts;
    for (auto index = nodes_.size(); index-- > 0;) {
        const auto& node = nodes_[index];
        const double own = node.series ? std::abs(value_of(*node.series)) : NAN;
        double below = 0;
        double largest = 0;
        for (const auto child : node.children) {
            below += totals[child];
            largest = std::max(largest, totals[child]);
        }
        // Each region has its own model, so far from the data a callee may outgrow the caller that holds it.
        totals[index] = !std::isfinite(own) ? below : node.inclusive ? std::max(own, largest) : own + below;
        shares[index] = node.inclusive && std::isfinite(own) ? totals[index] : own;
    }
    for (auto& share : shares) {
        share = has_whole() ? share / totals[0] : NAN;
    }
    return amounts;
}

std::string inclusive_guess_warning() {
    return "took each region to include those inside it, as the values suggest. If it does not, pass " +
           option_name("exclusive");
}

std::vector<std::vector<std::size_t>> series_by_metric(const Measurements& measured) {
    std::vector<std::vector<std::size_t>> groups;
    std::map<std::pair<std::string_view, Labels>, std::size_t> numbers;
    for (std::size_t index = 0; index < measured.series.size(); ++index) {
        const auto& series = measured.series[index];
        const auto number = numbers.try_emplace({series.metric, series.categories}, groups.size()).first->second;
        groups.resize(numbers.size());
        groups[number].push_back(index);
    }
    return groups;
}

std::vector<double> shares_of_whole(const Measurements& measured, const std::function<double(std::size_t)>& value_of) {
    std::vector<double> shares(measured.series.size());
    for (const auto& group : series_by_metric(measured)) {
        const CallTree tree(measured, group);
        const auto amounts = tree.add_up(value_of);
        for (std::size_t node = 0; node < tree.nodes().size(); ++node) {
            if (const auto series = tree.nodes()[node].series) {
                shares[*series] = amounts.shares[node];
            }
        }
    }
    return shares;
}

std::vector<std::size_t> parts_of_whole(const Measurements& measured, const std::string& metric) {
    std::vector<std::size_t> all;
    for (std::size_t index = 0; index < measured.series.size(); ++index) {
        if (const auto& series = measured.series[index]; series.metric == metric && !has_no_runs(series)) {
            all.push_back(index);
            if (series.categories != measured.series[all.front()].categories) {
                throw InputError(fmt::format("the log mixes several values of a category column. Pick one with {}",
                                             option_name("where")));
            }
        }
    }
    return CallTree(measured, all).parts();
}

}  // namespace scalescout
