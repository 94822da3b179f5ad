#include "modeler/calibration/learned.hpp"

namespace scalescout::modeler {

constinit const Calibration learned{
#include "modeler/calibration/learned.inc"
};

}  // namespace scalescout::modeler
