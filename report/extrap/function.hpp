#pragma once

#include <string>
#include <vector>

#include "modeler/classic/method.hpp"

namespace scalescout::report {

enum class Notation { plain, python, latex };

/// How Extra-P writes formulas, character for character, since scripts parse them.
struct ExtrapNotation {
    std::vector<std::string> parameters;
    /// Exponents that the user gave as decimals are printed as decimals, and all others as fractions.
    std::vector<double> decimal_exponents;

    [[nodiscard]] std::string operator()(const classic::Function& function, Notation notation) const;
    /// With the range of each segment, if there are two.
    [[nodiscard]] std::string operator()(const classic::Result& result, Notation notation) const;
    /// As in "p<=6.0".
    [[nodiscard]] std::string range_of(const classic::Result& result, std::size_t segment) const;
};

}  // namespace scalescout::report
