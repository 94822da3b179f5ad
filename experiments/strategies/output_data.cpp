#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "experiments/strategies/output.hpp"
#include "report/text/json_writer.hpp"
#include "report/text/table.hpp"
#include "synth/corpus/hdf5.hpp"

namespace scalescout::experiments::strategies {
namespace {

constexpr hdf5::Format trials_format{"scalescout-trials", 1};

/// A row of the CSV and an object of the JSON.
struct DataRow {
    Labels names;
    std::vector<std::pair<std::string, double>> figures;

    void add(const std::string& name, const Estimate& estimate) {
        figures.insert(figures.end(),
                       {{name, estimate.value}, {name + "_low", estimate.low}, {name + "_high", estimate.high}});
    }
};

std::vector<DataRow> cell_rows(const std::vector<GroupSummary>& groups) {
    std::vector<DataRow> rows;
    for (const auto& group : groups) {
        for (const auto& cell : group.cells) {
            DataRow row{{{"group", group.name}, {"strategy", cell.strategy}},
                        {{"budget", cell.budget}, {"cases", static_cast<double>(group.cases)}}};
            for (std::size_t index = 0; index < tolerances.size(); ++index) {
                row.add(fmt::format("within_{:g}", 100 * tolerances[index]), cell.within[index]);
            }
            row.add("median_error", cell.median_error);
            row.add("exponents", cell.exponents);
            row.add("covered", cell.covered);
            row.add("cost", cell.cost);
            row.add("runs", cell.runs);
            row.add("rounds", cell.rounds);
            row.add("overran", cell.overran);
            row.figures.emplace_back("spread", cell.spread);
            row.figures.emplace_back("matches_full", group.matching(cell.strategy) == &cell ? 1 : 0);
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

std::vector<DataRow> pair_rows(const std::vector<GroupSummary>& groups) {
    std::vector<DataRow> rows;
    for (const auto& group : groups) {
        for (const auto& pair : group.pairs) {
            DataRow row{{{"group", group.name}, {"strategy", pair.strategy}, {"rival", pair.rival}},
                        {{"budget", pair.budget}}};
            row.add("within_5", pair.hits);
            row.add("mean_error", pair.error);
            row.add("cost", pair.cost);
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

std::string rows_as_csv(const std::vector<DataRow>& rows) {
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
    return table.csv();
}

void add_rows(report::JsonWriter& json, std::string_view key, const std::vector<DataRow>& rows) {
    json.key(key).begin_array();
    for (const auto& row : rows) {
        json.begin_object();
        for (const auto& [title, name] : row.names) {
            json.field(title, name);
        }
        for (const auto& [title, figure] : row.figures) {
            json.field(title, figure);
        }
        json.end_object();
    }
    json.end_array();
}

/// One value per study.
template <class T, class Value>
std::vector<T> trial_column(const Results& results, Value value) {
    std::vector<T> column;
    for (Match match; match.group < results.size(); ++match.group) {
        for (match.contestant = 0; match.contestant < results[match.group].size(); ++match.contestant) {
            const auto& cases = results[match.group][match.contestant];
            for (match.index = 0; match.index < cases.size(); ++match.index) {
                for (std::size_t number = 0; number < cases[match.index].size(); ++number) {
                    column.push_back(static_cast<T>(value(match, number)));
                }
            }
        }
    }
    return column;
}

}  // namespace

std::string summary_csv(const std::vector<GroupSummary>& groups) {
    return rows_as_csv(cell_rows(groups));
}

std::string pairs_csv(const std::vector<GroupSummary>& groups) {
    return rows_as_csv(pair_rows(groups));
}

std::string summary_json(const std::vector<GroupSummary>& groups, const std::vector<std::string>& warnings) {
    report::JsonWriter json;
    json.begin_result(warnings);
    add_rows(json, "summary", cell_rows(groups));
    add_rows(json, "pairs", pair_rows(groups));
    return json.end_object().text() + "\n";
}

void write_trials(const std::filesystem::path& path, const Benchmark& benchmark, const Results& results) {
    hdf5::Writer file(path, trials_format);
    std::vector<std::string> names;
    std::ranges::transform(benchmark.ground.groups, std::back_inserter(names), &Group::name);
    file.write_texts("groups", names);
    names.clear();
    std::ranges::transform(benchmark.contestants, std::back_inserter(names), &Contestant::name);
    file.write_texts("strategies", names);

    const std::size_t repeats = benchmark.rules.repeats;
    for (const auto& place :
         {std::pair{"group", &Match::group}, {"strategy", &Match::contestant}, {"case", &Match::index}}) {
        file.write(std::string("trials/") + place.first,
                   trial_column<std::uint32_t>(results, [&](const Match& match, auto) { return match.*place.second; }));
    }
    file.write("trials/repeat",
               trial_column<std::uint32_t>(results, [&](auto, auto number) { return number % repeats; }));
    file.write("trials/budget", trial_column<double>(results, [&](const Match& match, std::size_t number) {
                   return benchmark.budgets_of(match.contestant)[number / repeats];
               }));
    for (const auto& figure : {std::pair{"error", &Trial::error},
                               {"cost", &Trial::cost},
                               {"runs", &Trial::runs},
                               {"rounds", &Trial::rounds},
                               {"exponents", &Trial::exponents},
                               {"covered", &Trial::covered},
                               {"overran", &Trial::overran}}) {
        file.write(std::string("trials/") + figure.first,
                   trial_column<double>(results, [&](const Match& match, std::size_t number) {
                       return results[match.group][match.contestant][match.index][number].*figure.second;
                   }));
    }
    file.commit();
}

}  // namespace scalescout::experiments::strategies
