#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "agent/strategies/strategy.hpp"

namespace scalescout::agent {

/// cpf, gpr, hybrid, optimal, random, lhs and full.
[[nodiscard]] std::vector<std::string> baseline_names();

/// Null for any other name.
[[nodiscard]] std::unique_ptr<Strategy> make_baseline(std::string_view name);

}  // namespace scalescout::agent
