#pragma once

#include <scalescout/measurements.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace scalescout {

/// Jobs that are to be submitted, as the user listed them.
struct JobTable {
    struct Row {
        /// In the parameters and units of the measurements.
        Point at;
        /// One per column, as written.
        std::vector<std::string> cells;
        std::uint32_t line = 0;
    };

    /// For messages.
    std::string file;
    std::vector<std::string> header;
    /// One per column.
    std::vector<bool> is_parameter;
    std::vector<Row> rows;
    std::vector<std::string> warnings;
};

}  // namespace scalescout
