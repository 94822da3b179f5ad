// x^i for any i from -2.3 to 4, all equally likely.

#include "modeler/families/family.hpp"

namespace scalescout::modeler {
namespace {

std::vector<Choice> free_power_choices(std::span<const double>) {
    std::vector<Choice> choices;
    for (int twentieths = -46; twentieths <= 80; ++twentieths) {
        if (twentieths != 0) {
            choices.push_back({.shape = {twentieths / 20.0}, .prior = 0.01, .width = 0.05});
        }
    }
    return choices;
}

}  // namespace

Family free_power_family() {
    return {.value = power_value,
            .choices = free_power_choices,
            .describe = describe_power,
            .odds = 0.05,
            .moved = [](Shape shape, double step) { return Shape{shape.number + step}; }};
}

}  // namespace scalescout::modeler
