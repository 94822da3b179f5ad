#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "runner/folder/study_folder.hpp"

namespace scalescout::runner {

/// Tells whether the good runs of a study are still those of the program that would run now.
class ChangeDetector {
public:
    /// The folder must outlive it.
    explicit ChangeDetector(const StudyFolder& folder);

    /// For a run that was logged since.
    void add(const Run& run);

    /// As in "/home/me/app has changed since run 3"; empty if nothing has.
    [[nodiscard]] std::optional<std::string> change() const;
    /// The same without the variables, which matter only to a process that starts runs.
    [[nodiscard]] std::optional<std::string> change_of_files() const;

private:
    /// For each name and digest, the first run that had it.
    using Sightings = std::map<std::pair<std::string, std::string>, std::string>;

    const StudyFolder& folder_;
    std::optional<std::string> edit_;
    Sightings files_;
    Sightings variables_;
    /// How many runs changed each file.
    std::map<std::string, int> writers_;
};

/// For a result that rests on runs from before the change.
[[nodiscard]] std::string mixing_warning(const std::string& change);

/// Moves a study's runs and log into a new folder "earlier-N" within its own, and returns that.
std::filesystem::path set_runs_aside(const StudyFolder& folder);

}  // namespace scalescout::runner
