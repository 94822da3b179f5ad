#include "runner/runs/private_files.hpp"

#include <system_error>
#include <vector>

#include "formats/files/atomic_file.hpp"
#include "runner/system/files.hpp"
#include "runner/system/variables.hpp"

namespace scalescout::runner {
namespace {

/// It mirrors the run's folder. The copies are made beforehand, since the study may be edited while a run lasts.
std::filesystem::path copies_with_names(const RunFolder& folder) {
    return folder.path() / "with-names";
}

}  // namespace

void write_with_values(const RunFolder& folder, const std::filesystem::path& file, std::string_view text) {
    std::filesystem::create_directories(file.parent_path());
    if (variables_in(text).empty()) {
        formats::write_file(file, text);
        return;
    }
    formats::write_file(file, with_variable_values(text), formats::Readers::owner_only);
    const auto copy = copies_with_names(folder) / file.lexically_relative(folder.path());
    std::filesystem::create_directories(copy.parent_path());
    formats::write_file(copy, with_variable_names(text));
    // From here on, a change to the file is later than the copy.
    touch_after_a_tick(copy);
}

void remove_values(const RunFolder& folder) {
    const auto copies = copies_with_names(folder);
    std::error_code absent;
    const std::vector<std::filesystem::path> entries(std::filesystem::recursive_directory_iterator(copies, absent), {});
    for (const auto& copy : entries) {
        const auto file = folder.path() / copy.lexically_relative(copies);
        if (std::filesystem::is_regular_file(copy) && std::filesystem::is_regular_file(file) &&
            std::filesystem::last_write_time(file) < std::filesystem::last_write_time(copy)) {
            std::filesystem::rename(copy, file);
        }
    }
    std::filesystem::remove_all(copies);
}

}  // namespace scalescout::runner
