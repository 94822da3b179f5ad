#pragma once

#include <scalescout/formula.hpp>

#include <cstdint>
#include <memory>
#include <vector>

#include "modeler/events/knee.hpp"
#include "modeler/search/product.hpp"

namespace scalescout::modeler {

using UserTerms = std::vector<std::shared_ptr<const UserTerm>>;

struct Summand {
    /// Index into `Laws::terms`.
    std::uint32_t term = 0;
    /// Index into `Laws::regimes`; 0 in a law without regimes.
    std::uint32_t regime = 0;
    double coefficient = 0;
};

/// What a law has beside its sum of terms. The places of these events are the same for all laws of a series.
enum class Event : std::uint8_t {
    none,
    regimes,
    knee,
    /// The odd points at the edge of the data were disturbed.
    outliers,
    /// The last point of a line is the first after a lasting step.
    step,
};

struct Law {
    /// In rising order of their regimes.
    std::vector<Summand> summands;
    Event event = Event::none;
    /// For outliers or a step: how far each odd point's level lies above the sum.
    std::vector<double> jumps;
};

/// The first and the last measured value of a regime.
struct Stretch {
    double first = 0;
    double last = 0;
};

/// The laws that are weighed for one series, with what they share.
struct Laws {
    std::vector<Product> terms;
    std::vector<Law> laws;
    /// The best formula, were the errors independent. Points with a like value of it may deviate alike.
    Law pilot;

    std::size_t regime_parameter = 0;
    std::vector<Stretch> regimes;
    /// By point: how far it lies from the formula of its regime, or 0 in the last one. Empty without regimes.
    std::vector<double> transients;
    Knee knee;
    /// Indices into the observations.
    std::vector<std::size_t> odd_points;

    /// The relative variance of one run, by the residuals of the best law.
    double residual_variance = 0;
    /// Whether those residuals look like independent noise; and whether there are none.
    bool holds = false;
    bool exact = false;

    /// Appends the formula's terms to the law.
    void add_summands(Law& law, const Fitted& formula, std::uint32_t regime = 0);

    /// Equal for laws of the same form, in any series of the file. Odd points make no other form.
    [[nodiscard]] std::uint64_t key(const Law& law) const;
    [[nodiscard]] std::vector<std::uint64_t> keys() const;

    /// Drops the terms that neither a law nor `also` has.
    void drop_unused_terms(Law& also);
};

/// Whether repetitions show that the best law leaves nothing but noise.
[[nodiscard]] inline bool is_confirmed(const Laws& laws, const Observations& observations) {
    return laws.holds && observations.within.known();
}

}  // namespace scalescout::modeler
