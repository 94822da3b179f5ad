#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"

namespace scalescout::testing {

/// The bytes after a few random edits, some of which copy from `others`. In a tar archive, they mostly stay within a
/// member; in a zip archive, the checksums are mostly made right again. Otherwise few would get past the container.
[[nodiscard]] std::string mutated(std::string bytes, const std::vector<std::string>& others, Random& random);

}  // namespace scalescout::testing
