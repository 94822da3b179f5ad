#pragma once

#include <scalescout/measurements.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "runner/runs/run_folder.hpp"

namespace scalescout::runner {

/// What a run's result depends on beyond its order, as far as the order shows. Only its owner may read the file.
struct Fingerprint {
    /// The programs and the files that the commands name, with `file_digest`.
    Labels files;
    /// The variables that the study or a script among those files names, with `variable_digest`.
    Labels variables;
    /// Those of `files` that changed while the run went on, as its output does.
    std::vector<std::string> written;

    /// As things are now. `order` still refers to its variables by name.
    [[nodiscard]] static Fingerprint of(const Order& order, const RunFolder& folder);

    /// Empty if the run has none that may be read.
    [[nodiscard]] static std::optional<Fingerprint> read(const RunFolder& folder);
    void write(const RunFolder& folder) const;
};

/// Empty if there is no such file. A large file is known by its size and date alone.
[[nodiscard]] std::string file_digest(const std::filesystem::path& path);

/// Too short to tell what a secret is.
[[nodiscard]] std::string variable_digest(const std::string& name);

}  // namespace scalescout::runner
