#pragma once

#include <string>
#include <vector>

#include "api/arguments.hpp"
#include "experiments/transfer/platform.hpp"
#include "experiments/transfer/predict.hpp"

/// What `transfer` and `bench transfer` share. Defined in transfer.cpp.
namespace scalescout::api {

[[nodiscard]] std::vector<Option> with_transfer_options(std::vector<Option> options);
[[nodiscard]] transfer::Layout read_layout(const Arguments& arguments);
[[nodiscard]] transfer::PredictOptions read_predict_options(const Arguments& arguments);

/// The platforms that the operands name; a folder stands for its CSV files.
[[nodiscard]] std::vector<transfer::Platform> read_platforms(const Arguments& arguments,
                                                             std::vector<std::string>& warnings);

}  // namespace scalescout::api
