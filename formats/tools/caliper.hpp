#pragma once

#include <string_view>

#include "formats/json/json.hpp"
#include "formats/table/sheet.hpp"

/// Caliper's profiles. Each gives a row per call path, with its metrics and the metadata of the run.
namespace scalescout::formats {

[[nodiscard]] inline bool is_cali(std::string_view text) {
    return text.starts_with("__rec=");
}
[[nodiscard]] Sheet cali_sheet(std::string_view text, Source& source);

[[nodiscard]] inline bool is_json_split(const Json& document) {
    return document.find("column_metadata") != nullptr && document.find("nodes") != nullptr;
}
[[nodiscard]] Sheet json_split_sheet(const Json& document, Source& source);

}  // namespace scalescout::formats
