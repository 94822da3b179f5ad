#pragma once

#include "agent/state/request.hpp"
#include "study/plan.hpp"

namespace scalescout::agent {

/// Stateless, so one object serves many studies on many threads.
class Strategy {
public:
    virtual ~Strategy() = default;
    [[nodiscard]] virtual Plan plan(const PlanRequest& request) const = 0;
};

}  // namespace scalescout::agent
