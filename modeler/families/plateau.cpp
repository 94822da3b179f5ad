// Work that is divided until a resource is full, 1 / min(x, k), for a negative number -k; and a floor that the work
// outgrows, max(x, k), for a positive one. k is even on a log scale, with two values or more on each side.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "modeler/families/family.hpp"

namespace scalescout::modeler {
namespace {

constexpr int plateau_steps = 16;

double plateau_value(Shape shape, double x, double) {
    return shape.number < 0 ? 1 / std::min(x, -shape.number) : std::max(x, shape.number);
}

std::vector<Choice> plateau_choices(std::span<const double> values) {
    std::vector<Choice> choices;
    const double step =
        values.size() < 5 ? 0
                          : std::log(std::sqrt(values.end()[-3] * values.end()[-2]) / values[1]) / (plateau_steps - 1);
    for (int index = 0; index < plateau_steps && step > 0; ++index) {
        const double edge = values[1] * std::exp(step * index);
        for (const double sign : {-1, 1}) {
            choices.push_back(
                {.shape = {sign * edge}, .prior = 0.5 / plateau_steps, .width = edge * std::min(step, 1.0)});
        }
    }
    return choices;
}

std::variant<Factor, std::string> describe_plateau(Shape shape, const std::string& name) {
    return fmt::format("{}({}, {:.4g})", shape.number < 0 ? "1 / min" : "max", name, std::abs(shape.number));
}

}  // namespace

Family plateau_family() {
    return {.value = plateau_value,
            .choices = plateau_choices,
            .describe = describe_plateau,
            .odds = 0.1,
            .moved = [](Shape shape, double step) { return Shape{shape.number * std::exp(step)}; }};
}

}  // namespace scalescout::modeler
