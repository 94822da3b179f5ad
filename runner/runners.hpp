#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/schedulers/runner.hpp"

namespace scalescout::runner {

/// Throws InputError if there is none of that name.
[[nodiscard]] const Scheduler& scheduler_named(std::string_view name);

/// The scheduler that the study has a table for, or else the local one. Throws InputError on a table that is for none.
[[nodiscard]] const Scheduler& scheduler_of(const Recipe& recipe);

/// Follows each run with the runner that it was prepared for, whichever the study uses now.
class Runners {
public:
    explicit Runners(const Recipe& recipe) : recipe_(recipe) {}

    [[nodiscard]] Runner& named(const std::string& name);

    /// Brings the phases up to date. Returns a warning if a scheduler did not answer.
    [[nodiscard]] std::optional<std::string> look(std::vector<OpenRun>& runs);
    /// Stops those that are active.
    void cancel(std::vector<OpenRun>& runs);

private:
    const Recipe& recipe_;
    std::map<std::string, std::unique_ptr<Runner>> runners_;
};

}  // namespace scalescout::runner
