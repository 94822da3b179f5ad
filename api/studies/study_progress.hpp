#pragma once

#include "api/arguments.hpp"
#include "runner/campaign.hpp"

namespace scalescout::api {

/// Gives the observer a line per round and per run, and a status that says what is going on now.
[[nodiscard]] runner::Listener progress_listener(const runner::Recipe& recipe, const Observer& observer);

}  // namespace scalescout::api
