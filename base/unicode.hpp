#pragma once

#include <string>
#include <string_view>

namespace scalescout {

/// Stands for bytes that are no text in their encoding.
inline constexpr std::string_view replacement_character = "\uFFFD";

/// Valid UTF-8 from text in an encoding that iconv knows. A byte order mark overrules `encoding`. Throws InputError for
/// an unknown encoding.
[[nodiscard]] std::string to_utf8(std::string bytes, const std::string& encoding = "UTF-8");

/// The same for texts that differ only in letter case or in Unicode form.
[[nodiscard]] std::string case_folded(std::string_view text);

/// With control characters and marks of writing direction as escapes, so that a terminal only shows the text.
[[nodiscard]] std::string with_escapes(std::string_view text);

}  // namespace scalescout
