#pragma once

#include <vector>

#include "modeler/deviation/roughness.hpp"
#include "modeler/laws/response.hpp"

namespace scalescout::modeler {

/// Of a lower triangle that is stored row by row.
[[nodiscard]] constexpr std::size_t packed(std::size_t row, std::size_t column = 0) {
    return (row * (row + 1) / 2) + column;
}

/// One law's linear regression.
struct Regressors {
    std::vector<Column> columns;
    /// For each site: the columns, then the measured level less the law's.
    std::vector<double> rows;
    /// The packed Gram matrix of the same, from the differences among the points of each site, which are plain noise.
    /// Empty if those do not count.
    std::vector<double> within;

    [[nodiscard]] std::size_t width() const { return columns.size() + 1; }
};

/// A series' laws as regressions with correlated errors. The cost of those grows with the cube of the sites, so many
/// points are pooled into cells. Where a law holds, the differences within the cells count too, and nothing is lost.
struct Design {
    std::vector<Site> sites;
    /// One per law.
    std::vector<Regressors> laws;
    /// The number of values that the evidence is for.
    double count = 0;
    bool confirmed = false;
    /// The pilot's term that `Site::work` is of, and the logarithms that it and `Site::level` are relative to.
    std::size_t work_term = 0;
    double work_origin = 0;
    double level_origin = 0;
    Roughness roughness;
    /// Of the error that the short runs share. If there are any, each law's last column is for it.
    Doubt shared_doubt;

    /// `places` are the measured points.
    Design(const Laws& of, const Places& places, const Observations& observations);

    /// For a `point` that is one of the `places`. It lacks the roughness.
    [[nodiscard]] Site site_at(const Point& point, const Laws& of, const Places& places, std::size_t place,
                               const Observations& observations) const;
};

}  // namespace scalescout::modeler
