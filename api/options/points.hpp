#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "api/arguments.hpp"

namespace scalescout::api {

struct ParameterValue {
    std::size_t parameter = 0;
    double value = 0;
};

/// Reads "p=128". Messages name the option.
[[nodiscard]] ParameterValue parse_parameter_value(std::string_view option, std::string_view text,
                                                   const Measurements& measured);

/// The points of all `--at` flags, as in "p=256,512,n=2GB" or "p=64..4096", with NaN where a flag gives no value.
[[nodiscard]] std::vector<Point> read_partial_points(const Arguments& arguments, const Measurements& measurements);

/// The same, where only parameters that never vary may be left out.
[[nodiscard]] std::vector<Point> read_targets(const Arguments& arguments, const Measurements& measurements);

}  // namespace scalescout::api
