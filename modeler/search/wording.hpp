#pragma once

#include <scalescout/formula.hpp>

#include <memory>
#include <span>
#include <string>

#include "modeler/search/component.hpp"

namespace scalescout::modeler {

using UserTerms = std::vector<std::shared_ptr<const UserTerm>>;

/// The constant comes first. Axes past the parameters refer to `user_terms`.
[[nodiscard]] Formula formula_of(const Component& component, std::span<const std::string> parameters,
                                 const UserTerms& user_terms);

/// `1 / formula`: a product again if the formula is one, and else one term with an expression.
[[nodiscard]] Formula reciprocal_of(const Formula& formula, std::span<const std::string> parameters);

}  // namespace scalescout::modeler
