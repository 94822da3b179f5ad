#pragma once

#include <string>
#include <string_view>

namespace scalescout {

/// For a message: an option as the user of this front end writes it, with an example of its value if one is given. By
/// default that is a flag, as in `--cores 16`.
[[nodiscard]] std::string option_name(std::string_view name, std::string_view value = {});

/// A front end with another form calls this once, before any work.
void word_options_with(std::string (*wording)(std::string_view name, std::string_view value));

}  // namespace scalescout
