#pragma once

#include <scalescout/measurements.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace scalescout {

/// In the order of `Status`.
inline constexpr std::array<std::string_view, 4> status_names{"ok", "failed", "timeout", "pending"};

[[nodiscard]] inline std::string_view status_name(Status status) {
    return status_names[static_cast<std::size_t>(status)];
}

/// Starts the reason of a failure that says nothing about the run's point.
inline constexpr std::string_view interrupted = "interrupted: ";

/// Why a logged run is not ok.
[[nodiscard]] inline std::string note_of(const Run& run) {
    const auto note = std::ranges::find(run.meta, "meta_note", &Labels::value_type::first);
    return note != run.meta.end() ? note->second : "";
}

}  // namespace scalescout
