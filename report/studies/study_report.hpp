#pragma once

#include "answers/studies/study_result.hpp"
#include "report/answers/document.hpp"

namespace scalescout::report {

/// As text and JSON. Its sections are the tables for a page.
[[nodiscard]] Document study_document(const answers::StudyResult& result);

}  // namespace scalescout::report
