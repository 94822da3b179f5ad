#pragma once

#include <scalescout/formula.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace scalescout::modeler {

/// Which factor of a family is meant. What the number stands for is the family's own affair.
struct Shape {
    double number = 0;
    std::uint8_t log_power = 0;

    bool operator==(const Shape&) const = default;
};

struct Choice {
    Shape shape;
    /// The priors of a family's choices sum to about 1.
    double prior = 0;
    /// Above 0, the choice stands for all numbers in a stretch of this width, and the search may look closer.
    double width = 0;
};

inline constexpr std::size_t most_choices = 128;

/// A set of factors in one parameter. Each file in this folder defines one, and is found by its name.
struct Family {
    /// `log_x` is the natural logarithm of `x`.
    double (*value)(Shape shape, double x, double log_x);
    /// At most `most_choices`, for a parameter with these rising values. None if the family does not suit them.
    std::vector<Choice> (*choices)(std::span<const double> values);
    /// A `Factor`, or else an expression in the parameter `name`.
    std::variant<Factor, std::string> (*describe)(Shape shape, const std::string& name);
    /// The prior odds against the normal form.
    double odds = 1;
    /// A term with such a factor must matter at this many values of the parameter: a steep one fits any single step.
    std::size_t witnesses = 0;
    /// Where the number is fitted freely: the shape `step` away, in units in which 1 is a large change.
    Shape (*moved)(Shape shape, double step) = nullptr;
    /// That of its file, by which saved models know it. The table fills it in.
    std::string_view name;
};

/// The normal form comes first.
[[nodiscard]] std::span<const Family> families();
inline constexpr std::uint8_t normal_form = 0;

/// `x^number * log2(x)^log_power`, for the families of that form.
[[nodiscard]] double power_value(Shape shape, double x, double log_x);
[[nodiscard]] std::variant<Factor, std::string> describe_power(Shape shape, const std::string& name);

/// The prior probability of a factor of the normal form; and that of a second one, where the first falls.
[[nodiscard]] double normal_form_prior(Shape shape);
[[nodiscard]] double overhead_prior(Shape shape);

/// The factors of the normal form that real codes show most.
[[nodiscard]] std::span<const Shape> common_shapes(bool falling);

}  // namespace scalescout::modeler
