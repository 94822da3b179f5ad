#pragma once

#include <scalescout/error.hpp>
#include <scalescout/measurements.hpp>
#include <scalescout/model.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace scalescout {

/// A change of regime that the user knows of: values up to and including `last` lie before it.
struct KnownChange {
    std::size_t parameter = 0;
    double last = 0;
};

/// What the user knows of how a metric depends on a parameter.
struct Assumption {
    std::size_t parameter = 0;
    /// Each term has this power of the parameter, or none. 1 is a start-up cost plus a cost per unit; 0 is no effect.
    double power = 0;
    /// Empty for all metrics.
    std::string metric;
};

struct FitOptions {
    /// Tried beside the normal form, and kept where the evidence pays for them.
    std::vector<UserTerm> terms;
    /// All in one parameter.
    std::vector<KnownChange> changes;
    /// Models of the same code on another machine, matched by region and metric. Their parameters must be the same.
    std::vector<Model> priors;
    /// Where two concern the same parameter and metric, the later one holds.
    std::vector<Assumption> assumptions;
};

/// Fits one model per series, in their order, on all threads; the series of one metric learn from each other.
/// Throws InputError if a parameter is negative or not
/// finite. A series that cannot be modeled gives a model with `error` set.
[[nodiscard]] std::vector<Model> fit(const Measurements& measurements, const FitOptions& options = {});

/// Fits one series, whose samples refer to the points of `measurements`, by itself.
[[nodiscard]] Model fit(const Measurements& measurements, const Series& series, const FitOptions& options = {});

}  // namespace scalescout
