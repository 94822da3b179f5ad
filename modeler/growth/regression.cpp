#include "modeler/growth/regression.hpp"

#include <Eigen/Core>
#include <algorithm>

#include "modeler/data/repetitions.hpp"

namespace scalescout::analysis {
namespace {

using Columns = Eigen::Array<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// A line of fewer than about ten samples shows no shape, and thousands of them would only make growth seem rare.
constexpr double least_resolved = 3;

/// A column for each shape, from 0 at a line's start to 1 at its end. An outlier ends where it lies.
struct ShapeTable {
    std::vector<double> values;
    Columns columns;
    std::vector<Eigen::Index> ends;
};

ShapeTable shapes_on(const BoundedLine& line, const std::vector<ShapeRegression>& shapes, std::size_t parameter) {
    const auto size = std::ssize(line.members);
    ShapeTable table{line.values(parameter), Columns(size, shapes.size()), std::vector(shapes.size(), size - 1)};
    for (Eigen::Index index = 0; index < table.columns.cols(); ++index) {
        const auto& departure = shapes[index].departure;
        auto column = table.columns.col(index);
        for (Eigen::Index at = 0; at < size; ++at) {
            column[at] = shape_at(departure, table.values[at]);
        }
        if (departure.kind == Departure::Kind::outlier) {
            column.maxCoeff(&table.ends[index]);
        } else {
            column -= double{column[0]};
        }
        column /= double{column[table.ends[index]]};
    }
    return table;
}

/// The column of a shape is scaled so that c is the excess at its end, as a share of the value there.
void add_line(SeriesRegression& regression, const BoundedLine& line, const ShapeTable& table,
              const modeler::Observations& observations, const Eigen::ArrayXd& point_weights) {
    const auto size = std::ssize(line.members);
    const auto count = table.columns.cols();
    const Eigen::ArrayXd weights = point_weights(line.members);
    const Eigen::ArrayXd bounds = weights * Eigen::ArrayXd::Map(line.bounds.data(), size);
    // The last column holds the measurements.
    Columns columns(size, count + 1);
    for (Eigen::Index index = 0; index < count; ++index) {
        const auto end = table.ends[index];
        columns.col(index) =
            table.columns.col(index) * bounds * (observations.scales[line.members[end]] / line.bounds[end]);
    }
    columns.col(count) = weights * Eigen::ArrayXd::Map(observations.means.data(), point_weights.size())(line.members);
    const auto project_out = [&](const Eigen::VectorXd& direction) {
        const Eigen::RowVectorXd parts = direction.transpose().lazyProduct(columns.matrix());
        columns.matrix() -= direction.lazyProduct(parts);
    };
    const Eigen::VectorXd allowed = bounds.matrix().stableNormalized();
    project_out(allowed);
    if (line.bound_rises()) {
        project_out((weights.matrix() - (allowed * allowed.dot(weights.matrix()))).stableNormalized());
    }
    const Eigen::RowVectorXd squares = columns.square().colwise().sum();
    const Eigen::RowVectorXd products = columns.matrix().col(count).transpose().lazyProduct(columns.matrix());
    regression.squares += squares[count];
    regression.freedom += static_cast<double>(size - (line.bound_rises() ? 2 : 1));
    const bool leads = line.members == regression.line;
    for (Eigen::Index index = 0; index < count; ++index) {
        auto& shape = regression.shapes[index];
        // A shape may be level on a short line, or overflow. If so on the leading line, it is dropped.
        if (const double zz = squares[index]; zz > 1e-12 && std::isfinite(zz) && (leads || !shape.products.empty())) {
            shape.products.emplace_back(zz, products[index]);
            shape.explained += products[index] * products[index] / zz;
        }
    }
}

}  // namespace

SeriesRegression regress_departures(const modeler::Observations& observations, std::vector<BoundedLine> lines,
                                    double usual_scatter, const GrowthScreen& screen) {
    SeriesRegression regression;
    if (lines.empty()) {
        return regression;
    }
    for (auto& line : lines) {
        drop_early_fall(line, observations);
    }
    std::swap(lines[0], lines[&leading_line(lines, screen) - lines.data()]);
    regression.line = lines[0].members;
    if (std::ranges::none_of(regression.line, [&](std::size_t at) {
            return std::abs(observations.means[at]) > least_resolved * modeler::resolution_at(observations, at);
        })) {
        return regression;
    }
    const auto first = regression.line.front();
    const auto last = regression.line.back();
    const double allowed = observations.means[first] * lines[0].bounds.back() / lines[0].bounds.front();
    regression.excess = lines[0].bound_rises() ? NAN : (observations.means[last] - allowed) / observations.scales[last];
    // The usual scatter counts for two degrees of freedom.
    const double scatter = (observations.within.squares + (2 * usual_scatter)) / (observations.within.freedom + 2);
    const auto size = std::ssize(observations.means);
    Eigen::ArrayXd variances(size);
    for (Eigen::Index at = 0; at < size; ++at) {
        // However quiet the other series are, few samples or ticks tell no more than they can.
        const double coarseness = std::pow(modeler::resolution_at(observations, at) / observations.scales[at], 2);
        variances[at] = std::max(scatter / observations.repetitions[at], coarseness);
    }
    regression.scatter = variances.mean();
    const double offset = usual_offset * usual_offset;
    const Eigen::ArrayXd weights = ((regression.scatter + offset) / (variances + offset)).sqrt() /
                                   Eigen::ArrayXd::Map(observations.scales.data(), size);
    auto departures = departures_along(lines[0], observations, screen.parameter);
    regression.shapes.reserve(departures.size());
    for (auto& departure : departures) {
        regression.shapes.emplace_back(ShapeRegression{departure}).products.reserve(lines.size());
    }
    ShapeTable table;
    for (const auto& line : lines) {
        // The lines of a grid share their shapes.
        if (line.values(screen.parameter) != table.values) {
            table = shapes_on(line, regression.shapes, screen.parameter);
        }
        add_line(regression, line, table, observations, weights);
    }
    std::erase_if(regression.shapes, [](const ShapeRegression& shape) { return shape.products.empty(); });
    return regression;
}

}  // namespace scalescout::analysis
