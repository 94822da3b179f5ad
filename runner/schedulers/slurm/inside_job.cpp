#include "runner/schedulers/slurm/inside_job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>

#include "base/text.hpp"
#include "runner/runs/record.hpp"
#include "runner/schedulers/slurm/cluster.hpp"
#include "runner/schedulers/slurm/slurm_state.hpp"

namespace scalescout::runner {
namespace {

/// The job's nodes stand idle meanwhile.
constexpr double patience_in_job_seconds = 20;

std::string job_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

double job_count(const char* name) {
    // A count of GPUs may have their type before it, as in "a100:4".
    const auto text = job_variable(name);
    return whole_text_number(std::string_view(text).substr(text.rfind(':') + 1)).value_or(0);
}

/// Of `scontrol show job`; empty if there is none.
std::string_view job_field(std::string_view description, std::string_view key) {
    const auto words = split(description, " \n");
    const auto found = std::ranges::find_if(words, [&](std::string_view word) { return word.starts_with(key); });
    return found != words.end() ? found->substr(key.size()) : "";
}

/// A step's daemon says so on the step's standard error when it passes a signal to stop on to the tasks.
bool step_was_cancelled(const RunFolder& folder, const std::string& job) {
    std::ifstream errors(folder.errors());
    for (std::string line; std::getline(errors, line);) {
        if (line.find("*** STEP " + job + ".") != std::string::npos &&
            line.find(" CANCELLED AT ") != std::string::npos) {
            return true;
        }
    }
    return false;
}

class OwnSlurmJob : public Job {
public:
    [[nodiscard]] std::string id() const override { return job_variable("SLURM_JOB_ID"); }

    [[nodiscard]] JobSize size() const override {
        const double nodes = job_count("SLURM_JOB_NUM_NODES");
        const double gpus = job_count("SLURM_GPUS");
        return {.nodes = nodes,
                .tasks = job_count("SLURM_NTASKS"),
                .cpus_per_task = job_count("SLURM_CPUS_PER_TASK"),
                .cpus = sum_of_counts(job_variable("SLURM_JOB_CPUS_PER_NODE")),
                .gpus = gpus > 0 ? gpus : nodes * job_count("SLURM_GPUS_ON_NODE")};
    }

    [[nodiscard]] Labels environment() const override {
        Labels variables;
        // From 22.05 on, some versions of srun do not take this from the job.
        if (const auto cpus = job_variable("SLURM_CPUS_PER_TASK"); !cpus.empty()) {
            variables.emplace_back("SRUN_CPUS_PER_TASK", cpus);
        }
        // --export=NONE is meant for the login node's variables, but srun would also hold back the job's own.
        if (!job_variable("SLURM_EXPORT_ENV").empty()) {
            variables.emplace_back("SLURM_EXPORT_ENV", "ALL");
        }
        return variables;
    }

    /// Slurm's accounts tell steps apart only by the second in which they start.
    void separate_steps() const override { sleep_seconds(1 - std::fmod(epoch_seconds(), 1)); }

    [[nodiscard]] Disturbance disturbance(const RunFolder& folder, const Outcome& outcome) const override {
        std::string description;
        try {
            // During a partition's grace time only the steps are signalled, and the job goes on as RUNNING.
            description = ask_slurm({"scontrol", "show", "job", id()}, patience_in_job_seconds);
        } catch (const std::runtime_error& error) {
            std::fputs(fmt::format("Slurm did not say whether this job was preempted: {}\n", error.what()).c_str(),
                       stderr);
            // Slurm signals a job's steps before its script, so this failure may be the start of a preemption.
            sleep_seconds(outcome.status == Status::failed ? 1 : 0);
        }
        if (is_one_of(job_field(description, "JobState="), "COMPLETING CANCELLED PREEMPTED PENDING REQUEUED TIMEOUT")) {
            return Disturbance::ending;
        }
        if (whole_text_number(job_field(description, "PreemptTime=")) > 0) {
            return Disturbance::preempted;
        }
        // A launcher or a script may cancel helpers of its own, and srun does after a task has failed.
        const auto steps = folder.order().value_or(Order{}).steps;
        const auto command = std::ranges::find(steps, "command", &Step::role);
        const bool is_srun = command != steps.end() && std::filesystem::path(command->words.at(0)).filename() == "srun";
        return is_srun && outcome.status == Status::ok && step_was_cancelled(folder, id()) ? Disturbance::signalled
                                                                                           : Disturbance::none;
    }
};

}  // namespace

std::unique_ptr<Job> own_slurm_job() {
    return std::make_unique<OwnSlurmJob>();
}

}  // namespace scalescout::runner
