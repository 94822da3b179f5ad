#pragma once

#include <span>
#include <vector>

#include "modeler/data/failures.hpp"
#include "modeler/predictive/surface.hpp"

namespace scalescout::modeler {

/// What runs that timed out add to a surface. At such a point the distribution is cut off below the bound. The rise
/// that this brings holds beyond it too, and fades toward the runs that finished: the cliff lies somewhere between.
class Timeouts {
public:
    Timeouts(const Surface& surface, std::span<const Failure> failures);

    [[nodiscard]] Marginal raised(const Surface& surface, const Point& point, Marginal marginal) const;

private:
    struct Bound {
        Point point;
        /// The rises of the 5%, 50% and 95% quantiles there, and the bound less the new median.
        double low;
        double median;
        double high;
        double floor;
    };
    std::vector<Bound> bounds_;
};

}  // namespace scalescout::modeler
