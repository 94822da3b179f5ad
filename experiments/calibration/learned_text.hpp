#pragma once

#include <cstddef>
#include <string>

#include "modeler/calibration/prior.hpp"

namespace scalescout::calibration {

/// The content of modeler/calibration/learned.inc: a line for each number or each row of kinds, with its name.
[[nodiscard]] std::string learned_text(const modeler::Calibration& calibration, std::size_t sets, std::size_t sources);

}  // namespace scalescout::calibration
