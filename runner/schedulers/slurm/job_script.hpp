#pragma once

#include <string>
#include <vector>

#include "runner/recipe/recipe.hpp"
#include "runner/schedulers/slurm/directives.hpp"

namespace scalescout::runner {

/// A study's [slurm] table: what a run's batch script looks like.
class JobScript {
public:
    /// Throws InputError with the file and line. The recipe must outlive it.
    explicit JobScript(const Recipe& recipe);

    /// What the study and its template ask for.
    [[nodiscard]] Directives directives(const VariantPoint& at) const;
    /// The same as numbers, with the tasks that follow from them.
    [[nodiscard]] JobSize request(const VariantPoint& at) const;
    [[nodiscard]] std::string text(const VariantPoint& at, const RunFolder& folder, const std::string& name,
                                   int minutes) const;

    /// Throws InputError on an option that cannot work, or if the study leaves a doubt how many tasks its jobs have.
    void check(const std::vector<VariantPoint>& points) const;

    /// The least time between two questions to Slurm.
    [[nodiscard]] double poll_seconds() const { return poll_seconds_; }

private:
    struct Count {
        formats::Setting source;
        Expression rule;
    };

    [[nodiscard]] std::vector<std::string> options(const VariantPoint& at, const Labels& values) const;
    /// The template with the study's options, and with a mark where the run belongs.
    [[nodiscard]] std::string draft(const VariantPoint& at, const RunFolder& folder) const;
    void check_tasks(const std::vector<VariantPoint>& points) const;
    /// Where to report a fault that no one line has.
    [[nodiscard]] const formats::Setting& place() const;

    const Recipe& recipe_;
    formats::Setting table_;
    std::vector<Count> counts_;
    std::string template_ = "#!/bin/sh\n{execute}\n";
    double poll_seconds_ = 30;
};

}  // namespace scalescout::runner
