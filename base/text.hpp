#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout {

/// Without the spaces around it, no-break and zero-width ones included.
[[nodiscard]] std::string_view trim(std::string_view text);

[[nodiscard]] std::string lowercase(std::string_view text);
[[nodiscard]] bool same_letters(std::string_view a, std::string_view b);

/// Whether `word` is among the space-separated `words`.
[[nodiscard]] bool is_one_of(std::string_view word, std::string_view words);

/// The pieces between any of `separators`, trimmed, without the empty ones.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The position of `name`, or else of the only entry that differs from it in letter case alone, or else `npos`.
[[nodiscard]] std::size_t find_name(std::span<const std::string> names, std::string_view name);

/// For a message: in quotes, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// For a message: the first few names.
[[nodiscard]] std::string name_list(std::span<const std::string> names);

/// In quotes, if a shell would change it.
[[nodiscard]] std::string shell_word(std::string_view text);

/// The shortest text that reads back as `value`; whole numbers have no exponent.
[[nodiscard]] std::string exact_number(double value);

/// Unlike std::hash, the same on every machine.
[[nodiscard]] std::uint64_t digest(std::string_view text);

/// A name's letters and digits in lower case, so that "Wall time" is "wall_time".
[[nodiscard]] std::string folded(std::string_view text);

}  // namespace scalescout
