#pragma once

#include <cstddef>
#include <vector>

#include "answers/culprits/culprits.hpp"
#include "base/json_writer.hpp"
#include "report/answers/document.hpp"

namespace scalescout::report {

[[nodiscard]] Document culprits_document(const Culprits& result);

/// One per list. Call paths are shortened so that a row has at most `width` characters, where that leaves enough of
/// them.
[[nodiscard]] std::vector<Section> culprits_sections(const Culprits& result, std::size_t width);

/// Writes the fields culprits, suspects and totals.
void write_culprit_lists(JsonWriter& json, const Culprits& result);

}  // namespace scalescout::report
