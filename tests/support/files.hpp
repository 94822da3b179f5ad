#pragma once

#include <filesystem>
#include <string_view>

namespace scalescout::testing {

[[nodiscard]] std::filesystem::path project_path(std::string_view relative);

/// A path under ../shared/data. A test that needs it takes `doctest::skip(!exists(path))`.
[[nodiscard]] std::filesystem::path shared_data(std::string_view relative);

/// A fresh folder that is removed with its content.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path write(std::string_view name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

}  // namespace scalescout::testing
