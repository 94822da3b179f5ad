#pragma once

#include <Eigen/Core>
#include <array>
#include <cstddef>
#include <span>

#include "modeler/predictive/trend.hpp"

// The lines of one file tell about each other: their ends average out the noise in a slope, and a line that has been
// where this one is now shows what came next (Lorenz's method of analogues, 1969).

namespace scalescout::modeler {

/// A weighted mean of the ends of other lines.
struct Peers {
    double slope = 0;
    /// The last change in their slopes.
    double turn = 0;
    double scatter = 0;
    double weight = 0;
};

/// A weighted mean of how the slope changed after a like moment, over the next doubling and the next three.
struct Sequel {
    double soon = 0;
    double later = 0;
    double scatter = 0;
    double weight = 0;
};

struct Analogues {
    /// With like slopes now, with like slopes earlier, all that end nearby, those of the same series, and those that
    /// have reached a higher level.
    enum Peer : std::uint8_t { alike, once_alike, nearby, same_series, higher, peer_kinds };
    /// With like slopes; and with those, at a like level or at a like position.
    enum Moment : std::uint8_t { same_shape, same_level, same_position, moment_kinds };

    std::array<Peers, peer_kinds> peers{};
    std::array<Sequel, moment_kinds> sequels{};
    /// Of the lines that end nearby.
    double log_roughness = 0;
    /// High and low among the slopes of all lines.
    double steep = 0;
    double shallow = 0;
};

/// The lines along one parameter in the series of one metric. A large file is sampled evenly.
class LinePool {
public:
    LinePool() = default;
    /// `ids` tell the series apart.
    LinePool(std::span<const Observations* const> series, std::span<const std::size_t> ids, std::size_t parameter);

    [[nodiscard]] Analogues analogues_of(const Trend& trend, std::size_t id) const;

private:
    /// A row for each line, and one for each earlier moment of a line. The columns are named in the source.
    Eigen::ArrayXXf ends_;
    Eigen::ArrayXXf moments_;
    /// Levels and positions are counted from here, so that single precision loses nothing to their units.
    double level_origin_ = 0;
    double position_origin_ = 0;
    double steep_ = 0;
    double shallow_ = 0;
};

}  // namespace scalescout::modeler
