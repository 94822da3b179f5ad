#pragma once

#include "experiments/strategies/benchmark.hpp"
#include "synth/corpus/ranks.hpp"

/// What only the command has: HDF5, MPI, checkpoints and other programs.
namespace scalescout::experiments::strategies {

[[nodiscard]] Suite corpus_suite(const std::filesystem::path& path, const Selection& selection);

/// A program that stays alive, and answers each line of `state_json` with a line. One serves one study at a time.
[[nodiscard]] Competitor persistent(const std::string& name, const std::string& command);

/// The results are the same at any number of threads and ranks, and only the root has them. Matches in `checkpoint`
/// are not played again, and new ones are added. `progress` is told the matches done and their number, on the root.
[[nodiscard]] Results play_on_ranks(const Benchmark& benchmark, const Ranks& ranks,
                                    const std::filesystem::path& checkpoint,
                                    const std::function<void(std::size_t, std::size_t)>& progress);

/// Throws InputError if `write_trials` and `write_summary` would replace files in `folder` that no benchmark wrote.
void check_results_folder(const std::filesystem::path& folder, bool force);

/// Every study's outcome and runs, as columns of an HDF5 file.
void write_trials(const std::filesystem::path& path, const Benchmark& benchmark, const Results& results);

}  // namespace scalescout::experiments::strategies
