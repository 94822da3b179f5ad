#pragma once

#include <scalescout/fit.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "study/plan.hpp"
#include "study/study.hpp"

namespace scalescout::agent {

/// All that a strategy may know.
struct PlanRequest {
    const Study& study;
    /// The runs so far, with the study's parameters in the study's order (or none at all while it is empty).
    const Measurements& measured;
    /// This round included.
    int rounds_left = 5;
    std::uint64_t seed = 0;
    /// Stop once the interval's relative half-width at every target is this small.
    std::optional<double> precision;
    FitOptions fit_options;
    /// One per candidate, for baselines only and only when a benchmark grants it, as the papers do. Else empty.
    std::vector<double> true_costs;
};

/// Stateless, so one object serves many studies on many threads.
class Strategy {
public:
    virtual ~Strategy() = default;
    [[nodiscard]] virtual Plan plan(const PlanRequest& request) const = 0;
};

struct StrategyOptions {
    /// For `agent`: a policy file in place of the shipped policy.
    std::filesystem::path policy;
};

/// The default comes first.
[[nodiscard]] std::vector<std::string> strategy_names();

/// Throws InputError for an unknown name.
[[nodiscard]] std::unique_ptr<Strategy> make_strategy(std::string_view name, const StrategyOptions& options = {});

}  // namespace scalescout::agent
