#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "formats/settings/settings.hpp"

namespace scalescout::runner {

struct Match {
    std::string line;
    /// Where each group lies in the line, the whole match first. A group that took no part is empty.
    std::vector<std::pair<std::size_t, std::size_t>> spans;

    [[nodiscard]] std::string group(std::size_t index) const {
        return line.substr(spans[index].first, spans[index].second);
    }
};

/// A regular expression from the study file, matched against one line at a time. Cheap to copy.
class Pattern {
public:
    /// Longer lines are data, not reports, and never match.
    static constexpr std::size_t longest_line = 4096;

    /// Throws InputError if the setting is no regular expression.
    explicit Pattern(const formats::Setting& setting);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::size_t group_count() const;

    /// A missing file has no matches. Throws InputError if a pattern that needs backtracking needs too much of it.
    [[nodiscard]] std::vector<Match> matches(const std::vector<std::filesystem::path>& files) const;

private:
    struct Compiled;
    std::string text_;
    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace scalescout::runner
