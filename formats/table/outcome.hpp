#pragma once

#include <scalescout/measurements.hpp>

#include <optional>
#include <string_view>

namespace scalescout::formats {

/// The status that a cell names, in any tool's words: "COMPLETED", "pass", "OOM", "CANCELLED by 17", ">3600".
[[nodiscard]] std::optional<Status> parse_status(std::string_view text);

/// Whether a cell in a column of values says that the run gave none.
[[nodiscard]] inline bool stands_for_failure(std::string_view text) {
    return parse_status(text).value_or(Status::ok) != Status::ok;
}

/// "true", "no", "1" and the like.
[[nodiscard]] std::optional<bool> parse_truth(std::string_view text);

}  // namespace scalescout::formats
