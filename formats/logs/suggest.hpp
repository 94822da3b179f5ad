#pragma once

#include <string>
#include <string_view>

namespace scalescout::formats {

/// `--extract` flags for the kinds of lines whose numbers vary in the text of one or more logs, or else for
/// any that has numbers. Empty if there is none.
[[nodiscard]] std::string suggest_extraction(std::string_view text);

}  // namespace scalescout::formats
