// x^i for i from 3.25 to 11 in quarters, as in quantum chemistry. Whole exponents are the likeliest, and low ones.

#include "modeler/families/family.hpp"

namespace scalescout::modeler {
namespace {

std::vector<Choice> high_power_choices(std::span<const double>) {
    std::vector<Choice> choices;
    for (int quarters = 13; quarters <= 44; ++quarters) {
        const double odds = quarters % 4 == 0 ? 4 : (quarters % 2 == 0 ? 2 : 1);
        choices.push_back({.shape = {quarters / 4.0}, .prior = odds * 9 / (quarters * quarters)});
    }
    return choices;
}

}  // namespace

Family high_power_family() {
    return {
        .value = power_value, .choices = high_power_choices, .describe = describe_power, .odds = 0.05, .witnesses = 3};
}

}  // namespace scalescout::modeler
