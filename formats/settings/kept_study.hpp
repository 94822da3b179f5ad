#pragma once

#include <filesystem>
#include <string>

#include "formats/settings/settings.hpp"

/// A study that was given on a command line or in Python is kept as a file in its folder, where it may be edited.
namespace scalescout::formats {

[[nodiscard]] std::string to_toml(const Setting& document);

[[nodiscard]] std::filesystem::path kept_study_file(const std::filesystem::path& folder);

/// The study to run when `document` is given for this folder: the file there, with its edits, if the same document was
/// given before, and otherwise the document. Throws InputError if to keep the document would lose edits.
[[nodiscard]] Setting study_to_keep(const std::filesystem::path& folder, const Setting& document);

/// Writes the file, unless the same document was given before.
void keep_study(const std::filesystem::path& folder, const Setting& document);

}  // namespace scalescout::formats
