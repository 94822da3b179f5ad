#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/settings/settings.hpp"
#include "formats/settings/study_values.hpp"
#include "runner/recipe/measure.hpp"
#include "runner/runs/run_folder.hpp"
#include "study/study.hpp"

namespace scalescout::runner {

/// A whole study file: what may be run, and how to run and measure it.
class Recipe {
public:
    /// Throws InputError with the file and line. Every template is tried here, so that no mistake waits for a late run.
    explicit Recipe(const std::filesystem::path& file, formats::Target target = formats::Target::required);

    [[nodiscard]] const Study& study() const { return study_; }
    [[nodiscard]] const formats::StudyValues& values() const { return values_; }
    [[nodiscard]] const Measure& measure() const { return measure_; }
    /// The folder of the study file.
    [[nodiscard]] const std::filesystem::path& home() const { return home_; }
    /// A scheduler's settings: [slurm], or a table [run.NAME] that means nothing here. Null if there is none.
    [[nodiscard]] const formats::Setting* scheduler_table() const;
    [[nodiscard]] std::optional<int> rounds() const { return rounds_; }
    [[nodiscard]] int warmups() const { return warmups_; }
    /// Whether a run does more than its measured command.
    [[nodiscard]] bool has_other_steps() const;

    /// What templates may use at this point.
    [[nodiscard]] Labels names(const Point& point, const RunFolder& folder) const;
    [[nodiscard]] std::vector<std::vector<std::string>> setup() const;
    /// Without its runner and allowance.
    [[nodiscard]] Order order(const Point& point, const RunFolder& folder) const;
    /// The input files of a run, by name, with their content.
    [[nodiscard]] Labels input_files(const Point& point, const RunFolder& folder) const;

    /// Throws InputError if the point lacks a value that a run needs.
    void check_point(const Point& point) const;

private:
    [[nodiscard]] std::vector<std::string> command(const formats::Setting& setting, const Labels& names) const;

    formats::Setting document_;
    std::filesystem::path home_;
    Study study_;
    formats::StudyValues values_;
    formats::Setting run_;
    Measure measure_;
    std::optional<int> rounds_;
    int warmups_ = 0;
    /// One per entry of [run.files].
    std::vector<std::string> templates_;
};

/// The content of the file that `entry` names, with Unix line ends. Throws InputError.
[[nodiscard]] std::string read_template(const formats::Setting& entry, const std::filesystem::path& home);

}  // namespace scalescout::runner
