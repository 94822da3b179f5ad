#pragma once

#include "answers/page/study_history.hpp"
#include "base/json_writer.hpp"

namespace scalescout::report::html {

/// Writes the runs, and the prediction at the targets after each, as one object.
void write_history(JsonWriter& json, const answers::StudyHistory& history);

}  // namespace scalescout::report::html
