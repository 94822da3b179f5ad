#pragma once

#include <scalescout/measurements.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "formats/settings/settings.hpp"
#include "runner/recipe/extract.hpp"
#include "runner/recipe/pattern.hpp"
#include "runner/runs/run_folder.hpp"

namespace scalescout::runner {

/// A study's [measure] table: how a finished run becomes values.
class Measure {
public:
    /// `table` may be null. Throws InputError with the file and line.
    explicit Measure(const formats::Setting* table);

    /// `values` fill the names of files. Throws InputError if the output is not sane, lacks a value, or is not this
    /// run's.
    [[nodiscard]] std::vector<Reading> readings(const RunFolder& folder, const Outcome& outcome,
                                                const Labels& values) const;

    /// Throws InputError if a file's name uses a value that is unknown.
    void check_names(const Labels& values) const;

    /// The readings that every run will give, as far as their names are known before it. Empty if it may give others.
    [[nodiscard]] std::vector<Reading> foreseen() const;

    /// Whether "time" is the command's own wall time, which is also what progress marks have.
    [[nodiscard]] bool has_wall_time() const { return std::ranges::count(process_, "time") > 0; }
    /// Whether anything is sought in the command's output.
    [[nodiscard]] bool reads_output() const { return !expected_.empty() || !rejected_.empty() || !rules_.empty(); }
    /// Throws InputError if the output matches a pattern of `reject`. That is all to check in a run that was stopped.
    void check_rejected(const RunFolder& folder) const;

    /// Empty if the runs are not profiled.
    [[nodiscard]] const std::string& profiler() const { return profiler_; }

    /// Whether the metric is one of what the run's processes use, as opposed to their time or their output.
    [[nodiscard]] bool is_of_usage(const std::string& metric) const;
    [[nodiscard]] bool needs_usage() const { return std::ssize(process_) > std::ranges::count(process_, "time"); }

private:
    struct Rule {
        /// One of the two.
        std::optional<Pattern> pattern;
        std::optional<formats::Template> line;
        std::string region = "main";
        std::string metric = "time";
        std::string unit;
        std::size_t group = 0;
        std::string combine = "last";
        /// Empty: standard output, then standard error.
        std::optional<formats::Setting> from;
    };

    [[nodiscard]] std::vector<Reading> named_readings() const;
    [[nodiscard]] static Rule read_rule(const formats::Setting& table);
    static void apply(const Rule& rule, const RunFolder& folder, const Labels& values, std::vector<Reading>& readings);

    std::vector<std::string> process_{"time", "memory", "total_memory", "cpu_time"};
    std::vector<Pattern> expected_;
    std::vector<Pattern> rejected_;
    std::vector<Rule> rules_;
    std::optional<formats::Setting> file_;
    std::vector<std::string> metrics_;
    std::string profiler_;
};

}  // namespace scalescout::runner
