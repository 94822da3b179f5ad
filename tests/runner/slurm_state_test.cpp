#include "runner/schedulers/slurm/slurm_state.hpp"

#include <doctest/doctest.h>

namespace scalescout::runner {

TEST_CASE("a listing is read past a site's banner, with days, a canceller and a missing time") {
    const auto jobs = parse_jobs(
        "Maintenance on Friday | see the wiki\n7|CANCELLED by 1000|1-02:03:04|a\n8|PENDING|INVALID|b|Resources\n");
    REQUIRE(jobs.size() == 2);
    CHECK(jobs[0].state == "CANCELLED");
    CHECK(jobs[0].seconds == 86400 + 7200 + 180 + 4);
    CHECK_FALSE(jobs[1].seconds);
    CHECK(jobs[1].reason == "Resources");
}

TEST_CASE("a job id is found after a site's messages and before a cluster's name") {
    CHECK(parse_job_id("You have 5 hours left\n4711;north\n") == "4711");
    CHECK(parse_job_id("").empty());
}

TEST_CASE("a job in a passing or unknown state may still run") {
    for (const char* state : {"PENDING", "RUNNING", "CONFIGURING", "COMPLETING", "SUSPENDED", "STOPPED", "REQUEUED",
                              "REQUEUE_HOLD", "REQUEUE_FED", "RESIZING", "RESV_DEL_HOLD", "SIGNALING", "STAGE_OUT",
                              "SPECIAL_EXIT", "REVOKED", "NEW_IN_A_LATER_SLURM"}) {
        CHECK_FALSE(end_of({.state = state}));
    }
}

}  // namespace scalescout::runner
