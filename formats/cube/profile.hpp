#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/cube/anchor.hpp"

namespace scalescout::formats::cube {

inline constexpr std::string_view balance_metric = "load_balance";

/// Whether the options ask for the load balance of this metric. Only the time has one.
[[nodiscard]] bool wants_balance(const ReadOptions& options, const Metric& metric);

struct Reading {
    std::uint32_t node = 0;
    /// Index into the anchor's metrics.
    std::uint32_t metric = 0;
    double value = 0;
    /// False for the 0 that a row stands for which a sparse index lacks.
    bool is_stored = true;
    /// The mean over the threads divided by their maximum, where the options ask for it.
    float balance = 1;
};

struct Profile {
    Anchor anchor;
    /// By node, then by metric. One each, or one per thread where the mode asks for that.
    std::vector<Reading> readings;
    /// The metrics whose type does not stand for a number.
    std::vector<std::string> unreadable;
};

/// Aggregates the threads as the archive's source says. Holds one row of values per level of the call tree.
[[nodiscard]] Profile read_profile(Archive& archive);

}  // namespace scalescout::formats::cube
