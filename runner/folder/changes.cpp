#include "runner/folder/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "runner/runs/fingerprint.hpp"

namespace scalescout::runner {

ChangeDetector::ChangeDetector(const StudyFolder& folder) : folder_(folder) {
    for (const auto& run : folder.log.measured().runs) {
        add(run);
    }
}

void ChangeDetector::add(const Run& run) {
    if (run.status != Status::ok) {
        return;
    }
    if (!edit_ && folder_.is_outdated(run, folder_.log)) {
        edit_ =
            "the study's command, environment, input files, [measure] or [progress] have changed since run " + run.id;
    }
    const auto print = Fingerprint::read(folder_.run_folder(id_of(run))).value_or(Fingerprint{});
    for (const auto& file : print.files) {
        if (std::ranges::count(print.written, file.first) > 0) {
            ++writers_[file.first];
        } else {
            files_.emplace(file, run.id);
        }
    }
    for (const auto& variable : print.variables) {
        variables_.emplace(variable, run.id);
    }
}

std::optional<std::string> ChangeDetector::change_of_files() const {
    // A file that changed during just one run was more likely rebuilt by hand, unless making files is a step's job.
    const int least_writers = folder_.recipe.run_table().find("before") != nullptr ? 1 : 2;
    for (const auto& [file, run] : files_) {
        const auto& [path, then] = file;
        if (const auto writers = writers_.find(path); writers != writers_.end() && writers->second >= least_writers) {
            continue;
        }
        // An input that was cleared away is no other version.
        if (const auto now = file_digest(path); !now.empty() && now != then) {
            return fmt::format("{} has changed since run {}", path, run);
        }
    }
    return edit_;
}

std::optional<std::string> ChangeDetector::change() const {
    for (const auto& [variable, run] : variables_) {
        if (variable_digest(variable.first) != variable.second) {
            return fmt::format("the variable {} has changed since run {}", variable.first, run);
        }
    }
    return change_of_files();
}

std::string mixing_warning(const std::string& change) {
    return change + ", so the model rests on runs of another version. `scalescout run --restart` measures afresh";
}

std::filesystem::path set_runs_aside(const StudyFolder& folder) {
    auto earlier = folder.path / "earlier-1";
    for (int number = 2; !std::filesystem::create_directory(earlier); ++number) {
        earlier = folder.path / fmt::format("earlier-{}", number);
    }
    // In this order, a kill leaves nothing from which the log would be rebuilt.
    std::vector paths{folder.path / "setup.done", folder.path / "schedule", folder.checks.path(), folder.log.path()};
    for (const auto& run : folder.schedule.runs) {
        paths.push_back(folder.run_folder(run.id).path());
    }
    for (const auto& path : paths) {
        if (std::filesystem::exists(path)) {
            std::filesystem::rename(path, earlier / path.filename());
        }
    }
    return earlier;
}

}  // namespace scalescout::runner
