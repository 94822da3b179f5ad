#include "modeler/data/validation.hpp"

#include <fmt/format.h>

#include <cmath>

namespace scalescout::modeler {
namespace {

/// Weights are inverse squares of the values, and must stay within the range of a double.
constexpr double greatest_size = 1e100;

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

void check_options(const Measurements& measurements, const FitOptions& options) {
    for (const auto& change : options.changes) {
        if (change.parameter >= measurements.parameters.size() || change.parameter != options.changes[0].parameter) {
            throw InputError("the known changes of regime must all lie in one parameter of the measurements");
        }
    }
    for (const auto& term : options.terms) {
        for (const auto& point : measurements.points) {
            if (!std::isfinite(term.function(point))) {
                throw InputError(
                    fmt::format("the term \"{}\" has no finite value at a measured point: change the "
                                "term, or leave the point out",
                                term.text));
            }
        }
    }
    for (const auto& prior : options.priors) {
        if (prior.parameters != measurements.parameters) {
            throw InputError("a prior must have the parameters of the measurements, in the same order");
        }
    }
}

}  // namespace

void validate(const Measurements& measurements, const FitOptions& options) {
    check_points(measurements);
    check_options(measurements, options);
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
