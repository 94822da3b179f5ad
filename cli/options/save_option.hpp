#pragma once

#include "cli/command.hpp"

namespace scalescout::cli {

/// Throws InputError, before any work is done, if --save names a file that may not be written.
void check_saving(const Arguments& arguments);

}  // namespace scalescout::cli
