#pragma once

#include <scalescout/measurements.hpp>

#include <span>
#include <string>

namespace scalescout::modeler {

enum class Direction {
    lower,
    higher,
    /// Nothing shows it. Such a metric is taken for a cost.
    unstated,
    /// A name such as `score`, which is used both ways. It is fitted as a cost, but no verdict may rest on that.
    in_doubt
};

/// Which way is better: what the series says; failing that, what its unit or name shows, as `ns/day` and `latency` do.
[[nodiscard]] Direction direction_of(const Series& series);

[[nodiscard]] inline bool higher_is_better(const Series& series) {
    return direction_of(series) == Direction::higher;
}

/// Throws the InputError that asks for a metric's direction.
[[noreturn]] void ask_for_direction(const std::string& metric);

/// Does so if the series' direction is in doubt.
void require_direction(const Series& series);

/// Overrides that guess for the metrics of these names. Throws InputError for a name that no series has, or one in
/// both.
void set_directions(Measurements& measurements, std::span<const std::string> higher,
                    std::span<const std::string> lower);

}  // namespace scalescout::modeler
