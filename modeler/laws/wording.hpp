#pragma once

#include <scalescout/formula.hpp>

#include <span>
#include <string>

#include "modeler/laws/laws.hpp"

namespace scalescout::modeler {

/// Of one regime of the law. The constant comes first. Axes past the parameters refer to `user_terms`.
[[nodiscard]] Formula formula_of(const Law& law, std::uint32_t regime, const Laws& laws,
                                 std::span<const std::string> parameters, const UserTerms& user_terms);

/// `1 / formula`: a product again if the formula is one, and else one term with an expression.
[[nodiscard]] Formula reciprocal_of(const Formula& formula, std::span<const std::string> parameters);

}  // namespace scalescout::modeler
