#pragma once

// A note is a warning that asks nothing of the user. It travels in the same lists, where its first word marks it, and
// the program shows it only with --verbose.

#include <string>
#include <string_view>

namespace scalescout {

inline constexpr std::string_view note_mark = "note: ";

[[nodiscard]] inline std::string as_note(std::string_view message) {
    return std::string(note_mark).append(message);
}

[[nodiscard]] inline bool is_note(std::string_view warning) {
    return warning.starts_with(note_mark);
}

}  // namespace scalescout
