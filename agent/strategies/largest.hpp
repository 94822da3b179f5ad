#pragma once

#include "agent/strategies/run_by_run.hpp"

namespace scalescout::agent {

/// Takes the point nearest the target that has not been run and is cheap enough, and then repeats in the same order.
class Largest final : public RunByRun {
public:
    [[nodiscard]] std::optional<std::size_t> choose(const Round& round) const override;
};

}  // namespace scalescout::agent
