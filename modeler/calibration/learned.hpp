#pragma once

#include "modeler/predictive/gate.hpp"
#include "modeler/predictive/other_machine.hpp"

namespace scalescout::modeler {

/// All that `scalescout calibrate` learns from real measurements.
struct Calibration {
    std::array<float, likeness_grades> likeness{};
    std::array<float, Gate::weight_count> gate{};
};

/// From learned.inc, which that command wrote.
extern const Calibration learned;

}  // namespace scalescout::modeler
