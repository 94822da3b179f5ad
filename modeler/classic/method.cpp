#include "modeler/classic/method.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace scalescout::classic {

std::vector<Exponents> default_exponents(bool with_logarithms, bool with_falling) {
    // Each power, with the largest power of the logarithm that goes with it.
    constexpr std::array<Exponents, 20> table{{{0, 2},       {1.0 / 4, 2}, {1.0 / 3, 2}, {1.0 / 2, 2},  {2.0 / 3, 2},
                                               {3.0 / 4, 2}, {4.0 / 5, 0}, {1, 2},       {5.0 / 4, 1},  {4.0 / 3, 1},
                                               {3.0 / 2, 2}, {5.0 / 3, 0}, {7.0 / 4, 0}, {2, 2},        {9.0 / 4, 0},
                                               {7.0 / 3, 0}, {5.0 / 2, 2}, {8.0 / 3, 0}, {11.0 / 4, 0}, {3, 1}}};
    std::vector<Exponents> exponents;
    for (const auto& [power, largest] : table) {
        for (int log_power = power == 0 ? 1 : 0; log_power <= (with_logarithms ? largest : 0); ++log_power) {
            exponents.push_back({power, static_cast<double>(log_power)});
        }
    }
    for (std::size_t i = 0, rising = exponents.size(); with_falling && i < rising; ++i) {
        exponents.push_back({0 - exponents[i].power, 0 - exponents[i].log_power});
    }
    return exponents;
}

double term_value(Exponents exponents, double x) {
    const double power = exponents.power == 0 ? 1 : std::pow(x, exponents.power);
    return exponents.log_power == 0 ? power : power * std::pow(std::log2(x), exponents.log_power);
}

double Function::operator()(const Point& point) const {
    double sum = constant;
    for (const auto& product : products) {
        double value = product.coefficient;
        for (const auto& [parameter, exponents] : product.parts) {
            value *= term_value(exponents, point[parameter]);
        }
        sum += value;
    }
    return sum;
}

}  // namespace scalescout::classic
