#pragma once

#include <string>
#include <string_view>
#include <vector>

// A variable may hold a secret. So text that is kept refers to it by name, and gets its value only where it is used.

namespace scalescout::runner {

/// Empty if it is not set.
[[nodiscard]] std::string variable_value(std::string_view name);

/// What stands for the variable within text: its name between two zero bytes, which no argument or file name can hold.
[[nodiscard]] std::string variable_reference(std::string_view name);

/// The text with each reference replaced by the variable's value, or for people by `{env.NAME}`.
[[nodiscard]] std::string with_variable_values(std::string_view text);
[[nodiscard]] std::string with_variable_names(std::string_view text);

[[nodiscard]] std::vector<std::string> variables_in(std::string_view text);

}  // namespace scalescout::runner
