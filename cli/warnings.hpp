#pragma once

// The warnings on stderr. Only the first three are shown, so they must come in the order of their importance. The
// others and all notes are counted. None is shown twice.

#include <string>

namespace scalescout::cli {

/// From now on, nothing is held back.
void show_all_warnings();

void warn(const std::string& message);

/// For a warning that comes before the answer is known. It leaves a place for the answer's gravest.
void warn_early(const std::string& message);

/// Fills the places that are left, and counts the rest. Later warnings have three places again.
void close_warnings();

/// Shows all that was held back, since it may explain an error.
void release_warnings();

}  // namespace scalescout::cli
