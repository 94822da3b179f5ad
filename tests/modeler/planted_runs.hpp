#pragma once

#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "base/random.hpp"

namespace scalescout::planted {

using Truth = std::function<double(const Point&)>;

struct Noise {
    double deviation = 0;
    int repetitions = 1;
    std::uint64_t seed = 1;
};

inline std::vector<double> doubling(double first, int count) {
    std::vector<double> values(count);
    std::ranges::generate(values, [next = first / 2]() mutable { return next *= 2; });
    return values;
}

inline std::vector<Point> grid(const std::vector<std::vector<double>>& axes) {
    std::vector<Point> points{{}};
    for (const auto& axis : axes) {
        std::vector<Point> longer;
        for (const auto& point : points) {
            for (const double value : axis) {
                longer.emplace_back(point).push_back(value);
            }
        }
        points = longer;
    }
    return points;
}

/// The parameters are named p, n, k, d, e and f. Samples are numbered like the lines of a CSV file.
inline Measurements measure(const Truth& truth, const std::vector<Point>& points, const Noise& noise = {}) {
    Measurements measurements{.points = points, .series = {Series{}}};
    for (std::size_t parameter = 0; parameter < points.front().size(); ++parameter) {
        measurements.parameters.emplace_back(1, "pnkdef"[parameter]);
    }
    Random random(noise.seed);
    std::uint32_t line = 1;
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        for (int repetition = 0; repetition < noise.repetitions; ++repetition) {
            const double value = truth(points[point]) * (1 + (noise.deviation * random.normal()));
            measurements.series[0].samples.push_back({.point = point, .value = value, .line = ++line});
        }
    }
    return measurements;
}

inline Model model_of(const Truth& truth, const std::vector<std::vector<double>>& axes, const Noise& noise = {}) {
    return fit(measure(truth, grid(axes), noise)).front();
}

inline std::string text_of(const Model& model) {
    return to_string(model.formula, model.parameters);
}

inline double error_at(const Model& model, const Truth& truth, const Point& point) {
    return std::abs(std::log(model.predict(point).value / truth(point)));
}

/// The message of the diagnostic of this kind; empty if there is none.
inline std::string note(const Model& model, const std::string& kind, const std::vector<Point>& targets = {}) {
    const auto notes = model.diagnose(targets);
    const auto found = std::ranges::find(notes, kind, &Diagnostic::kind);
    return found == notes.end() ? "" : found->message;
}

}  // namespace scalescout::planted
