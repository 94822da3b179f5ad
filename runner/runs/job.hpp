#pragma once

#include <string>

namespace scalescout::runner {

/// The scheduler as a run's own process sees it. This base is a run outside of any job.
class Job {
public:
    virtual ~Job() = default;

    /// A job that is requeued keeps its id. Empty outside of a job.
    [[nodiscard]] virtual std::string id() const { return {}; }
};

}  // namespace scalescout::runner
