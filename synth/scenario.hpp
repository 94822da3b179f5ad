#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "synth/noise.hpp"

namespace scalescout::synth {

inline constexpr int most_parameters = 6;
/// Of one parameter.
inline constexpr int most_values = 16;
inline constexpr int largest_grid = 100'000;
inline constexpr int most_repetitions = 100;

/// Both ends are included.
template <class T>
struct Range {
    T low{};
    T high{};
};

/// How many cores a run holds. The first parameter counts the processes.
enum class CostRule { seconds, processes, nodes };

/// A distribution over synthetic applications. One entry of each list is drawn per case.
struct Scenario {
    std::string name;
    Range<int> parameters{1, 4};
    /// Names from `family_names()`. Leave a name out to hold that family out.
    std::vector<std::string> families{"normal"};
    /// The user's own, in place of the families: expressions in the parameters and in `c0` to `c9`.
    std::vector<std::string> functions;
    /// Each of `c0` to `c9` is drawn log-uniformly for each case.
    Range<double> coefficients{0.1, 10};

    std::vector<NoiseKind> noise_kinds{NoiseKind::uniform, NoiseKind::log_normal};
    /// Drawn log-uniformly; see `Noise::level`.
    Range<double> noise{0.01, 0.1};
    /// The runs of one point that a corpus stores and a study allows.
    int repetitions = 5;

    /// A fixed grid and its target, of which a case takes the first parameters. Empty: random grids.
    std::vector<std::vector<double>> values;
    Point target;

    /// For random grids: the values of one parameter. Fewer are drawn where a grid would exceed `most_points`.
    Range<int> value_count{4, 7};
    std::size_t most_points = 4096;
    /// How many steps beyond the grid the target lies, in each parameter that is extrapolated.
    Range<int> target_steps{1, 3};

    std::vector<CostRule> cost_rules{CostRule::processes, CostRule::processes, CostRule::nodes, CostRule::seconds};
};

/// "mixed" (every family, noise and cost rule) comes first; "published" is the protocol of Ritter et al.
[[nodiscard]] std::vector<std::string> preset_names();

/// Throws InputError for an unknown name.
[[nodiscard]] Scenario preset(std::string_view name);

}  // namespace scalescout::synth
