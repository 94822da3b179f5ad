#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "formats/files/source.hpp"

namespace scalescout::formats::cube {

struct ProfileFile {
    std::filesystem::path path;
    Point point;
};

struct ProfileSet {
    /// Empty for a single run whose folder names none.
    std::vector<std::string> parameters;
    /// By point, then by name.
    std::vector<ProfileFile> files;
};

/// Finds the profiles at `path`, and their points from folder names such as `app.p64.n1000.r1`. A parameter that
/// never changes is left out, unless none changes or the options name it.
[[nodiscard]] ProfileSet find_profiles(std::span<const std::filesystem::path> paths, Source& source);

[[nodiscard]] bool is_folder_of_profiles(const std::filesystem::path& path);

}  // namespace scalescout::formats::cube
