#include "runner/schedulers/slurm/inside_job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "base/text.hpp"
#include "runner/runs/record.hpp"
#include "runner/schedulers/slurm/cluster.hpp"
#include "runner/schedulers/slurm/slurm_state.hpp"
#include "runner/system/variables.hpp"

namespace scalescout::runner {
namespace {

/// The job's nodes stand idle meanwhile.
constexpr double patience_in_job_seconds = 20;

double job_count(const char* name) {
    // A count of GPUs may have their type before it, as in "a100:4".
    const auto text = variable_value(name);
    return whole_text_number(std::string_view(text).substr(text.rfind(':') + 1)).value_or(0);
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

/// SLURM_GPUS is only the request, and SLURM_GPUS_ON_NODE holds for the first node. Several nodes may differ, which the
/// controller alone knows.
double allocated_gpus(const std::string& job, double nodes) {
    const double if_alike = std::max(job_count("SLURM_GPUS"), nodes * job_count("SLURM_GPUS_ON_NODE"));
    const double listed =
        nodes > 1 && if_alike > 0
            ? gpus_among(field_of(try_asking({"scontrol", "--details", "show", "job", job}), "JOB_GRES="))
            : 0;
    return listed > 0 ? listed : if_alike;
}

class OwnSlurmJob : public Job {
public:
    [[nodiscard]] std::string id() const override { return variable_value("SLURM_JOB_ID"); }

    [[nodiscard]] JobSize size() const override {
        const double nodes = job_count("SLURM_JOB_NUM_NODES");
        return {.nodes = nodes,
                .tasks = job_count("SLURM_NTASKS"),
                .cpus_per_task = job_count("SLURM_CPUS_PER_TASK"),
                .cpus = sum_of_counts(variable_value("SLURM_JOB_CPUS_PER_NODE")),
                .gpus = allocated_gpus(id(), nodes)};
    }

    [[nodiscard]] Labels environment(const Order& order) const override {
        Labels variables;
        // From 22.05 on, some versions of srun do not take this from the job.
        if (const auto cpus = variable_value("SLURM_CPUS_PER_TASK"); !cpus.empty()) {
            variables.emplace_back("SRUN_CPUS_PER_TASK", cpus);
        }
        // --export=NONE is meant for the login node's variables, but srun would also hold back the job's own.
        if (!variable_value("SLURM_EXPORT_ENV").empty()) {
            variables.emplace_back("SLURM_EXPORT_ENV", "ALL");
        }
        // As `srun --unbuffered`: the tasks write to a terminal, so each line comes when it is printed.
        if (order.progress && order.progress->from.empty()) {
            variables.emplace_back("SLURM_UNBUFFEREDIO", "1");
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
        if (is_one_of(field_of(description, "JobState="), "COMPLETING CANCELLED PREEMPTED PENDING REQUEUED TIMEOUT")) {
            return Disturbance::ending;
        }
        if (whole_text_number(field_of(description, "PreemptTime=")) > 0) {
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
