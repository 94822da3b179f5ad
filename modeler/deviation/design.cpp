#include "modeler/deviation/design.hpp"

#include <algorithm>
#include <cmath>

#include "modeler/deviation/cells.hpp"
#include "modeler/progress/whole_time.hpp"

namespace scalescout::modeler {
namespace {

/// Where a law holds there is little deviation to resolve.
constexpr std::size_t most_sites = 96;
constexpr std::size_t most_sites_of_law = 32;
/// The variance of rounding to a tick, over the square of the floor that `observe` gives such values.
constexpr double rounding_variance = 1.0 / 300;
/// Keeps a coordinate finite where the pilot law is 0 or overflows.
constexpr double farthest_coordinate = 60;

using Cells = std::vector<std::vector<std::size_t>>;

Coordinate bounded_coordinate(double u) {
    return Coordinate::at(std::fmax(std::fmin(u, farthest_coordinate), -farthest_coordinate));
}

/// `weights` sum to 1 in each cell, and `totals` are their sums before that, over the variance of one run.
Regressors regressors_of(const Law& law, const Laws& laws, const Places& places, const std::vector<double>& levels,
                         const Cells& cells, const std::vector<double>& weights, const std::vector<double>& totals) {
    Regressors regressors{columns_of(law, laws)};
    const auto width = regressors.width();
    regressors.rows.resize(cells.size() * width);
    regressors.within.resize(laws.holds && cells.size() < levels.size() ? packed(width) : 0);
    const auto add_products = [&](const double* row, double weight) {
        for (std::size_t i = 0; i < width && !regressors.within.empty(); ++i) {
            for (std::size_t j = 0; j <= i; ++j) {
                regressors.within[packed(i, j)] += weight * row[i] * row[j];
            }
        }
    };
    thread_local std::vector<double> row;
    row.resize(width);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        double* mean = &regressors.rows[cell * width];
        for (const auto point : cells[cell]) {
            row.back() = levels[point] - places.respond(law, point, std::span(row).first(width - 1)).level;
            for (std::size_t odd = 0; law.event == Event::outliers && odd < law.jumps.size(); ++odd) {
                if (laws.odd_points[odd] == point) {
                    row[width - 1 - law.jumps.size() + odd] = 1;
                    row.back() -= law.jumps[odd];
                }
            }
            for (std::size_t column = 0; column < width; ++column) {
                mean[column] += weights[point] * row[column];
            }
            add_products(row.data(), totals[cell] * weights[point]);
        }
        add_products(mean, -totals[cell]);
    }
    return regressors;
}

/// The last column of a law, in which the target has 0.
void add_shared_error(Regressors& law, std::span<const Site> sites) {
    const auto width = std::ssize(law.columns) + 1;
    for (auto site = std::ssize(sites); site-- > 0;) {
        law.rows.insert(law.rows.begin() + (site * width) + width - 1, sites[site].shared_error);
    }
    if (!law.within.empty()) {
        law.within.insert(law.within.end() - 1, 0);
        law.within.insert(law.within.end() - width - 1, width, 0);
    }
    law.columns.push_back(Column::shared_error);
}

}  // namespace

Design::Design(const Laws& of, const Places& places, const Observations& observations)
    : confirmed(is_confirmed(of, observations)) {
    const auto last = observations.size() - 1;
    const auto leading = std::ranges::max(of.pilot.summands, {}, [&](const Summand& summand) {
        return std::pair(of.terms[summand.term].factors().size(),
                         summand.coefficient * places.term(summand.term, last));
    });
    const Link link(observations);
    work_term = leading.term;
    work_origin = std::log(std::abs(places.term(work_term, last)) + 1e-300);
    level_origin = link.level(observations.means[last]);

    const auto cells = cells_of(observations, of.holds ? most_sites_of_law : most_sites);
    count = static_cast<double>(of.holds ? observations.size() : cells.size());
    const bool repeated = observations.within.known();
    std::vector<double> levels(observations.size());
    std::vector<double> weights(observations.size());
    std::vector<double> totals;
    std::vector<double> residuals(observations.size());
    for (std::size_t point = 0; point < observations.size(); ++point) {
        levels[point] = link.level(observations.means[point]);
        residuals[point] = std::clamp(levels[point] - places.respond(of.pilot, point).level, -farthest_coordinate,
                                      farthest_coordinate);
    }
    roughness = Roughness(observations, residuals);
    // The shared error is that of the last short run, and the others follow it as far as they are correlated.
    const auto& doubts = observations.doubts;
    std::size_t last_short = 0;
    for (std::size_t point = 0; point < doubts.size(); ++point) {
        last_short = doubts[point].size() > 0 ? point : last_short;
    }
    shared_doubt = doubts.empty() ? Doubt{} : doubts[last_short];
    sites.reserve(cells.size());
    for (const auto& cell : cells) {
        double total = 0;
        for (const auto point : cell) {
            const double scale = link.scale(observations.means[point]);
            weights[point] = observations.weight(point) * scale * scale;
            total += weights[point];
        }
        Site centre{.points = static_cast<double>(cell.size())};
        for (const auto point : cell) {
            const double weight = weights[point] /= total;
            const auto site = site_at(observations.at(point), of, places, point, observations);
            centre.dimensions = site.dimensions;
            const auto add = [&](Coordinate& sum, Coordinate own) {
                sum = cell.size() == 1 ? own : Coordinate::at(sum.u + (weight * own.u));
            };
            for (std::size_t axis = 0; axis < site.dimensions; ++axis) {
                add(centre.axes[axis], site.axes[axis]);
            }
            add(centre.work, site.work);
            add(centre.level, site.level);
            const double mean = observations.means[point];
            const double floor = std::pow(observations.scales[point], 2) - (mean * mean);
            centre.noise[kernel_named("rounding to the timer's ticks")] +=
                weight * weight * rounding_variance * floor / std::pow(link.scale(mean), 2);
            centre.transient += of.transients.empty() ? 0 : std::pow(weight * of.transients[point], 2);
            centre.noise[kernel_named("a spike")] += weight * weight * roughness.spike(point);
            const double error = doubts.empty() ? 0 : weight * doubts[point].size() / doubt_per_scale;
            const double sharing = point == last_short ? 1 : learned_course_prior().sharing;
            centre.shared_error += sharing * error;
            centre.own_error += (1 - (sharing * sharing)) * error * error;
        }
        roughness.describe(centre);
        centre.noise[kernel_named("the noise that repetitions show")] =
            repeated ? observations.within.variance() / total : 0;
        centre.noise[kernel_named("the noise of single runs")] = repeated ? 0 : 1 / total;
        centre.noise[kernel_named("the noise that the residuals show")] = repeated ? 0 : of.residual_variance / total;
        sites.push_back(centre);
        totals.push_back(total / of.residual_variance);
    }
    laws.reserve(of.laws.size());
    for (const auto& law : of.laws) {
        laws.push_back(regressors_of(law, of, places, levels, cells, weights, totals));
        if (shared_doubt.size() > 0) {
            add_shared_error(laws.back(), sites);
        }
    }
}

// Along a parameter whose effect the user knows, there is no deviation. On log-log paper 0 is infinitely far, so there
// the deviation is that of the least value.
Site Design::site_at(const Point& point, const Laws& of, const Places& places, std::size_t place,
                     const Observations& observations) const {
    Site site;
    for (const auto parameter : observations.varied) {
        if (const auto& axis = observations.axes[parameter]; !axis.assumed_power) {
            const double own = point[parameter] > 0 ? axis.coordinate(point[parameter]) : axis.coordinate_at(0);
            site.axes[site.dimensions++] = Coordinate::at(own - axis.coordinate_at(axis.values.size() - 1));
        }
    }
    if (site.dimensions > 1 && site.dimensions == observations.varied.size()) {
        site.work = bounded_coordinate(std::log(std::abs(places.term(work_term, place))) - work_origin);
        site.level = bounded_coordinate(places.respond(of.pilot, place).level - level_origin);
    }
    return site;
}

}  // namespace scalescout::modeler
