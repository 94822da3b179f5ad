#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/measurements/collector.hpp"
#include "formats/table/sheet.hpp"

namespace scalescout::formats {

struct CaliperMetric {
    /// As in "max#inclusive#sum#time.duration".
    std::string_view name;
    std::string_view alias;
    std::string_view unit;
};

/// Gathers the records of one profile, in either of Caliper's formats.
class CaliperProfile {
public:
    explicit CaliperProfile(Source& source) : source_(source) {}

    /// `names` go from the innermost call outwards. `rank` is empty in a record that covers all ranks, and `thread` in
    /// one that covers all threads.
    void begin_record(const std::vector<std::string_view>& names, std::string_view rank, std::string_view thread,
                      std::uint32_t line);
    void add_value(const CaliperMetric& metric, double value);
    void add_metadata(std::string_view name, std::string_view text) { metadata_.emplace_back(name, text); }

    /// Records of single ranks or threads give their mean, or what `ReadOptions::scaling` says, and their extremes.
    [[nodiscard]] Sheet finish();

private:
    struct Path {
        std::string name;
        std::uint32_t line = 0;
        /// By metric, then by location: a rank, or a thread of one.
        std::map<std::size_t, std::map<std::string, double>> values;
    };

    void write_metrics(SheetBuilder& sheet, const Path& path) const;

    Source& source_;
    KeyIndex path_numbers_, metric_numbers_;
    std::vector<Path> paths_;
    std::vector<CaliperMetric> metrics_;
    std::set<std::string> ranks_, locations_;
    Labels metadata_;
    std::size_t path_bytes_ = 0;
    /// Of the present record. Null outside of any region.
    Path* path_ = nullptr;
    std::string location_;
};

}  // namespace scalescout::formats
