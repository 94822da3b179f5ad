#pragma once

#include <vector>

#include "answers/culprits/culprits.hpp"
#include "report/answers/document.hpp"

namespace scalescout::report {

[[nodiscard]] Document culprits_document(const Culprits& result);

/// One per list.
[[nodiscard]] std::vector<Section> culprits_sections(const Culprits& result);

}  // namespace scalescout::report
