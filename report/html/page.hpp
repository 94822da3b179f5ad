#pragma once

#include <string>

#include "report/html/page_content.hpp"

namespace scalescout::report::html {

/// Throws, naming the remedy, if this build cannot draw pages. Call it before work that is long or costly.
void require_plotting_library();

/// One HTML file that needs no other file and no network.
[[nodiscard]] std::string render(const Page& page);

}  // namespace scalescout::report::html
