#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace scalescout {

/// Why a region loses time, with what changed from the first to the last measured value.
struct Cause {
    enum class Kind { unknown, more_calls, dearer_calls, more_bytes, waiting, imbalance };

    Kind kind = Kind::unknown;
    /// Calls, time per call, bytes, or a load balance.
    double before = 0;
    double after = 0;
    /// For waiting: the region whose slowest ranks are waited for, and whose balance is given.
    std::string waits_for;
};

/// A region's own time at the ends of a line.
struct Slowdown {
    /// Indices into `Measurements::points`.
    std::uint32_t first = 0;
    std::uint32_t last = 0;
    double before = 0;
    double after = 0;
    /// `after` over `before` in a region that scales.
    double ideal = 1;
};

/// The other metrics of the regions of a time metric: visits, bytes, and the spread over ranks.
class CauseFinder {
public:
    /// `times` are indices into `measured.series`. They hold the time of the slowest rank if `are_maxima`.
    CauseFinder(const Measurements& measured, std::span<const std::size_t> times, bool are_maxima);

    /// The series of visits, and those of bytes, that go with a series of `times`.
    [[nodiscard]] const std::vector<std::size_t>& visits(std::size_t time) const { return of_.at(time).visits; }
    [[nodiscard]] const std::vector<std::size_t>& bytes(std::size_t time) const { return of_.at(time).bytes; }

    /// `paths` are the series of `times` that the slowdown is the sum of.
    [[nodiscard]] Cause cause_of(std::span<const std::size_t> paths, const Slowdown& slowdown) const;

private:
    struct Companions {
        std::vector<std::size_t> visits, bytes, balance, slowest;
    };

    [[nodiscard]] double balance(std::size_t time, std::uint32_t point) const;
    /// How much further the slowest rank is behind the mean at the end of the line than at its start.
    [[nodiscard]] double lag(std::size_t time, const Slowdown& slowdown) const;
    [[nodiscard]] Cause imbalance_behind(std::size_t time, const Slowdown& slowdown) const;

    const Measurements& measured_;
    bool are_maxima_;
    std::map<std::size_t, Companions> of_;
};

}  // namespace scalescout
