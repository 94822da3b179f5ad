#include "modeler/data/parameters.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "modeler/data/processors.hpp"

namespace scalescout {

std::size_t parameter_index(std::string_view option, std::string_view name,
                            const std::vector<std::string>& parameters) {
    const auto found = std::ranges::find(parameters, name);
    if (found == parameters.end()) {
        throw InputError(fmt::format("{}: there is no parameter \"{}\". Choose from: {}", option_name(option), name,
                                     fmt::join(parameters, ", ")));
    }
    return static_cast<std::size_t>(found - parameters.begin());
}

bool names_cores(std::string_view name) {
    const auto words = split(name, " _-./");
    const bool is_ratio = std::ranges::any_of(words, [](auto word) { return same_letters(word, "per"); });
    return counted_by(name) != Counted::nothing || (!is_ratio && std::ranges::any_of(words, is_processor_word));
}

Point constant_values(const Measurements& measurements) {
    Point values = measurements.points.empty() ? Point(measurements.parameters.size(), NAN) : measurements.points[0];
    for (const auto& point : measurements.points) {
        std::ranges::transform(values, point, values.begin(), [](double a, double b) { return a == b ? a : NAN; });
    }
    return values;
}

std::size_t leading_parameter(const Measurements& measurements, const std::vector<Point>& targets) {
    std::vector<std::pair<double, std::size_t>> claims;
    for (std::size_t parameter = 0; parameter < measurements.parameters.size(); ++parameter) {
        std::set<double> values;
        for (const auto& point : measurements.points) {
            values.insert(point[parameter]);
        }
        const double beyond = targets.empty() || values.size() < 2 ? 1 : targets[0][parameter] / *values.rbegin();
        claims.emplace_back(std::fmax(beyond, 1), values.size());
    }
    return static_cast<std::size_t>(std::ranges::max_element(claims) - claims.begin());
}

std::string values_text(std::span<const std::string> parameters, const Point& point, std::size_t left_out) {
    std::string text;
    for (std::size_t i = 0; i < point.size(); ++i) {
        text += i == left_out ? "" : fmt::format("{}{}={}", text.empty() ? "" : ",", parameters[i], point[i]);
    }
    return text;
}

}  // namespace scalescout
