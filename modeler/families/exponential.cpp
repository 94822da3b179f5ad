// b^x for any base above 1. Half of the prior lies on whole bases, and the rest is even in the logarithm of the growth.

#include <cmath>

#include "modeler/families/family.hpp"

namespace scalescout::modeler {
namespace {

/// The natural logarithm of the growth from 0 to the largest value. Below the least, a polynomial does as well; the
/// square of the greatest still fits a double.
constexpr double least_growth = 2;
constexpr double greatest_growth = 150;
constexpr int growth_steps = 55;

double exponential_value(Shape shape, double x, double) {
    return std::pow(shape.number, x);
}

std::vector<Choice> exponential_choices(std::span<const double> values) {
    std::vector<Choice> choices;
    for (int base = 2; base <= 10 && std::log(base) * values.back() < greatest_growth; ++base) {
        choices.push_back({.shape = {static_cast<double>(base)}, .prior = base == 2 ? 0.3 : 0.025});
    }
    // Past this, a base has too many digits to be read.
    constexpr double greatest_exponent = 1000;
    const double step = std::log(greatest_growth / least_growth) / growth_steps;
    for (int index = 0; index < growth_steps && values.back() <= greatest_exponent; ++index) {
        const double rate = least_growth * std::exp(step * index) / values.back();
        choices.push_back(
            {.shape = {std::exp(rate)}, .prior = 0.5 / growth_steps, .width = std::exp(rate) * rate * step});
    }
    return choices;
}

/// A whole base is exact.
Shape moved_base(Shape shape, double step) {
    return shape.number == std::round(shape.number) ? shape : Shape{std::pow(shape.number, std::exp(step))};
}

std::variant<Factor, std::string> describe_exponential(Shape shape, const std::string&) {
    return Factor{.base = shape.number};
}

}  // namespace

Family exponential_family() {
    return {.value = exponential_value,
            .choices = exponential_choices,
            .describe = describe_exponential,
            .odds = 0.05,
            .witnesses = 3,
            .moved = moved_base};
}

}  // namespace scalescout::modeler
