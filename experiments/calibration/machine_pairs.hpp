#pragma once

#include <scalescout/measurements.hpp>

#include <regex>
#include <span>

#include "base/random.hpp"
#include "modeler/calibration/prior.hpp"

namespace scalescout::calibration {

struct Likeness {
    modeler::LikenessOdds odds{};
    std::size_t pairs = 0;
    /// The median error at the new machine's largest point from a few of its small runs, with the old machine as a
    /// prior and without, and how often the interval with it holds. They use the odds that are compiled in.
    double error_with = 0;
    double error_without = 0;
    double coverage = 0;
};

/// Two regions of a data set are one code on two machines if their names differ only in what `machine` matches.
[[nodiscard]] Likeness learn_likeness(std::span<const Measurements* const> sets, const std::regex& machine,
                                      const modeler::Calibration& calibration, Random random);

}  // namespace scalescout::calibration
