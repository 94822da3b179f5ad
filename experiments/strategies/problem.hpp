#pragma once

#include <scalescout/read_options.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "agent/play.hpp"
#include "base/random.hpp"
#include "synth/other_machine.hpp"
#include "synth/scenario.hpp"

/// The benchmark of strategies.
namespace scalescout::experiments::strategies {

/// One application to study, with the truth that its outcome is scored by.
struct Problem {
    /// Its true function, or its region.
    std::string name;
    /// Without a budget or a limit on runs.
    Study study;
    std::string cores_rule;
    /// Of one run at each candidate.
    std::vector<double> true_costs;
    /// At the one target.
    double truth = 0;
    /// Where that is itself the mean of a few runs: the standard error of its logarithm.
    double truth_error = 0;
    /// Each parameter's true leading factor. Empty off the normal form, and for real data.
    std::vector<Factor> leading;
    /// The machine in the n-th repeat of the study. Every strategy and budget meets the same one.
    std::function<agent::Measure(std::size_t)> machine;
    /// The full grid as measured on another machine. Only the cases of a family have one.
    std::function<Measurements(synth::Kinship)> other_machine;
};

/// The cases behind one table.
struct Group {
    std::string name;
    std::size_t cases = 0;
    /// Safe to call from several threads.
    std::function<Problem(std::size_t)> problem;
    /// Data sets from one source are alike.
    std::string source;
};

struct Suite {
    /// How the groups are pooled: case by case, each as one cluster of like cases, or not, since they share functions.
    enum class Pooling { cases, clusters, none };

    std::vector<Group> groups;
    /// Differs between any two suites whose problems differ. More cases of the same kind leave it as it is.
    std::string identity;
    Pooling pooling = Pooling::cases;
    /// Those that suit it, unless the rules name others.
    std::vector<double> budgets{0.001, 0.003, 0.01, 0.03, 0.07, 0.2, 0.5, 1.0};
    std::vector<std::string> notes;
    std::vector<std::string> warnings;
};

/// Empty lists leave the choice to the scenario or the corpus.
struct Selection {
    /// Per group.
    std::size_t cases = 100;
    std::vector<int> parameters;
    std::vector<double> noise;
    std::vector<std::string> families;
    /// One group per family or function of the user's, instead of one per number of parameters.
    bool by_family = false;
    std::uint64_t seed = 0;
};

[[nodiscard]] Problem drawn_problem(const synth::Scenario& scenario, std::uint64_t seed, std::size_t index);
[[nodiscard]] Suite scenario_suite(const synth::Scenario& scenario, const Selection& selection);
/// As in "2 parameters".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

struct ReplayOptions {
    ReadOptions reading;
    /// Empty: a parameter that is named like processes, or else 1.
    std::optional<std::string> cores_rule;
    /// Per data set.
    std::size_t most_cases = SIZE_MAX;
    std::uint64_t seed = 0;
    /// By the name of a file without its ending. Any other is its own source.
    std::map<std::string, std::string> sources;
};

/// A group per data set: each file, also in a folder, or else a folder whose files make one only together. A region's
/// largest point is its target, and it is a case if it has 1% of its application's time there.
[[nodiscard]] Suite replay_suite(const std::vector<std::filesystem::path>& paths, const ReplayOptions& options);

/// Lets the runs of every problem report their progress. `source` is "synthetic", or a CSV file or a folder of them
/// with the marks of real runs.
void add_marks(Suite& suite, const std::string& source, std::uint64_t seed);

/// Which of a point's `stored` measurements a repetition gives. Each repeat after the first has an order of its own.
[[nodiscard]] std::size_t stored_repetition(std::size_t stored, std::size_t repetition, std::size_t repeat,
                                            Random random);

}  // namespace scalescout::experiments::strategies
