#include "formats/profiles/call_graph.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "base/order.hpp"
#include "modeler/data/call_tree.hpp"

namespace scalescout::formats {
namespace {

/// The chains to a function multiply with each level, so its callees are put down to the main ones only.
constexpr std::size_t most_chains = 4;
constexpr double least_chain_share = 0.01;

struct Chain {
    /// Index into the profile's paths.
    std::size_t path = 0;
    /// Of the function's cost, and of its calls. The latter owes nothing to a timer, so counts stay exact.
    double share = 0;
    double call_share = 0;
};

void keep_main_chains(std::vector<Chain>& chains) {
    std::ranges::stable_sort(chains, std::greater{}, &Chain::share);
    std::size_t kept = 1;
    while (kept < std::min(chains.size(), most_chains) && chains[kept].share >= least_chain_share) {
        ++kept;
    }
    chains.resize(kept);
    for (const auto part : {&Chain::share, &Chain::call_share}) {
        const double total = std::transform_reduce(chains.begin(), chains.end(), 0.0, std::plus{}, std::mem_fn(part));
        for (auto& chain : chains) {
            chain.*part = total > 0 ? chain.*part / total : 1 / static_cast<double>(kept);
        }
    }
}

}  // namespace

std::uint32_t CallGraph::function(std::string_view key) {
    const auto number = function_numbers_(key);
    functions.resize(function_numbers_.size());
    return number;
}

CallGraph::Arc& CallGraph::arc(std::uint32_t caller, std::uint32_t callee) {
    const auto number = arc_numbers_.of({caller, callee});
    arcs_.resize(arc_numbers_.size(), {caller, callee});
    return arcs_[number];
}

// The reverse of the order in which a depth-first search leaves them. It takes the heaviest calls first, and starts
// where the program did: at a function without callers, or else at the one that calls for the most.
std::vector<std::uint32_t> CallGraph::callers_first() const {
    std::vector<std::vector<std::uint32_t>> callees(functions.size());
    std::vector<std::pair<bool, double>> ranks(functions.size());
    for (const auto index : modeler::order_by(arcs_.size(), [&](std::size_t at) { return arcs_[at].weight; })) {
        const auto& call = arcs_[index];
        callees[call.caller].push_back(call.callee);
        ranks[call.callee].first = true;
        ranks[call.caller].second -= call.weight;
    }
    std::vector<std::uint32_t> order;
    std::vector<bool> is_seen(functions.size());
    std::vector<std::uint32_t> stack;
    const auto enter = [&](std::size_t index) {
        if (!is_seen[index]) {
            is_seen[index] = true;
            stack.push_back(static_cast<std::uint32_t>(index));
        }
    };
    for (const auto start : modeler::order_by(functions.size(), [&](std::size_t at) { return ranks[at]; })) {
        for (enter(start); !stack.empty();) {
            if (auto& left = callees[stack.back()]; left.empty()) {
                order.push_back(stack.back());
                stack.pop_back();
            } else {
                enter(left.back());
                left.pop_back();
            }
        }
    }
    std::ranges::reverse(order);
    return order;
}

Profile CallGraph::paths(const Source& source) const {
    std::vector<std::vector<const Arc*>> callers(functions.size());
    std::vector<double> arc_calls(functions.size());
    for (const auto& call : arcs_) {
        callers[call.callee].push_back(&call);
        arc_calls[call.callee] += call.calls;
    }
    Profile profile;
    std::vector<std::vector<Chain>> chains(functions.size());
    for (const auto index : callers_first()) {
        const auto& label = functions[index].label;
        const auto add = [&](const std::string& region, double cost, double calls, double share) {
            const auto& path = profile.add(region, cost, calls, source);
            chains[index].push_back({static_cast<std::size_t>(&path - profile.paths().data()), share, calls});
        };
        std::erase_if(callers[index], [&](const Arc* call) { return chains[call->caller].empty(); });
        const double all_calls = std::max(functions[index].calls, arc_calls[index]);
        Arc rest{.calls = all_calls, .cost = functions[index].cost};
        for (const auto* call : callers[index]) {
            rest = {.calls = rest.calls - call->calls,
                    .weight = rest.weight + call->weight,
                    .cost = rest.cost - call->cost};
        }
        for (const auto* call : callers[index]) {
            const double share =
                rest.weight > 0 ? call->weight / rest.weight : 1 / static_cast<double>(callers[index].size());
            const double call_share = all_calls > rest.calls ? call->calls / (all_calls - rest.calls) : share;
            for (const auto& chain : chains[call->caller]) {
                add(fmt::format("{}{}{}", profile.paths()[chain.path].region, call_separator, label),
                    chain.share * (call->cost + (share * std::max(rest.cost, 0.0))),
                    chain.call_share * (call->calls + (call_share * std::max(rest.calls, 0.0))), chain.share * share);
            }
        }
        if (callers[index].empty()) {
            add(label, rest.cost, rest.calls, 1);
        }
        keep_main_chains(chains[index]);
    }
    return profile;
}

}  // namespace scalescout::formats
