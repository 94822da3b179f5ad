#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/extrap/python_format.hpp"

namespace scalescout::report {

/// Literal text, or a placeholder of Extra-P's format strings.
struct TemplatePiece {
    /// Empty for literal text.
    std::string name;
    /// The literal text, a list's separator, or the notation of a model.
    std::string text;
    /// `{?name}`: blank where it repeats the line before.
    bool hide_repeats = false;
    PythonFormat format;
    /// What each entry of a list looks like.
    std::vector<TemplatePiece> entry;
};

/// Fills in the defaults. Throws InputError, naming the placeholder at fault.
[[nodiscard]] std::vector<TemplatePiece> parse_extrap_template(std::string_view text);

}  // namespace scalescout::report
