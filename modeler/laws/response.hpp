#pragma once

// A law is linearised around its least-squares coefficients. Its level at a point is then `level + columns . b`, where
// b has a Gaussian prior around 0.

#include <span>
#include <vector>

#include "modeler/data/link.hpp"
#include "modeler/laws/laws.hpp"

namespace scalescout::modeler {

enum class Column : std::uint8_t {
    /// For the logarithm of a coefficient: its term's share.
    coefficient,
    /// For a number that is fitted freely, such as an exponent.
    shape,
    /// For costs that overlap a little: about ln sum(share^2).
    overlap,
    /// For the logarithm of a knee's factor or of an odd point's: 1 where it applies.
    jump,
    /// For the error that short runs share, in units of its own scale.
    shared_error,
};
/// Those whose variance is learned.
inline constexpr std::size_t column_kinds = 4;

/// The terms' values at some points, and where those lie among the events.
class Places {
public:
    /// The measured points.
    Places(const Laws& laws, const Observations& observations);
    /// `points` have a value per axis.
    Places(const Laws& laws, const Observations& observations, std::span<const Point> points);

    struct Response {
        double level = 0;
        /// Between two regimes, from not knowing which of them holds.
        double variance = 0;
    };

    /// Fills `columns`, unless it is empty.
    [[nodiscard]] Response respond(const Law& law, std::size_t place, std::span<double> columns = {}) const;

    /// Of the regime at the place, without any jumps.
    [[nodiscard]] double sum(const Law& law, std::size_t place) const;
    [[nodiscard]] double term(std::size_t term, std::size_t place) const { return values_(place, term); }

private:
    struct Position {
        /// Between two regimes, it has a fraction.
        double regime = 0;
        bool past_knee = false;
        /// From 0 at the point before a step to 1 at the point after it.
        double step = 0;
    };

    void locate(std::size_t place, const Point& point, const Observations& observations);
    [[nodiscard]] double sum(const Law& law, std::size_t place, std::size_t regime) const;

    const Laws& laws_;
    Link link_;
    /// The user has said how the terms add up, so they do not overlap.
    bool is_plain_sum_;
    /// A row for each place, and a column for each term.
    Eigen::MatrixXd values_;
    /// The change in the logarithm of a term per change in its free numbers. Empty for a term that has none.
    std::vector<std::vector<double>> sensitivities_;
    std::vector<Position> positions_;
};

[[nodiscard]] std::vector<Column> columns_of(const Law& law, const Laws& laws);

}  // namespace scalescout::modeler
