#include "modeler/data/validation.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <cmath>

namespace scalescout::modeler {
namespace {

/// Weights are inverse squares of the values, and must stay within the range of a double.
constexpr double greatest_size = 1e100;

}  // namespace

void check_points(const Measurements& measurements) {
    for (const auto& point : measurements.points) {
        if (point.size() != measurements.parameters.size()) {
            throw InputError(fmt::format("a point has {} values, but there are {} parameters", point.size(),
                                         measurements.parameters.size()));
        }
        for (std::size_t parameter = 0; parameter < point.size(); ++parameter) {
            if (!std::isfinite(point[parameter]) || point[parameter] < 0) {
                throw InputError(fmt::format("parameter {} has the value {}: values must be finite and not negative",
                                             measurements.parameters[parameter], point[parameter]));
            }
        }
    }
}

std::string fault_of(const Measurements& measurements, const Series& series) {
    for (const auto& sample : series.samples) {
        if (sample.point >= measurements.points.size()) {
            throw InputError(fmt::format("a sample of region \"{}\" refers to no point", series.region));
        }
        const double size = std::abs(sample.value);
        if (!(size < greatest_size) || (size != 0 && size < 1 / greatest_size)) {
            return fmt::format("the value {} is not between 1e-100 and 1e100 in size; rescale or drop it",
                               sample.value);
        }
    }
    return series.samples.empty() ? "it has no values" : "";
}

}  // namespace scalescout::modeler
