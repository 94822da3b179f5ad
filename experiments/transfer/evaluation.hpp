#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/statistics.hpp"
#include "experiments/transfer/predict.hpp"

namespace scalescout::transfer {

enum class Sources { none, one, all };

enum class Approach {
    /// The sources' time, unchanged.
    zero_shot,
    scale_factor,
    /// On samples drawn at random.
    learned,
    /// On the samples that `transfer` suggests.
    suggested,
    /// The source has none of the samples' groups, and a third platform has runs of both.
    bridged,
    /// The same samples with no bridge, which leaves the target alone.
    unbridged
};

struct Method {
    std::string_view name;
    Sources sources;
    Approach approach;
};

/// The baselines come first.
inline constexpr std::array methods{Method{"zero-shot", Sources::one, Approach::zero_shot},
                                    Method{"zero-shot-multi", Sources::all, Approach::zero_shot},
                                    Method{"scale", Sources::one, Approach::scale_factor},
                                    Method{"scale-multi", Sources::all, Approach::scale_factor},
                                    Method{"target-alone", Sources::none, Approach::learned},
                                    Method{"single", Sources::one, Approach::learned},
                                    Method{"multi", Sources::all, Approach::learned},
                                    Method{"single-suggested", Sources::one, Approach::suggested},
                                    Method{"multi-suggested", Sources::all, Approach::suggested},
                                    Method{"unbridged", Sources::none, Approach::unbridged},
                                    Method{"bridged", Sources::one, Approach::bridged}};

struct EvaluationOptions {
    /// Of all runs, as samples on the target.
    std::vector<double> shares{0.01};
    /// Unless empty, each application is held out in turn, and these many of its runs are samples too. Rising from 0.
    std::vector<std::size_t> adapt;
    std::size_t splits = 5;
    /// Beside zero-shot and the scale factor, which cost nothing. Empty: all.
    std::vector<std::string> methods;
    PredictOptions predict;
};

/// One method at one share, over every target and split.
struct Outcome {
    Method method;
    double share = 0;
    std::size_t samples = 0;
    /// With an application held out: how many of the others `samples` come from, and its own samples.
    Sources others = Sources::none;
    std::size_t adapted = 0;
    /// Per case, the mean relative error on the held-out runs.
    std::vector<double> errors;
    /// The share of those runs inside their intervals; NaN for a method that has none.
    double coverage = 0;
    /// The share of the zero-shot error that is gone: of the mean over the cases, and in the median case. For a
    /// held-out application, that is the error with no run of its own.
    double removed = 0;
    double median_removed = 0;
    /// The share of cases in which it beats the scale factor and, if that was run, the target alone.
    double wins = 0;
    /// The share of pairs of a target and a held-out application whose error is larger than with fewer of its runs.
    double harmed = NAN;
    std::map<std::string, double> by_application;
};

struct Evaluation {
    std::size_t platforms = 0;
    std::size_t runs = 0;
    std::size_t groups = 0;
    std::size_t splits = 0;
    /// Those that were held out.
    std::size_t applications = 0;
    std::vector<Outcome> outcomes;
    std::vector<std::string> warnings;
};

/// The runs of one split. No group has runs in `test` and in `pool`, or in both halves of the pool.
struct Split {
    Rows test;
    Rows pool;
    std::array<Rows, 2> pool_halves;
    /// The one that all these runs belong to, if applications are held out.
    std::size_t application = 0;
};

/// Each run is tested in exactly one of the splits. Needs `count` of 3 or more.
[[nodiscard]] std::vector<Split> make_splits(const std::vector<std::size_t>& groups, std::size_t count,
                                             std::uint64_t seed);

/// Makes each platform the target in turn, on all threads. The single source changes from split to split.
[[nodiscard]] Evaluation evaluate(const std::vector<Platform>& platforms, const EvaluationOptions& options);

[[nodiscard]] std::string to_text(const Evaluation& evaluation, bool markdown = false);
[[nodiscard]] std::string to_json(const Evaluation& evaluation);
/// Error against the share of samples.
[[nodiscard]] std::string to_svg(const Evaluation& evaluation);

}  // namespace scalescout::transfer
