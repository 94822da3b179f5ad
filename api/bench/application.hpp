#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "study/study.hpp"

namespace scalescout::api {

struct ApplicationOptions {
    std::string preset;
    /// Each replaces the preset's range.
    std::optional<int> parameters;
    std::optional<double> noise;
    std::uint64_t seed = 0;
    std::uint64_t index = 0;
};

/// A synthetic application, whose true scaling is known.
struct Application {
    Study study;
    std::string cores_rule;
    std::string family;
    std::string formula;
    /// Of every candidate four times, in core-seconds.
    double grid_cost = 0;
    std::function<double(const Point&)> truth;
    std::function<double(std::size_t candidate, std::size_t repetition)> measure;
};

/// One of the cases that `synth` draws.
[[nodiscard]] Application draw_application(const ApplicationOptions& options);

}  // namespace scalescout::api
