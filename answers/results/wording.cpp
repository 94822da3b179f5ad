#include "answers/results/wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "modeler/data/parameters.hpp"
#include "modeler/data/profile.hpp"

namespace scalescout {

std::string rounded_text(double value) {
    if (!std::isfinite(value)) {
        return "-";
    }
    const double size = std::abs(value);
    return size >= 999.5 && size < 1e6 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
}

std::string exact_text(double value) {
    return std::isfinite(value) ? fmt::format("{}", value) : "";
}

std::pair<long, long> as_fraction(double power, long largest_denominator) {
    for (long denominator = 1; denominator <= largest_denominator; ++denominator) {
        const double numerator = power * static_cast<double>(denominator);
        if (std::abs(numerator - std::round(numerator)) < 1e-9) {
            return {std::lround(numerator), denominator};
        }
    }
    return {0, 0};
}

std::string percent_text(double share) {
    return std::isfinite(share) ? fmt::format("{:.{}f}%", 100 * share, std::abs(share) < 0.0995 ? 1 : 0) : "-";
}

std::string interval_text(double low, double high) {
    return std::isnan(low) ? "-" : rounded_text(low) + " .. " + rounded_text(high);
}

std::string ratio_text(double value, double low, double high) {
    return fmt::format("{}x ({})", rounded_text(value), interval_text(low, high));
}

std::string point_text(std::span<const std::string> parameters, const Point& point) {
    return values_text(parameters, point);
}

std::string metric_text(const Model& model) {
    return model.unit.empty() || model.unit == model.metric ? model.metric : model.metric + " (" + model.unit + ")";
}

std::string labels_text(const Labels& labels) {
    std::string text;
    for (const auto& [name, value] : labels) {
        text += fmt::format("{}{}={}", text.empty() ? "" : ", ", name, value);
    }
    return text;
}

std::string region_text(const Model& model) {
    constexpr std::size_t long_path = 60;
    return model.region.size() > long_path && is_of_profile({.metric = model.metric}) ? brief_path(model.region)
                                                                                      : model.region;
}

std::string series_name(const Model& model, bool with_metric) {
    auto details = labels_text(model.categories);
    if (with_metric) {
        details = model.metric + (details.empty() ? "" : ", ") + details;
    }
    return region_text(model) + (details.empty() ? "" : " [" + details + "]");
}

ChartLine prediction_key(double level, Marks marks) {
    return {
        .name = fmt::format("predicted, {:g}% interval", 100 * level), .dashed = true, .marks = marks, .grey = true};
}

}  // namespace scalescout
