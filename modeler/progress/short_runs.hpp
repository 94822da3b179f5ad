#pragma once

#include <scalescout/measurements.hpp>

#include <cstdint>
#include <map>

#include "modeler/data/observations.hpp"
#include "modeler/predictive/marginal.hpp"

namespace scalescout::modeler {

/// The short runs of a series as uncertain observations: one estimate for each point that has no whole run.
class ShortRuns {
public:
    explicit ShortRuns(const Series& series);

    /// The series with a sample for each estimate.
    [[nodiscard]] Series completed(const Series& series) const;
    /// For the observations of that series.
    void add_doubts(Observations& observations) const;

    [[nodiscard]] bool empty() const { return estimates_.empty(); }

private:
    std::map<std::uint32_t, Marginal> estimates_;
};

}  // namespace scalescout::modeler
