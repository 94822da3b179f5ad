#pragma once

#include <array>

#include "api/command.hpp"

namespace scalescout::api {

[[nodiscard]] Command bench_command();
[[nodiscard]] Command bench_classify_command();
[[nodiscard]] Command bench_llm_command();
[[nodiscard]] Command bench_search_command();
[[nodiscard]] Command bench_transfer_command();
[[nodiscard]] Command calibrate_command();
[[nodiscard]] Command convert_with_hdf5_command();
[[nodiscard]] Command explain_command();
[[nodiscard]] Command synth_command();
[[nodiscard]] Command train_command();
[[nodiscard]] Command transfer_command();

/// They need libtorch, HDF5 or experiments/, so only scalescout-lab links them.
[[nodiscard]] inline std::vector<Command> lab_commands() {
    std::vector commands{
        bench_command(),          bench_classify_command(), bench_llm_command(),         bench_search_command(),
        bench_transfer_command(), calibrate_command(),      convert_with_hdf5_command(), explain_command(),
        synth_command(),          train_command(),          transfer_command()};
    for (auto& command : commands) {
        command.shows_progress = command.name != "calibrate";
    }
    return commands;
}

struct LabCommand {
    std::string_view name;
    std::string_view summary;
};

/// What scalescout knows of them.
inline constexpr std::array lab_overview{
    LabCommand{"bench", "Compare strategies on synthetic or replayed measurements"},
    LabCommand{"bench classify", "Test how well a network tells whether a change slows code down or speeds it up"},
    LabCommand{"bench llm", "Test whether a language model predicts performance or copies its examples"},
    LabCommand{"bench search", "Measure how much a tuner's result varies from run to run, and why"},
    LabCommand{"calibrate", "Learn the fitter's priors from real measurements"},
    LabCommand{"explain", "Show how a policy picks runs, and a simple rule that imitates it"},
    LabCommand{"synth", "Generate synthetic measurements"},
    LabCommand{"train", "Train a policy that picks runs"},
    LabCommand{"transfer", "Predict run times on a new machine from a few runs on it"},
};

}  // namespace scalescout::api
