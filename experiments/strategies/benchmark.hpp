#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>

#include "agent/catalog.hpp"
#include "experiments/strategies/contest.hpp"
#include "synth/corpus/ranks.hpp"

namespace scalescout::experiments::strategies {

/// Throws InputError for an unknown name.
[[nodiscard]] Contestant built_in(const std::string& name, const agent::StrategyOptions& options = {});

/// A program that takes the arguments of `scalescout plan` after `command`, and prints the same JSON.
[[nodiscard]] Contestant external(const std::string& name, const std::string& command);

struct RunOptions {
    /// Matches found here are not played again, and new ones are added. Empty: none is kept.
    std::filesystem::path checkpoint;
    /// Told the matches done and their number, on the root; first with those from the checkpoint.
    std::function<void(std::size_t, std::size_t)> progress;
};

/// The results are the same at any number of threads and ranks, and only the root has them.
[[nodiscard]] Results run_benchmark(const Benchmark& benchmark, const Ranks& ranks, const RunOptions& options = {});

}  // namespace scalescout::experiments::strategies
