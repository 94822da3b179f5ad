#pragma once

#include "experiments/strategies/benchmark.hpp"

/// How a user's strategy, be it a program or a Python function, is asked for a round.
namespace scalescout::experiments::strategies {

/// Gives the reply to a request: `{"runs": [{"at": {"p": 4}, "stop_after": 60}]}`, where "stop_after" may be left out.
using Respond = std::function<std::string(const agent::PlanRequest&)>;

/// `connect` is called for each match. A reply that is no plan throws InputError.
[[nodiscard]] Competitor users_own(const std::string& name, const std::function<Respond(const Problem&)>& connect);

/// One line with the fields of Python's `StudyState`.
[[nodiscard]] std::string state_json(const agent::PlanRequest& request);

[[noreturn]] void refuse_strategy(const std::string& name, std::string_view problem);

}  // namespace scalescout::experiments::strategies
