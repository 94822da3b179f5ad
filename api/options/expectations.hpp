#pragma once

#include <vector>

#include "answers/fit/expectations.hpp"
#include "api/arguments.hpp"

namespace scalescout::api {

/// Reads --expect, --expect-file and --min-impact. Throws InputError for a line that is malformed or matches no region.
[[nodiscard]] std::vector<answers::Expectation> read_expectations(const Arguments& arguments,
                                                                  const Measurements& measurements);

}  // namespace scalescout::api
