#pragma once

#include <scalescout/measurements.hpp>

#include <optional>
#include <string>

#include "runner/runs/run_folder.hpp"

namespace scalescout::runner {

/// What a scheduler did to a job while a run went on in it.
enum class Disturbance {
    none,
    /// The job is being ended or requeued, and the scheduler will tell why.
    ending,
    preempted,
    /// Someone signalled the command's tasks.
    signalled
};

/// The scheduler as a run's own process sees it. This base is a run outside of any job.
class Job {
public:
    virtual ~Job() = default;

    /// A job that is requeued keeps its id. Empty outside of a job.
    [[nodiscard]] virtual std::string id() const { return {}; }
    /// What the job was really given.
    [[nodiscard]] virtual JobSize size() const { return {}; }
    /// Variables that a run's commands need. The study's own win over them.
    [[nodiscard]] virtual Labels environment(const Order& /*order*/) const { return {}; }
    /// Called before and after the measured command of a run that has other steps too.
    virtual void separate_steps() const {}
    /// Asked once the steps are over. A program that is told to stop may well exit as if it had finished.
    [[nodiscard]] virtual Disturbance disturbance(const RunFolder& /*folder*/, const Outcome& /*outcome*/) const {
        return Disturbance::none;
    }
};

}  // namespace scalescout::runner
