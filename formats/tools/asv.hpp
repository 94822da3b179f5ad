#pragma once

#include "formats/json/json.hpp"
#include "formats/table/sheet.hpp"

namespace scalescout::formats {

[[nodiscard]] inline bool is_asv_result(const Json& document) {
    return document.find("commit_hash") != nullptr && document.find("results") != nullptr &&
           document.find("env_name") != nullptr;
}

/// A file of airspeed velocity's results. It does not name the parameters, so they are "param1" and so on.
[[nodiscard]] Sheet asv_sheet(const Json& document, const Source& source);

}  // namespace scalescout::formats
