#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "formats/measurements/collector.hpp"
#include "formats/table/row.hpp"

namespace scalescout::formats {

/// Finds the execution that each row tells of. Rows without a `run` belong together if they are the same repetition of
/// their series at one point. Marks without a `run` are of one run until a progress comes again.
class RunFinder {
public:
    RunFinder(const Row& row, const Source& source, std::vector<Run>& runs, const Column* file);

    /// Whether the table tells of every execution, and not only of those that failed.
    [[nodiscard]] bool describes_all() const { return describes_all_; }

    /// Adds the present row to its run, and returns the number of that.
    std::uint32_t record(std::uint32_t point, std::uint32_t series, Status state, const Labels& labels);

private:
    std::uint32_t find_run(std::uint32_t point, std::uint32_t series, Status state, const Labels& labels);
    void describe(Run& run) const;

    const Row& row_;
    const Source& source_;
    std::vector<Run>& all_;
    /// Also where it is a metric.
    const Column* elapsed_;
    /// Each of several files may count its runs from 1, and the marks of two runs must not mix.
    const Column* file_;
    bool describes_all_ = false;
    KeyIndex words_, groups_, cells_, runs_, charges_;
    std::vector<std::uint32_t> repetitions_, charged_groups_;
    /// By cell: the progress in the marks of its latest run.
    std::vector<std::set<double>> reached_;
};

}  // namespace scalescout::formats
