#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/measurements/collector.hpp"

namespace scalescout::formats {

/// Gathers the rows of each run and series in a table with a column of progress, in whatever order they come.
class CourseFinder {
public:
    CourseFinder(Collector& collector, Source& source) : collector_(collector), source_(source) {}

    /// The sample has a run. Without a `progress`, it is the value of the whole run.
    void add(std::uint32_t series, const Sample& sample, std::optional<double> progress, std::string_view unit);

    /// Gives the collector the courses, and the samples of whole runs. Throws InputError where a run's value falls.
    void finish();

private:
    struct Entry {
        double progress;
        double value;
        std::uint32_t line;
    };
    struct Rows {
        std::uint32_t series;
        std::uint32_t point;
        std::uint32_t run;
        /// Below a progress of 1, at 1, and without any.
        std::vector<Entry> marks, ends, wholes;
    };

    [[nodiscard]] std::vector<Mark> ordered_marks(std::vector<Entry> entries);
    /// False if the rows say no more than that the run had started.
    bool collect(Rows& rows);

    Collector& collector_;
    Source& source_;
    KeyIndex index_;
    std::vector<Rows> rows_;
    Occurrences repeated_, overlong_;
};

}  // namespace scalescout::formats
