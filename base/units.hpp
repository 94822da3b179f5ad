#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Units and quantities, for columns, cells, flags, study files and logs alike.
namespace scalescout {

struct Unit {
    /// What it is a multiple of: "s", "B", "core-s", "node-s", "J", or a quotient such as "B/s".
    std::string base;
    double factor = 1;
};

/// A unit of time, size, cost, energy or power, or a quotient such as "GiB/s", "ops/min" or "ns per op".
[[nodiscard]] std::optional<Unit> find_unit(std::string_view name);

/// The words of a name such as "wall_time", "WallHours" or "wall/step", where a slash is the word "per".
[[nodiscard]] std::vector<std::string_view> name_words(std::string_view name);

/// The unit that a metric's name ends in, as in "time_ms", "WallHours", "time_us_mean" or "ns/op"; empty if there is
/// none. "min" may also mean the minimum, which only the names beside it can show.
[[nodiscard]] std::string unit_in_name(std::string_view name);

/// What turns a value in `from` into one in `to`; empty if they do not measure the same.
[[nodiscard]] std::optional<double> conversion(std::string_view from, std::string_view to);

/// For a time that is charged or compared with a limit. No unit means seconds. Throws InputError, naming `what`, for
/// any unit that is no time.
[[nodiscard]] double seconds_per(std::string_view unit, std::string_view what);

/// For a cost, whose unit may leave the cores unsaid. No unit means core-seconds. Empty if it is no such unit.
[[nodiscard]] std::optional<double> core_seconds_per(std::string_view unit);

/// Whether the unit is work per time, as "GFLOP/s" and "ns/day" are, and "ns/op" and "hour/ns" are not.
[[nodiscard]] bool is_rate(std::string_view unit);

struct Quantity {
    double value = 0;
    /// Empty for a plain number.
    std::string_view unit;
};

/// A number with what is written after it: nothing, a unit, or a bare prefix. K, M, G and T are sizes in powers of
/// 1024, as in Slurm and dd; k is a thousand. Empty if `suffix` is none of these.
[[nodiscard]] std::optional<Quantity> with_suffix(double number, std::string_view suffix);

/// Seconds in a duration of several fields: "2-01:24:56", "1:02:03", "31:30" (minutes and seconds, as in Slurm),
/// "1m12.3s", "1 h 30 min" or "2 days 01:24:56".
[[nodiscard]] std::optional<double> parse_clock(std::string_view text);

/// A finite number that is not negative, alone or with a suffix, or a clock. Its unit may point into `text`.
[[nodiscard]] std::optional<Quantity> parse_quantity(std::string_view text);

/// The quantity in `unit`, which a plain number is taken to be in. Without a `unit`, only bytes or a bare
/// prefix may follow the number.
[[nodiscard]] std::optional<double> parse_in(std::string_view text, std::string_view unit);

/// Seconds in "90", "1.5 h", "5m" or any clock.
[[nodiscard]] std::optional<double> parse_duration(std::string_view text);

}  // namespace scalescout
