#include "report/text/wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "modeler/data/parameters.hpp"

namespace scalescout::report {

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

std::string series_name(const Model& model, bool with_metric) {
    auto details = labels_text(model.categories);
    if (with_metric) {
        details = model.metric + (details.empty() ? "" : ", ") + details;
    }
    return details.empty() ? model.region : fmt::format("{} [{}]", model.region, details);
}

void write_point(JsonWriter& json, std::span<const std::string> parameters, const Point& point) {
    json.begin_object();
    for (std::size_t i = 0; i < point.size(); ++i) {
        json.field(parameters[i], point[i]);
    }
    json.end_object();
}

void write_identity(JsonWriter& json, const Model& model) {
    json.field("region", model.region).field("metric", model.metric);
    if (!model.unit.empty()) {
        json.field("unit", model.unit);
    }
    if (!model.categories.empty()) {
        json.key("categories").begin_object();
        for (const auto& [name, value] : model.categories) {
            json.field(name, value);
        }
        json.end_object();
    }
}

void write_prediction(JsonWriter& json, const Prediction& prediction) {
    json.field("value", prediction.value).field("low", prediction.low).field("high", prediction.high);
    json.field("run_high", prediction.run_high);
}

}  // namespace scalescout::report
