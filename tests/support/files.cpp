#include "tests/support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <string>

namespace scalescout::testing {
namespace fs = std::filesystem;

fs::path project_path(std::string_view relative) {
    return fs::path(PROJECT_DIR) / relative;
}

fs::path shared_data(std::string_view relative) {
    return project_path("../shared/data") / relative;
}

TemporaryFolder::TemporaryFolder() {
    auto pattern = (fs::temp_directory_path() / "scalescout-test-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot create " + pattern);
    }
    path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TemporaryFolder::write(std::string_view name, std::string_view content) const {
    auto file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

}  // namespace scalescout::testing
