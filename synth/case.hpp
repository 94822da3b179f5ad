#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "study/study.hpp"
#include "synth/function.hpp"
#include "synth/noise.hpp"
#include "synth/scenario.hpp"

namespace scalescout::synth {

/// One synthetic application. A strategy may be shown `study` and what `measure` gave, and nothing else.
struct Case {
    /// The whole grid, one target and `max_repetitions`. The budget and `max_runs` are left to the caller.
    Study study;
    /// The rule behind the candidates' cores, as a study file would give it.
    std::string cores_rule;
    std::string family;
    TrueFunction truth;
    /// `truth` at each of the study's candidates.
    std::vector<double> true_seconds;
    Noise noise;
    Random noise_stream{0};

    /// The seconds of one run. The same arguments give the same value, whatever was measured before.
    [[nodiscard]] double measure(std::size_t candidate, std::size_t repetition) const {
        return noise.disturb(true_seconds[candidate], noise_stream.substream((repetition << 32U) + candidate));
    }

    /// Core-seconds, without noise.
    [[nodiscard]] double true_cost(std::size_t candidate) const {
        return study.candidates[candidate].cores * true_seconds[candidate];
    }

    /// The true cost of every candidate. The papers give budgets as shares of this, at four repetitions.
    [[nodiscard]] double grid_cost(int repetitions = 4) const;

    /// Every candidate with its first repetitions, as one series.
    [[nodiscard]] Measurements measure_grid(int repetitions) const;
};

/// Case `index` of the scenario; it depends on these three arguments alone. A change to the scenario's noise keeps
/// the grid, the function and the random numbers behind each run.
[[nodiscard]] Case draw(const Scenario& scenario, std::uint64_t seed, std::uint64_t index);

/// The same case without its candidates and their true times, which is far quicker.
[[nodiscard]] Case draw_outline(const Scenario& scenario, std::uint64_t seed, std::uint64_t index);

/// How many points the case's grid has, which is quicker still.
[[nodiscard]] std::size_t grid_size(const Scenario& scenario, std::uint64_t seed, std::uint64_t index);

/// The combinations of values, with the last parameter changing fastest.
[[nodiscard]] std::vector<Candidate> grid_of(const std::vector<std::vector<double>>& values);

/// The names of a case's parameters: p, n, k, d, q, m.
[[nodiscard]] std::vector<std::string> parameter_names(std::size_t count);

}  // namespace scalescout::synth
