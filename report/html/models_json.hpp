#pragma once

#include "base/json_writer.hpp"
#include "report/html/page_content.hpp"

namespace scalescout::report::html {

/// Writes the page's measurements, and what its models predict on a grid, as one object.
void write_models(JsonWriter& json, const Page& page);

}  // namespace scalescout::report::html
