#pragma once

#include <scalescout/measurements.hpp>

#include <vector>

namespace scalescout::modeler {

/// A point at which a series has no value, because every run there failed or timed out.
struct Failure {
    Point point;
    Status status = Status::failed;
    /// What the value there would have exceeded; 0 if nothing is known.
    double bound = 0;
};

/// Whether a run that gave no value was one of the series. A reader names the region where only one benchmark of a file
/// failed.
[[nodiscard]] bool concerns(const Run& run, const Series& series);

/// In rising order of the points. A timeout bounds only a series that is most of its runs' time.
[[nodiscard]] std::vector<Failure> failures_of(const Measurements& measurements, const Series& series);

}  // namespace scalescout::modeler
