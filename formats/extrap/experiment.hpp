#pragma once

#include <scalescout/measurements.hpp>

#include <span>
#include <string>

#include "modeler/classic/method.hpp"

namespace scalescout::formats {

struct ModelSet {
    std::string name = "New model";
    classic::Variant variant = classic::Variant::basic;
    classic::Measure measure = classic::Measure::mean;
    /// One per series, or none. A result with an error is left out.
    std::span<const classic::Result> results;
    /// "weak", "weak_threaded" or "strong" for profiles; otherwise empty.
    std::string scaling;
    /// Stores every sample beside the statistics of its point.
    bool keep_values = true;
};

/// The bytes of an .extra-p file. Save them with `write_file`.
[[nodiscard]] std::string to_experiment(const Measurements& measurements, const ModelSet& models = {});

}  // namespace scalescout::formats
