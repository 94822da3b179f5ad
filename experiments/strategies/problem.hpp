#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "agent/play.hpp"
#include "modeler/numeric/random.hpp"
#include "study/text.hpp"
#include "synth/other_machine.hpp"
#include "synth/scenario.hpp"

/// The benchmark of strategies.
namespace scalescout::experiments::strategies {

/// One application to study, with the truth that its outcome is scored by.
struct Problem {
    /// Without a budget or a limit on runs.
    Study study;
    std::string cores_rule;
    /// Of one run at each candidate.
    std::vector<double> true_costs;
    /// At the one target.
    double truth = 0;
    /// Each parameter's true leading factor. Empty off the normal form, and for real data.
    std::vector<Factor> leading;
    /// The machine in the n-th repeat of the study. Every strategy and budget meets the same one.
    std::function<agent::Measure(std::size_t)> machine;
    /// The full grid as measured on another machine. Only a scenario's cases have one.
    std::function<Measurements(synth::Kinship)> other_machine;
};

/// The cases behind one table.
struct Group {
    std::string name;
    std::size_t cases = 0;
    /// Safe to call from several threads.
    std::function<Problem(std::size_t)> problem;
};

struct Ground {
    std::vector<Group> groups;
    /// Differs between any two grounds whose problems differ. More cases of the same kind leave it as it is.
    std::string identity;
    /// The groups share no case, so they can be pooled.
    bool independent = true;
    std::vector<std::string> notes;
};

/// Empty lists leave the choice to the scenario or the corpus.
struct Selection {
    /// Per group.
    std::size_t cases = 100;
    std::vector<int> parameters;
    std::vector<double> noise;
    std::vector<std::string> families;
    /// One group per family, instead of one per number of parameters.
    bool by_family = false;
    std::uint64_t seed = 0;
};

[[nodiscard]] Ground scenario_ground(const synth::Scenario& scenario, const Selection& selection);
[[nodiscard]] Ground corpus_ground(const std::filesystem::path& path, const Selection& selection);

/// A real grid, whose largest point is held out as the target. Each region with at least 1% of the time there is a
/// case; a run costs what the whole application took. Without a rule for cores, one is guessed and noted.
[[nodiscard]] Ground replay_ground(const Measurements& measured, const std::optional<std::string>& cores_rule,
                                   std::uint64_t seed);

/// Which of a point's `stored` measurements a repetition gives. Each repeat after the first has an order of its own.
[[nodiscard]] std::size_t stored_repetition(std::size_t stored, std::size_t repetition, std::size_t repeat,
                                            Random random);

}  // namespace scalescout::experiments::strategies
