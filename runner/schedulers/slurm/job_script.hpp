#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/settings/settings.hpp"
#include "runner/runs/run_folder.hpp"
#include "study/expression.hpp"

namespace scalescout::runner {

struct JobRequest {
    std::string name;
    double cores = 1;
    int minutes = 1;
};

/// A study's [slurm] table: what a run's batch script looks like.
class JobScript {
public:
    /// `table` may be null. `names` are those that expressions may use. Throws InputError with the file and line.
    JobScript(const formats::Setting* table, std::span<const std::string> names, const std::filesystem::path& home);

    /// `numbers` follow the constructor's `names`.
    [[nodiscard]] std::string text(const JobRequest& request, const RunFolder& folder, std::span<const double> numbers,
                                   Labels values) const;

    /// The least time between two questions to Slurm.
    [[nodiscard]] double poll_seconds() const { return poll_seconds_; }

private:
    struct Count {
        formats::Setting source;
        Expression rule;
    };

    [[nodiscard]] std::vector<std::string> options(double cores, std::span<const double> numbers,
                                                   const Labels& values) const;

    formats::Setting table_;
    std::vector<Count> counts_;
    std::string template_ = "#!/bin/sh\n{execute}\n";
    double poll_seconds_ = 30;
};

}  // namespace scalescout::runner
