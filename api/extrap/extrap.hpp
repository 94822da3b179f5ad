#pragma once

#include "api/command.hpp"

namespace scalescout::api {

/// Does what Extra-P does with these flags, and writes the files that they name.
[[nodiscard]] Result extrap(const Arguments& arguments);

}  // namespace scalescout::api
