#pragma once

#include <optional>
#include <vector>

#include "experiments/calibration/backtest.hpp"
#include "modeler/predictive/siblings.hpp"

namespace scalescout::calibration {

inline constexpr std::size_t most_questions = 3;

/// One series of a backtest, with all that does not depend on the prior worked out.
struct Example {
    struct Answer {
        modeler::Site site;
        std::optional<std::size_t> measured_site;
        /// One per law.
        std::vector<modeler::LawAtTarget> laws;
        /// The true level, and its standard error.
        double truth = 0;
        double doubt = 0;
        /// Whether the ruler comes close, so that a wide miss would be a blunder.
        bool is_easy = false;
    };

    modeler::Context context;
    modeler::Design design;
    std::vector<modeler::Traits> traits;
    std::vector<std::uint64_t> keys;
    std::vector<Answer> answers;
    /// The key of the planted law, if it is among those that are weighed.
    std::optional<std::uint64_t> true_key;
};

/// Series that learn from each other.
using ExampleGroup = std::vector<Example>;

/// Series that are exact, or not positive, have no use for the priors and are left out.
[[nodiscard]] std::vector<ExampleGroup> examples_of(const Backtest& backtest);

/// For each example of the group, under this calibration.
[[nodiscard]] std::vector<modeler::SiblingSupport> support_within(const ExampleGroup& group,
                                                                  const modeler::Calibration& calibration);

}  // namespace scalescout::calibration
