#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/profiles/profile.hpp"

namespace scalescout::formats {

/// The profiles of the ranks of one run.
class RankProfiles {
public:
    using Take = std::function<void(std::string_view region, std::string_view metric, std::string_view unit, double)>;

    /// Profiles of one rank add up.
    void add(const std::string& rank, Profile profile, const Source& source);

    /// Gives the mean over the ranks of each path's cost and calls, and of several ranks also the greatest cost.
    void for_each_value(const Source& source, const Take& take) const;

private:
    std::map<std::string, Profile> by_rank_;
};

/// Gathers profiles into measurements.
class ProfileSet {
public:
    explicit ProfileSet(Source& source) : source_(source) {}

    /// `fields` are from the file's name. Files that differ only in `rank` are one run, and `rep` or `run` numbers the
    /// repetitions. Other fields are parameters, or categories if they hold text.
    void add(Profile profile, Labels fields);
    [[nodiscard]] bool empty() const { return !collector_ && ranked_.empty(); }
    [[nodiscard]] Measurements finish();

private:
    void add_run(const RankProfiles& ranks, const Labels& fields);

    Source& source_;
    std::optional<Collector> collector_;
    std::map<Labels, RankProfiles> ranked_;
    std::string quantity_;
};

}  // namespace scalescout::formats
