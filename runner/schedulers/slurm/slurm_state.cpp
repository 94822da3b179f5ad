#include "runner/schedulers/slurm/slurm_state.hpp"

#include <algorithm>
#include <array>

#include "runner/runs/record.hpp"
#include "study/units.hpp"

namespace scalescout::runner {
namespace {

struct FinalState {
    std::string_view name;
    Status status;
    bool blameless;
    bool certain;
    std::string_view reason;
};

constexpr std::array<FinalState, 11> final_states{{
    {"TIMEOUT", Status::timeout, false, true, "Slurm ended the job at its time limit"},
    {"OUT_OF_MEMORY", Status::failed, false, true, "out of memory"},
    {"FAILED", Status::failed, false, false, "the job script failed; see job.out"},
    {"COMPLETED", Status::failed, false, false, "the job ended but left no outcome; see job.out"},
    {"CANCELLED", Status::failed, true, true, "cancelled"},
    {"PREEMPTED", Status::failed, true, false, "preempted"},
    {"NODE_FAIL", Status::failed, true, false, "a node failed"},
    {"BOOT_FAIL", Status::failed, true, false, "a node did not boot"},
    {"LAUNCH_FAILED", Status::failed, true, false, "the job could not be launched"},
    {"DEADLINE", Status::failed, true, true, "the job missed its deadline"},
    {"GONE", Status::failed, true, false, "the job is gone from the queue and left no outcome"},
}};

bool is_job_id(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

std::vector<SlurmJob> parse_jobs(std::string_view listing) {
    std::vector<SlurmJob> jobs;
    for (const auto line : split_at(listing, '\n')) {
        const auto fields = split_at(line, '|');
        if (fields.size() >= 4 && is_job_id(fields[0])) {
            // sacct writes "CANCELLED by 1000", and marks a shortened state with "+".
            jobs.push_back({.id = std::string(fields[0]),
                            .state = std::string(fields[1].substr(0, fields[1].find_first_of(" +"))),
                            .seconds = parse_clock(fields[2]),
                            .name = std::string(fields[3]),
                            .reason = std::string(fields.size() > 4 && fields[4] != "None" ? fields[4] : "")});
        }
    }
    return jobs;
}

std::string parse_job_id(std::string_view reply) {
    std::string id;
    for (const auto line : split_at(reply, '\n')) {
        if (const auto first = line.substr(0, line.find(';')); is_job_id(first)) {
            id = first;
        }
    }
    return id;
}

std::optional<JobEnd> end_of(const SlurmJob& job) {
    const auto* state = std::ranges::find(final_states, job.state, &FinalState::name);
    if (state == final_states.end()) {
        return std::nullopt;
    }
    return JobEnd{.outcome = {.status = state->status,
                              .reason = std::string(state->blameless ? interrupted : "").append(state->reason),
                              .seconds = job.seconds.value_or(0)},
                  .certain = state->certain};
}

}  // namespace scalescout::runner
