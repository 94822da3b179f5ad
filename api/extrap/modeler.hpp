#pragma once

#include <string>
#include <vector>

#include "api/arguments.hpp"
#include "modeler/classic/classic.hpp"

namespace scalescout::api {

struct ExtrapModeler {
    classic::Options options;
    /// The exponents that the user listed.
    std::vector<double> listed_exponents;
};

[[nodiscard]] classic::Measure read_extrap_measure(const Arguments& arguments);

/// Reads --modeler, --options, --median and --measure. Throws InputError, naming it, for whatever cannot be honoured.
[[nodiscard]] ExtrapModeler read_extrap_modeler(const Arguments& arguments, std::size_t parameter_count);

/// The text for --help-modeler.
[[nodiscard]] std::string extrap_modeler_help(const std::string& name);

}  // namespace scalescout::api
