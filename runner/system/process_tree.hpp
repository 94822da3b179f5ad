#pragma once

#include <vector>

namespace scalescout::runner {

/// Ends the session that the leader opened and all that descends from it, politely first. With `orphans`, that includes
/// the processes that this one has adopted since. Does nothing unless the leader is a child of this process that leads
/// a session and has not been reaped, since only then is its id sure to be its own. Returns whether
/// any was still there after `grace_seconds`, in which they may end by themselves.
bool end_process_tree(int leader_id, bool orphans, double grace_seconds = 0);

/// Whether a child that has ended, and is not reaped yet, waited for processes of its own. True if that is not known.
[[nodiscard]] bool had_children(int id);

/// The processes of the leader's session that have lost their parents, and are now this process's children.
[[nodiscard]] std::vector<int> adopted_from(int leader_id);

}  // namespace scalescout::runner
