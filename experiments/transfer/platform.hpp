#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace scalescout::transfer {

/// Which columns of a platform's table mean what.
struct Layout {
    /// The columns that name a run across platforms. Empty: `sample`, `id` or `name`.
    std::vector<std::string> keys;
    /// A column or a metric. Empty: `duration`, `time`, `runtime`, `value` or `elapsed`.
    std::string time;
    /// Empty: `application`, `app`, `kernel`, `benchmark`, `program` or `region`; without these, all runs are of one.
    std::string application;
    /// Runs that agree in these columns are near copies. Empty: every run stands alone.
    std::vector<std::string> groups;
    /// Empty: every other column.
    std::vector<std::string> features;
    char decimal = 0;
};

/// A counter or a parameter, with one number or else one text per run.
struct Feature {
    std::string name;
    /// NaN where it is missing.
    std::vector<double> numbers;
    std::vector<std::string> texts;
};

/// The runs made on one machine. Rows with the same key are repetitions, and make one run.
struct Platform {
    std::string name;
    std::vector<std::string> key_names;
    /// Per run: the values of the key columns, in a form that is the same however a number was written.
    std::vector<std::vector<std::string>> keys;
    /// The natural logarithm of the time, in `unit`.
    std::vector<double> log_times;
    std::string unit;
    /// How many of the times the file marks as generated, in a column `synthetic`.
    std::size_t synthetic = 0;
    std::vector<std::string> groups;
    std::vector<std::string> applications;
    std::vector<Feature> features;

    [[nodiscard]] std::size_t size() const { return keys.size(); }
    [[nodiscard]] Platform subset(const std::vector<std::size_t>& runs) const;
};

/// Throws InputError on bad input, and adds what it passed over to `warnings`.
[[nodiscard]] Platform read_platform(const std::filesystem::path& path, const Layout& layout,
                                     std::vector<std::string>& warnings);

/// Reads keys and times alone: a target's own counters would give its times away.
[[nodiscard]] Platform read_target(const std::filesystem::path& path, const Layout& layout,
                                   std::vector<std::string>& warnings);

}  // namespace scalescout::transfer
