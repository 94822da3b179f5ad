#include "agent/catalog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "agent/policy/policy_file.hpp"
#include "agent/policy/shipped_policy.hpp"
#include "agent/strategies/baselines/baselines.hpp"
#include "agent/strategies/distilled.hpp"
#include "agent/strategies/greedy.hpp"
#include "agent/strategies/ladder.hpp"
#include "agent/strategies/largest.hpp"
#include "base/option_name.hpp"

namespace scalescout::agent {

std::vector<std::string> strategy_names() {
    std::vector<std::string> names{"agent", "greedy", "distilled", "ladder", "largest"};
    for (auto& name : baseline_names()) {
        names.push_back(std::move(name));
    }
    return names;
}

std::unique_ptr<Strategy> make_strategy(std::string_view name, const StrategyOptions& options) {
    if (!options.policy.empty() && name != "agent") {
        throw InputError(fmt::format("a policy is for the strategy \"agent\". Drop {}, or pass {} agent",
                                     option_name("policy"), option_name("strategy")));
    }
    if (name == "agent") {
        return std::make_unique<Agent>(options.policy.empty() ? shipped_policy() : read_policy(options.policy));
    }
    if (name == "greedy") {
        return std::make_unique<Greedy>();
    }
    if (name == "distilled") {
        return std::make_unique<Distilled>();
    }
    if (name == "ladder") {
        return std::make_unique<Ladder>();
    }
    if (name == "largest") {
        return std::make_unique<Largest>();
    }
    if (auto baseline = make_baseline(name)) {
        return baseline;
    }
    throw InputError(
        fmt::format("there is no strategy \"{}\". Choose from: {}", name, fmt::join(strategy_names(), ", ")));
}

}  // namespace scalescout::agent
