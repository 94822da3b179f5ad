#pragma once

#include <scalescout/read.hpp>

#include <map>
#include <string>
#include <vector>

#include "api/arguments.hpp"

namespace scalescout::api {

/// `options`, followed by those that say how to read measurements (--params, --metrics, --where and the like).
[[nodiscard]] std::vector<Option> with_input_options(std::vector<Option> options);

/// Also takes "known-parameters" and "load-balance", which commands set and users do not.
[[nodiscard]] ReadOptions read_options(const Arguments& arguments);

/// Reads the measurements at `path` as those options say. The caller shows the warnings.
[[nodiscard]] ReadResult read_input(const std::string& path, const Arguments& arguments);
/// The same for all operands together.
[[nodiscard]] ReadResult read_operands(const Arguments& arguments);

/// The same, where the column `category` is one even if it holds numbers.
[[nodiscard]] ReadResult read_operands_by(const Arguments& arguments, const std::string& category);

/// What `source` says, by the name of a file without its ending.
[[nodiscard]] std::map<std::string, std::string> read_sources(const Arguments& arguments);

}  // namespace scalescout::api
