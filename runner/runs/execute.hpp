#pragma once

#include "runner/runs/job.hpp"
#include "runner/runs/run_folder.hpp"

namespace scalescout::runner {

/// The words that make the running program carry out a run.
[[nodiscard]] std::vector<std::string> execute_words(const RunFolder& folder);

/// Carries out a prepared run and leaves its outcome in the folder. This is the whole job of a process of its own,
/// which therefore outlives a `scalescout run` that is killed. A run that has been carried out is not repeated.
/// Returns whether the run is ok.
[[nodiscard]] bool execute(const RunFolder& folder, const Job& job);

/// The seconds between two notes of a run's progress in its attempt, once it has lasted so long.
[[nodiscard]] double heartbeat_seconds(double seconds);

/// Whether a signal to stop has arrived since the first `execute`, whose handlers stay in place.
[[nodiscard]] bool was_told_to_stop();

}  // namespace scalescout::runner
