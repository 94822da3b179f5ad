#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "experiments/llm/chat.hpp"

namespace scalescout::tuning {

struct ProbeResult {
    std::string name;
    std::size_t asked = 0;
    std::size_t right = 0;
};

/// Asks `count` questions of each kind of arithmetic that predicting from examples needs.
[[nodiscard]] std::vector<ProbeResult> probe_arithmetic(const Chat& chat, std::size_t count, Random random);

}  // namespace scalescout::tuning
