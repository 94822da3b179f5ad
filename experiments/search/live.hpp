#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "experiments/search/variability.hpp"
#include "report/text/table.hpp"
#include "runner/recipe/recipe.hpp"

namespace scalescout::tuning {

/// Measures the configurations of a study file by running its command here, one run at a time.
class LiveCommand {
public:
    /// Runs the study's set-up. The true value of a configuration is taken to be the mean of `repetitions` runs.
    LiveCommand(const std::filesystem::path& study_file, std::size_t repetitions);
    LiveCommand(const LiveCommand&) = delete;
    LiveCommand& operator=(const LiveCommand&) = delete;
    ~LiveCommand();

    /// Valid while this object lives.
    [[nodiscard]] Objective objective();

    /// Every run so far, as a table that can be replayed.
    [[nodiscard]] const report::Table& log() const { return log_; }
    /// How many runs failed, and why the first did. Empty if none has.
    [[nodiscard]] std::string failures() const;

private:
    double run(std::size_t configuration);
    double truth(std::size_t configuration);
    [[nodiscard]] double value_of(const runner::RunFolder& folder, const VariantPoint& at) const;

    runner::Recipe recipe_;
    /// By the number of their configuration.
    std::vector<VariantPoint> points_;
    std::size_t repetitions_;
    std::filesystem::path scratch_;
    std::map<std::size_t, double> truths_;
    report::Table log_;
    std::size_t failures_ = 0;
    std::string first_failure_;
};

}  // namespace scalescout::tuning
