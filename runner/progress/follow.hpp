#pragma once

#include "runner/runs/run_folder.hpp"
#include "runner/system/process.hpp"

namespace scalescout::runner {

/// `launch`, which also stamps the program's lines as they come, and leaves their `Progress` in the folder.
[[nodiscard]] Exit launch_and_follow(Launch request, const ProgressRule& rule, const RunFolder& folder);

}  // namespace scalescout::runner
