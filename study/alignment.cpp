#include "study/alignment.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <span>

#include "base/option_name.hpp"
#include "base/units.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout {
namespace {

bool nearly_equal(double a, double b) {
    return std::abs(a - b) <= 1e-9 * std::max(std::abs(a), std::abs(b));
}

}  // namespace

Measurements align(const Study& study, Measurements measured) {
    if (measured.points.empty()) {
        measured.parameters = study.parameters;
        return measured;
    }
    std::vector<std::size_t> columns;
    for (const auto& name : study.parameters) {
        const auto found = std::ranges::find(measured.parameters, name);
        if (found == measured.parameters.end()) {
            throw InputError(
                fmt::format(R"(the log has no parameter "{}"; it has {}. Use the same names in the study and the log)",
                            name, fmt::join(measured.parameters, ", ")));
        }
        columns.push_back(found - measured.parameters.begin());
    }
    for (std::size_t column = 0; column < measured.parameters.size(); ++column) {
        const auto differs = [&](const Point& point) { return point[column] != measured.points.front()[column]; };
        if (std::ranges::find(columns, column) == columns.end() && std::ranges::any_of(measured.points, differs)) {
            throw InputError("the log varies \"" + measured.parameters[column] +
                             fmt::format("\", which the study lacks. Add it to [parameters], or pick one value with {}",
                                         option_name("where")));
        }
    }
    for (auto& point : measured.points) {
        Point ordered(columns.size());
        std::ranges::transform(columns, ordered.begin(), [&](std::size_t column) { return point[column]; });
        point = std::move(ordered);
    }
    std::vector<std::string> units(measured.parameter_units.empty() ? 0 : columns.size());
    std::ranges::transform(std::span(columns).first(units.size()), units.begin(),
                           [&](std::size_t column) { return parameter_unit(measured, column); });
    measured.parameter_units = std::move(units);
    measured.parameters = study.parameters;
    return measured;
}

Measurements align(const Variants& variants, Measurements measured) {
    const auto lacks_variant = [&](const Series& series) {
        return find_variant(variants, series.categories) == nullptr;
    };
    for (const auto& [name, value] : variants.front().variant) {
        const auto names_it = [&](const Series& series) {
            return std::ranges::count(series.categories, name, &Labels::value_type::first) > 0;
        };
        if (std::ranges::any_of(measured.series, lacks_variant) && std::ranges::none_of(measured.series, names_it)) {
            throw InputError(fmt::format(R"(the log does not say which "{0}" each run had. Add a column "{0}")", name));
        }
    }
    return align(variants.front(), std::move(measured));
}

std::optional<std::size_t> find_candidate(const Study& study, const Point& point) {
    const auto exact = std::ranges::lower_bound(study.candidates, point, {}, &Candidate::point);
    if (exact != study.candidates.end() && exact->point == point) {
        return exact - study.candidates.begin();
    }
    const auto near = std::ranges::find_if(study.candidates, [&](const Candidate& candidate) {
        return std::ranges::equal(candidate.point, point, nearly_equal);
    });
    return near == study.candidates.end() ? std::nullopt : std::optional<std::size_t>{near - study.candidates.begin()};
}

}  // namespace scalescout
