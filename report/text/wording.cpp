#include "report/text/wording.hpp"

namespace scalescout::report {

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
