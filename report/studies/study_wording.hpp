#pragma once

#include <string>
#include <vector>

#include "base/json_writer.hpp"
#include "report/text/wording.hpp"
#include "study/variants.hpp"

namespace scalescout {

/// As in "n=1000,algorithm=quick".
[[nodiscard]] inline std::string point_text(const std::vector<std::string>& parameters, const VariantPoint& at) {
    auto text = point_text(parameters, at.point);
    for (const auto& [name, value] : at.variant) {
        text += "," + name + "=" + value;
    }
    return text;
}

}  // namespace scalescout

namespace scalescout::report {

/// One object with the numbers and the texts.
inline void write_point(JsonWriter& json, const std::vector<std::string>& parameters, const VariantPoint& at) {
    json.begin_object();
    for (std::size_t axis = 0; axis < parameters.size(); ++axis) {
        json.field(parameters[axis], at.point[axis]);
    }
    for (const auto& [name, value] : at.variant) {
        json.field(name, value);
    }
    json.end_object();
}

}  // namespace scalescout::report
