#include "modeler/growth/departure.hpp"

#include <algorithm>
#include <array>

#include "base/order.hpp"

namespace scalescout::analysis {
namespace {

// These priors are judgements.
struct RisingShape {
    double power;
    bool logarithmic;
    double prior;
};
/// The usual complexities weigh most.
constexpr auto rising_shapes = std::to_array<RisingShape>({{0, true, 0.19},
                                                           {0.25, false, 0.03},
                                                           {1.0 / 3, false, 0.04},
                                                           {0.5, false, 0.14},
                                                           {2.0 / 3, false, 0.03},
                                                           {0.75, false, 0.02},
                                                           {1, false, 0.22},
                                                           {1, true, 0.08},
                                                           {1.5, false, 0.1},
                                                           {2, false, 0.12},
                                                           {2, true, 0.02},
                                                           {3, false, 0.01}});
/// A line that is steeper than this on log-log paper has all powers stretched.
constexpr double steepest_usual_power = 2;
/// The share of plateaus that begin with a jump at the last value.
constexpr double last_jump_prior = 0.2;
/// Enough to place knees and outliers.
constexpr std::size_t most_places = 16;

}  // namespace

double shape_at(const Departure& departure, double value) {
    if (departure.kind == Departure::Kind::outlier || std::isinf(departure.power)) {
        const bool holds =
            departure.kind == Departure::Kind::outlier ? value == departure.place : value >= departure.place;
        return holds ? 1 : 0;
    }
    const double x = std::min(value, departure.place);
    return std::pow(x, departure.power) * (departure.logarithmic ? std::log(x) : 1);
}

std::vector<Departure> departures_along(const BoundedLine& line, const modeler::Observations& observations,
                                        std::size_t parameter) {
    auto places = line.values(parameter);
    const auto& scales = observations.scales;
    const double rise = scales[line.members.back()] / scales[line.members[0]] * line.bounds[0] / line.bounds.back();
    const double stretch = std::max(1.0, std::log(rise) / std::log(places.back() / places[0]) / steepest_usual_power);

    std::vector<Departure> departures;
    departures.reserve(rising_shapes.size() + (4 * std::min(places.size(), most_places)));
    for (const auto& [power, logarithmic, prior] : rising_shapes) {
        departures.push_back({.prior = prior, .power = stretch * power, .logarithmic = logarithmic});
    }
    modeler::keep_evenly(places, most_places);
    const auto count = static_cast<double>(places.size());
    for (const double place : places) {
        departures.push_back({.kind = Departure::Kind::outlier, .prior = 1 / count, .place = place});
        if (place == places.back()) {
            departures.push_back({Departure::Kind::plateau, last_jump_prior, INFINITY, false, place});
        } else if (place != places.front()) {
            // The way up is gradual, straight or sudden.
            for (const double power : {0, 1, 4}) {
                departures.push_back(
                    {Departure::Kind::plateau, (1 - last_jump_prior) / 3 / (count - 2), power, power == 0, place});
            }
        }
    }
    return departures;
}

}  // namespace scalescout::analysis
