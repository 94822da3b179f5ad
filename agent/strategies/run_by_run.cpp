#include "agent/strategies/run_by_run.hpp"

namespace scalescout::agent {

Plan RunByRun::plan(const PlanRequest& request) const {
    const auto ledger = make_ledger(request.study, request.measured);
    Round round(request, ledger, request.forecast ? Insight::gains : insight(request));
    while (!round.allowed().empty()) {
        const auto choice = choose(round);
        if (!choice) {
            break;
        }
        round.pick(*choice);
    }
    return round.plan();
}

}  // namespace scalescout::agent
