#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "agent/policy/policy.hpp"

namespace scalescout::agent {

/// Both throw InputError, naming the source, unless it is a policy of this or an earlier version.
[[nodiscard]] Policy parse_policy(std::string_view text, const std::string& source);
[[nodiscard]] Policy read_policy(const std::filesystem::path& path);

/// The text that `parse_policy` reads back exactly, with `note` as a comment.
[[nodiscard]] std::string policy_text(const Policy& policy, std::string_view note = {});

}  // namespace scalescout::agent
