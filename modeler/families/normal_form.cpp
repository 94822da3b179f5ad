// x^i * log2(x)^j, with the exponents of Calotoiu et al. (SC 2013) and their negatives.
// The priors are judgements of how often each factor stands in the textbooks' cost formulas.

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "modeler/families/family.hpp"

namespace scalescout::modeler {
namespace {

constexpr std::array grid_exponents{1.0 / 4, 1.0 / 3, 1.0 / 2, 2.0 / 3,  3.0 / 4, 4.0 / 5, 1.0,
                                    5.0 / 4, 4.0 / 3, 3.0 / 2, 5.0 / 3,  7.0 / 4, 2.0,     9.0 / 4,
                                    7.0 / 3, 5.0 / 2, 8.0 / 3, 11.0 / 4, 3.0};

// Odds against a rising power in thirds or quarters, without a logarithm.
constexpr double whole_odds = 3;
constexpr double half_odds = 1.7;
constexpr std::array logarithm_odds{1.0, 0.7, 0.4};
/// For `x` and for the pure logarithms.
constexpr double textbook_odds = 1.7;
/// For `1 / x`.
constexpr double divided_odds = 5;
constexpr double falling_odds = 0.8;
constexpr double superlinear_odds = 0.12;
constexpr double falling_logarithm_odds = 0.4;

/// Beside work that is divided there stand the costs of communication: trees, surfaces, and one-by-one exchanges.
constexpr std::array<Choice, 10> usual_overheads{{{{0, 1}, 0.38},
                                                  {{0, 2}, 0.04},
                                                  {{1.0 / 3}, 0.03},
                                                  {{0.5}, 0.08},
                                                  {{1}, 0.12},
                                                  {{1, 1}, 0.02},
                                                  {{-1}, 0.1},
                                                  {{-2.0 / 3}, 0.04},
                                                  {{-0.5}, 0.07},
                                                  {{-1.0 / 3}, 0.02}}};
constexpr double unusual_overhead_share = 0.1;

double commonness(Shape shape) {
    const double size = std::abs(shape.number);
    const double fraction = size - std::floor(size);
    double odds = (fraction == 0 ? whole_odds : (fraction == 0.5 ? half_odds : 1)) * logarithm_odds[shape.log_power];
    if (size == 0 || (size == 1 && shape.log_power == 0)) {
        odds *= shape.number < 0 ? divided_odds : textbook_odds;
    }
    if (shape.number < 0) {
        odds *= (size > 1 ? superlinear_odds : falling_odds) * (shape.log_power > 0 ? falling_logarithm_odds : 1);
    }
    return odds;
}

std::vector<Choice> unweighted_normal_form() {
    std::vector<Choice> choices{{{0, 1}}, {{0, 2}}};
    for (const double sign : {1, -1}) {
        for (const double exponent : grid_exponents) {
            for (std::uint8_t log_power = 0; log_power <= 2; ++log_power) {
                choices.push_back({{sign * exponent, log_power}});
            }
        }
    }
    return choices;
}

std::vector<Choice> normal_form_choices(std::span<const double>) {
    auto choices = unweighted_normal_form();
    for (auto& choice : choices) {
        choice.prior = normal_form_prior(choice.shape);
    }
    return choices;
}

}  // namespace

double power_value(Shape shape, double x, double log_x) {
    // The commonest powers need no exponential.
    const std::array whole{1 / x, 1.0, x, x * x, x * x * x};
    const bool is_whole = shape.number >= -1 && shape.number <= 3 && shape.number == static_cast<int>(shape.number);
    double value = is_whole ? whole[static_cast<std::size_t>(shape.number + 1)] : std::exp(shape.number * log_x);
    for (int i = 0; i < shape.log_power; ++i) {
        value *= x > 0 ? log_x * std::numbers::log2e : 0;
    }
    return value;
}

std::variant<Factor, std::string> describe_power(Shape shape, const std::string&) {
    return Factor{.power = shape.number, .log_power = shape.log_power};
}

double normal_form_prior(Shape shape) {
    static const double total = [] {
        double sum = 0;
        for (const auto& choice : unweighted_normal_form()) {
            sum += commonness(choice.shape);
        }
        return sum;
    }();
    return commonness(shape) / total;
}

double overhead_prior(Shape shape) {
    const auto* usual = std::ranges::find(usual_overheads, shape, &Choice::shape);
    return (usual == usual_overheads.end() ? 0 : usual->prior) + (unusual_overhead_share * normal_form_prior(shape));
}

std::span<const Shape> common_shapes(bool falling) {
    static constexpr std::array<Shape, 3> down{{{-1}, {-2.0 / 3}, {-0.5}}};
    static constexpr std::array<Shape, 6> up{{{0, 1}, {0.5}, {1}, {1, 1}, {2}, {3}}};
    return falling ? std::span<const Shape>(down) : up;
}

Family normal_form_family() {
    return {power_value, normal_form_choices, describe_power};
}

}  // namespace scalescout::modeler
