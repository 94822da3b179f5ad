#include "experiments/strategies/records.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/json_writer.hpp"

namespace scalescout::experiments::strategies {
namespace {

void add_estimate(Record& row, const std::string& name, const Estimate& estimate) {
    row.figures.insert(row.figures.end(),
                       {{name, estimate.value}, {name + "_low", estimate.low}, {name + "_high", estimate.high}});
}

}  // namespace

Records cell_records(const std::vector<GroupSummary>& groups) {
    Records rows;
    for (const auto& group : groups) {
        for (const auto& cell : group.cells) {
            Record row{{{"group", group.name}, {"strategy", cell.strategy}},
                       {{"budget", cell.budget}, {"cases", static_cast<double>(group.cases)}}};
            for (std::size_t index = 0; index < tolerances.size(); ++index) {
                add_estimate(row, fmt::format("within_{:g}", 100 * tolerances[index]), cell.within[index]);
            }
            add_estimate(row, "median_error", cell.median_error);
            add_estimate(row, "exponents", cell.exponents);
            add_estimate(row, "covered", cell.covered);
            add_estimate(row, "cost", cell.cost);
            add_estimate(row, "runs", cell.runs);
            add_estimate(row, "rounds", cell.rounds);
            add_estimate(row, "overran", cell.overran);
            row.figures.emplace_back("spread", cell.spread);
            row.figures.emplace_back("matches_full", group.matching(cell.strategy) == &cell ? 1 : 0);
            row.figures.emplace_back("data_sets", group.data_sets > 0 ? static_cast<double>(group.data_sets) : NAN);
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

Records pair_records(const std::vector<GroupSummary>& groups) {
    Records rows;
    for (const auto& group : groups) {
        for (const auto& pair : group.pairs) {
            Record row{{{"group", group.name}, {"strategy", pair.strategy}, {"rival", pair.rival}},
                       {{"budget", pair.budget}}};
            add_estimate(row, "within_5", pair.hits);
            add_estimate(row, "mean_error", pair.error);
            add_estimate(row, "cost", pair.cost);
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

Records log_error_records(const std::vector<LogErrors>& errors) {
    Records rows;
    for (const auto& one : errors) {
        add_estimate(rows.emplace_back(Record{{{"group", one.group}, {"strategy", one.strategy}},
                                              {{"budget", one.budget},
                                               {"studies", one.studies},
                                               {"data_sets", one.data_sets},
                                               {"sources", one.sources},
                                               {"error", one.error},
                                               {"covered", one.covered},
                                               {"overran", one.overran}}}),
                     "ratio", one.ratio);
    }
    return rows;
}

report::Table records_table(const Records& rows) {
    report::Table table;
    for (const auto& row : rows) {
        table.columns.clear();
        auto& cells = table.rows.emplace_back();
        for (const auto& [title, name] : row.names) {
            table.columns.push_back({title});
            cells.push_back(name);
        }
        for (const auto& [title, figure] : row.figures) {
            table.columns.push_back({title});
            cells.push_back(std::isnan(figure) ? "" : fmt::format("{:.8g}", figure));
        }
    }
    return table;
}

std::string records_json(const std::vector<std::string>& warnings,
                         std::initializer_list<std::pair<const char*, Records>> lists) {
    JsonWriter json;
    json.begin_result(warnings);
    const auto add_field = [&](const auto& field) { json.field(field.first, field.second); };
    for (const auto& [key, rows] : lists) {
        json.key(key).begin_array();
        for (const auto& row : rows) {
            json.begin_object();
            std::ranges::for_each(row.names, add_field);
            std::ranges::for_each(row.figures, add_field);
            json.end_object();
        }
        json.end_array();
    }
    return json.end_object().text() + "\n";
}

}  // namespace scalescout::experiments::strategies
