#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/settings/settings.hpp"
#include "formats/settings/study_file.hpp"
#include "formats/settings/study_values.hpp"
#include "runner/recipe/measure.hpp"
#include "runner/runs/run_folder.hpp"
#include "study/variants.hpp"

namespace scalescout::runner {

/// A whole study file: what may be run, and how to run and measure it.
class Recipe {
public:
    /// Throws InputError with the file and line. Every template is tried here, so that no mistake waits for a late run.
    explicit Recipe(const std::filesystem::path& file, formats::Purpose purpose = formats::Purpose::prediction);
    /// For a study whose file is, or will be, in `home`.
    Recipe(formats::Setting document, const std::filesystem::path& home,
           formats::Purpose purpose = formats::Purpose::prediction);

    [[nodiscard]] const Variants& variants() const { return variants_; }
    /// For what all variants have in common.
    [[nodiscard]] const Study& study() const { return variants_.front(); }
    [[nodiscard]] const formats::StudyValues& values() const { return values_; }
    [[nodiscard]] const Measure& measure() const { return measure_; }
    /// The folder of the study file.
    [[nodiscard]] const std::filesystem::path& home() const { return home_; }
    /// Where the study says that its runs are kept, if it does, relative to its file.
    [[nodiscard]] std::optional<std::filesystem::path> folder() const;
    /// Where the set-up runs.
    [[nodiscard]] std::filesystem::path setup_directory() const { return directory_.empty() ? home_ : directory_; }
    [[nodiscard]] const formats::Setting& run_table() const { return run_; }
    /// Null if the study does not say what a run's cores are.
    [[nodiscard]] const formats::Setting* cores_rule() const;
    /// Changes when [measure] does.
    [[nodiscard]] std::string measure_digest() const;
    /// Null if the study has no [progress] table.
    [[nodiscard]] const formats::Setting* progress_table() const { return document_.find("progress"); }
    /// Changes when that table does.
    [[nodiscard]] std::string progress_digest() const;
    /// A scheduler's settings: [slurm], or a table [run.NAME] that means nothing here. Null if there is none.
    [[nodiscard]] const formats::Setting* scheduler_table() const;
    [[nodiscard]] std::optional<int> rounds() const { return rounds_; }
    [[nodiscard]] int warmups() const { return warmups_; }
    /// Whether a run does more than its measured command.
    [[nodiscard]] bool has_other_steps() const;

    /// What templates may use at this point.
    [[nodiscard]] Labels names(const VariantPoint& at, const RunFolder& folder) const;
    [[nodiscard]] std::vector<std::vector<std::string>> setup() const;
    /// By the study's rules alone.
    [[nodiscard]] Charge charge(const VariantPoint& at) const;
    /// Without what its runner adds: its name, the job's size and the allowance.
    [[nodiscard]] Order order(const VariantPoint& at, const RunFolder& folder) const;
    /// The input files of a run, by name, with their content. Like the commands, it only refers to variables.
    [[nodiscard]] Labels input_files(const VariantPoint& at, const RunFolder& folder) const;

    /// Throws InputError if the point lacks a value that a run needs.
    void check_point(const VariantPoint& at) const;

private:
    void check_points() const;
    void check_metric() const;
    void read_progress(formats::Purpose purpose);
    [[nodiscard]] ProgressRule progress_rule(const VariantPoint& at, const Labels& names) const;
    [[nodiscard]] std::vector<std::string> command(const formats::Setting& setting, const Labels& names) const;
    /// The words of the measured command, with the profiler's mark if the runs are profiled.
    [[nodiscard]] std::vector<std::string> marked_command(Labels names) const;

    formats::Setting document_;
    std::filesystem::path home_;
    Variants variants_;
    formats::StudyValues values_;
    formats::Setting run_;
    /// Where the commands run. Empty: each run in its own folder.
    std::filesystem::path directory_;
    Measure measure_;
    std::optional<int> rounds_;
    int warmups_ = 0;
    std::optional<formats::StudyRule> progress_total_;
    /// One per entry of [run.files].
    std::vector<std::string> templates_;
};

/// The content of the file that `entry` names, with Unix line ends. Throws InputError.
[[nodiscard]] std::string read_template(const formats::Setting& entry, const std::filesystem::path& home);

}  // namespace scalescout::runner
