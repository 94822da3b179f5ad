#pragma once

#include "agent/policy/policy.hpp"

namespace scalescout::agent {

/// The general policy, which is compiled in.
[[nodiscard]] const Policy& shipped_policy();

}  // namespace scalescout::agent
