#pragma once

#include <scalescout/error.hpp>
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

}  // namespace scalescout
