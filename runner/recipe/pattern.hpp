#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "formats/settings/settings.hpp"

namespace scalescout::runner {

/// A regular expression from the study file, matched against one line at a time. Cheap to copy.
class Pattern {
public:
    /// Longer lines never match: the matcher needs stack for each character.
    static constexpr std::size_t longest_line = 4096;

    /// Throws InputError if the setting is no regular expression.
    explicit Pattern(const formats::Setting& setting);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::size_t group_count() const;

    /// For each match in the files, the text of its groups, the whole match first. A missing file has no matches.
    [[nodiscard]] std::vector<std::vector<std::string>> matches(const std::vector<std::filesystem::path>& files) const;

private:
    struct Compiled;
    std::string text_;
    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace scalescout::runner
