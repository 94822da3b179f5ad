#pragma once

#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/runs/run_folder.hpp"
#include "runner/system/process.hpp"

namespace scalescout::runner {

inline constexpr double slurm_patience_seconds = 120;

/// What one of Slurm's programs prints. Throws std::runtime_error with its complaint, or InputError if it is missing.
std::string ask_slurm(std::vector<std::string> words, double patience = slurm_patience_seconds);

/// The same for a question that need not be answered: empty if it is not.
[[nodiscard]] std::string try_asking(std::vector<std::string> words);

/// A program's complaint on one line.
[[nodiscard]] std::string complaint(const Exit& exit, std::string errors);

struct Partition {
    double longest_seconds = INFINITY;
    /// Of its smallest node; 0 if not known.
    double cpus_per_node = 0;
    double gpus_per_node = 0;
    /// Empty if Slurm did not say.
    std::optional<bool> gives_whole_nodes;
};

/// What a cluster says of itself. Each question is asked once, and one that gets no answer sets no limit.
class Cluster {
public:
    /// For the value of --partition: empty for the default, or a list of which any will do.
    [[nodiscard]] Partition partition(std::string_view names);

    /// Empty if Slurm did not say.
    [[nodiscard]] std::optional<bool> keeps_accounts();

    /// Whether the memory in the accounts includes the cache of the files that a job read and wrote, as it does from
    /// Slurm 23.11 on under cgroup v2. It then says nothing of what a program needs, and is left out.
    [[nodiscard]] bool counts_page_cache();

    /// What the steps that a job's measured command started used, from Slurm's accounts. `frequency` is the job's
    /// --acctg-freq, if it has one.
    [[nodiscard]] Usage usage_of_steps(const std::string& job, const Outcome& outcome, const std::string& frequency);

private:
    [[nodiscard]] std::string setting(std::string_view name);

    std::optional<std::map<std::string, Partition, std::less<>>> partitions_;
    std::optional<std::string> configuration_;
};

}  // namespace scalescout::runner
