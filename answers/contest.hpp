#pragma once

#include <span>
#include <string>
#include <vector>

#include "answers/comparison.hpp"
#include "answers/subject.hpp"

namespace scalescout::answers {

/// The flags of `compare FILE --by COLUMN`.
struct ContestOptions {
    /// A category, or "region".
    std::string by;
    /// Where crossovers are sought. Empty: the parameter with the most values.
    std::string along;
    /// Sizes beside the measured ones.
    std::vector<Point> at;
    bool total = false;
    /// A smaller difference is never clear.
    double tolerance = 0.02;
    double level = 0.9;
};

struct Standing {
    /// Index into `Contest::variants`.
    std::size_t variant = 0;
    Prediction predicted;
    /// Of its cost to that of the best.
    analysis::Ratio ratio;
    bool clearly_worse = false;
    /// Whether most of its runs failed at this size, or on the way to it.
    bool failed = false;
};

struct RankedSize {
    Point at;
    /// Whether all variants that did not fail were measured here.
    bool measured = false;
    /// The best first.
    std::vector<Standing> standings;

    [[nodiscard]] bool has_winner() const { return !standings[0].failed && standings[1].clearly_worse; }
};

/// Along one parameter, a variant that was clearly better than another becomes clearly worse.
struct Crossover {
    std::size_t before = 0;
    std::size_t after = 0;
    Point at;
    /// Between these values, neither is clearly better.
    double low = 0;
    double high = 0;
    bool beyond_data = false;
};

/// The variants of one region and metric.
struct Contest {
    /// Names what they have in common.
    Model model;
    std::vector<std::string> names;
    std::vector<Subject> variants;
    std::vector<RankedSize> sizes;
    std::vector<Crossover> crossovers;
};

struct ContestResult {
    ContestOptions options;
    std::size_t along = 0;
    std::vector<Contest> contests;
    Reliance reliance;
    std::vector<std::string> warnings;
};

/// `models` are those of the series of `measurements`. Throws InputError unless some region has two variants.
[[nodiscard]] ContestResult compare_variants(const Measurements& measurements, std::span<const Model> models,
                                             const ContestOptions& options);

}  // namespace scalescout::answers
