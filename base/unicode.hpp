#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace scalescout {

/// Valid UTF-8 from UTF-8, marked UTF-16 or Windows-1252. A stray byte affects only the letters that touch it.
[[nodiscard]] std::string to_utf8(std::string bytes);

/// The same for texts that differ only in letter case or in Unicode form.
[[nodiscard]] std::string case_folded(std::string_view text);

/// With control characters and marks of writing direction as escapes, so that a terminal only shows the text.
[[nodiscard]] std::string with_escapes(std::string_view text);

}  // namespace scalescout
