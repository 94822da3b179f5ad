#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "modeler/deviation/design.hpp"

namespace scalescout::modeler {

/// Beyond the data, real codes drift from their law: what falls levels off, and what is flat starts to rise. The drift
/// is linear in these quantities. They stand once for parameters that do not count cores, and once for those that do.
inline constexpr auto drift_names = std::to_array<std::string_view>(
    {"at once", "at a slope of -1", "at a slope of 0", "at a slope of 1/2", "at a slope of 1", "at a slope of 2",
     "at a slope of 3", "at a slope of 5", "per rise of the slope", "per steep rise of the slope",
     "per fall of the slope", "per rise past the next whole slope"});
/// The same for a variance that adds to the deviation's.
inline constexpr auto spread_names = std::to_array<std::string_view>(
    {"a walk", "a slope", "a slope, where the law is steep", "a slope, where it is flat", "a slope, where it bends up",
     "a slope, after an event", "a walk below the data"});

using Drifts = std::array<float, (2 * drift_names.size()) + 1>;
using Spreads = std::array<float, 2 * spread_names.size()>;

/// What one law says of a point.
struct LawAtTarget {
    double level = 0;
    /// Between two regimes, and beyond the data in a parameter whose exponent is assumed.
    double variance = 0;
    std::vector<double> columns;
    /// The last one is for the growth that may follow a step.
    Drifts drifts{};
    Spreads spreads{};
};

/// A point to predict.
class Target {
public:
    /// `point` has a value per axis.
    Target(const Point& point, const Laws& laws, const Design& design, const Observations& observations);

    [[nodiscard]] const Site& site() const { return site_; }
    /// The site that was measured at this point or very close to it, with repetitions that show its jitter to be no
    /// noise.
    [[nodiscard]] std::optional<std::size_t> measured_site() const { return measured_site_; }

    void evaluate(const Law& law, std::size_t columns, LawAtTarget& result) const;

private:
    /// How far the point lies beyond the data in one parameter, in factors of e; negative below it.
    struct Excess {
        double distance = 0;
        bool counts_cores = false;
        /// Of the last step of the data.
        double span = 0;
    };

    /// The point; then for each excess above the data, the point moved back to the edge and one step further.
    std::vector<Point> waypoints(const Point& point, const Observations& observations);

    std::vector<Excess> excesses_;
    Places places_;
    Site site_;
    double misfit_variance_ = 0;
    std::optional<std::size_t> measured_site_;
};

}  // namespace scalescout::modeler
