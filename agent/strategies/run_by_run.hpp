#pragma once

#include <cstddef>
#include <optional>

#include "agent/state/round.hpp"
#include "agent/strategies/strategy.hpp"

namespace scalescout::agent {

/// A strategy that fills each round one run at a time.
class RunByRun : public Strategy {
public:
    [[nodiscard]] Plan plan(const PlanRequest& request) const final;

    /// One of `round.allowed()`, which is not empty; or nothing, to end the round. To end it empty ends the study.
    [[nodiscard]] virtual std::optional<std::size_t> choose(const Round& round) const = 0;

    /// What `choose` needs. By default it asks whether the picks should reach the precision, if there is one to reach.
    [[nodiscard]] virtual Insight insight(const PlanRequest& request) const {
        return request.precision ? Insight::gains : Insight::none;
    }
};

}  // namespace scalescout::agent
