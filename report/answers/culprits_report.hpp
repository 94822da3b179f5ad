#pragma once

#include <vector>

#include "report/answers/document.hpp"
#include "study/culprits/culprits.hpp"

namespace scalescout::report {

[[nodiscard]] Document culprits_document(const Culprits& result);

/// One per list.
[[nodiscard]] std::vector<Section> culprits_sections(const Culprits& result);

}  // namespace scalescout::report
