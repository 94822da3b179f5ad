#include "runner/schedulers/slurm/slurm_state.hpp"

#include <doctest/doctest.h>

#include "runner/schedulers/slurm/directives.hpp"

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

TEST_CASE("only a reason that time cannot mend makes a pending job hopeless") {
    for (const char* reason :
         {"PartitionTimeLimit", "QOSMaxWallDurationPerJobLimit", "AssocMaxNodePerJobLimit", "QOSMinCpuNotSatisfied"}) {
        CHECK(end_of({.state = "PENDING", .reason = reason}).value().hopeless);
    }
    for (const char* reason :
         {"Resources", "Priority", "QOSMaxJobsPerUserLimit", "AssocGrpCpuLimit", "PartitionDown", "JobHeldUser"}) {
        CHECK_FALSE(end_of({.state = "PENDING", .reason = reason}));
    }
}

TEST_CASE("the usage of a command is that of its own steps, and those that overlap add up") {
    const std::string listing =
        "7|100|200|10:00||\n7.batch|100|200|00:01|9|mem=9\n7.0|100|109|05:00|900|mem=9000\n"
        "7.1|110|150|01:00|10|cpu=00:01:00,mem=40\n7.2|110|140|00:30.500|20|mem=20\n7.3|150|180|00:02|5|mem=50\n"
        "7.4|181|200|05:00|900|mem=9000\n";
    const Outcome outcome{.elapsed = 70.2, .began = 110.1};
    const auto usage = parse_step_usage(listing, outcome, 10).value();
    CHECK(usage.peak_bytes == 20);
    CHECK(usage.total_bytes == 60);
    CHECK(usage.cpu_seconds == 92.5);
    CHECK_FALSE(parse_step_usage(listing, outcome, 30).value().total_bytes);
    CHECK_FALSE(parse_step_usage("7|100|Unknown|||\n", outcome, 10));
    CHECK(sum_of_counts("8(x2),4") == 20);
}

TEST_CASE("a script's options are read in every spelling, up to its first command") {
    const Directives options(
        "#!/bin/sh\n#SBATCH -N2 -p \"long one\" # --qos=no\n\n#SBATCH -n 3 --exclusive\n#SBATCH --ntasks 4 "
        "--account='a'\n"
        "##SBATCH -c 9\nmodule load x\n#SBATCH --mem=1G\n");
    CHECK(options.count("nodes") == 2);
    CHECK(options.count("ntasks") == 4);
    CHECK(options.text("partition") == "long one");
    CHECK(options.text("account") == "a");
    CHECK(options.has("exclusive"));
    for (const char* name : {"qos", "cpus-per-task", "mem"}) {
        CHECK_FALSE(options.has(name));
    }
}

}  // namespace scalescout::runner
