#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "base/random.hpp"

namespace scalescout::synth {

/// The marks of one run, with shares of its time as their values. The last is 1 at 1.
using CourseOf = std::function<std::vector<Mark>(std::size_t candidate, std::size_t repetition)>;

/// Gives runs a course in time. Cheap to copy.
class Courses {
public:
    /// Synthetic ones: start-up, warm-up, drift and rare dear steps, alike for the runs of one application.
    Courses() = default;
    /// Those of real codes, one for each of the measurements. Throws InputError unless one has a whole run with marks.
    explicit Courses(std::span<const Measurements> codes);

    /// For one application, whose candidates rise. Of a real code, they take the recorded runs in order, and each adds
    /// a little noise, so that no two are just alike.
    [[nodiscard]] CourseOf draw(std::size_t candidates, Random random) const;

private:
    using Runs = std::vector<std::vector<Mark>>;
    std::vector<std::shared_ptr<const Runs>> codes_;
};

}  // namespace scalescout::synth
