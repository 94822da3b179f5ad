#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "agent/strategies/strategy.hpp"

namespace scalescout::agent {

struct StrategyOptions {
    /// For `agent`: a policy file in place of the shipped policy.
    std::filesystem::path policy;
};

/// The default comes first.
[[nodiscard]] std::vector<std::string> strategy_names();

/// Throws InputError for an unknown name.
[[nodiscard]] std::unique_ptr<Strategy> make_strategy(std::string_view name, const StrategyOptions& options = {});

}  // namespace scalescout::agent
