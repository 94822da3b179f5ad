#pragma once

#include <initializer_list>

#include "experiments/strategies/log_errors.hpp"
#include "experiments/strategies/summary.hpp"
#include "report/text/table.hpp"

namespace scalescout::experiments::strategies {

/// A row of the CSV and an object of the JSON.
struct Record {
    Labels names;
    std::vector<std::pair<std::string, double>> figures;
};
using Records = std::vector<Record>;

[[nodiscard]] Records cell_records(const std::vector<GroupSummary>& groups);
[[nodiscard]] Records pair_records(const std::vector<GroupSummary>& groups);
[[nodiscard]] Records log_error_records(const std::vector<LogErrors>& errors);

[[nodiscard]] report::Table records_table(const Records& rows);
[[nodiscard]] std::string records_json(const std::vector<std::string>& warnings,
                                       std::initializer_list<std::pair<const char*, Records>> lists);

}  // namespace scalescout::experiments::strategies
