#include "experiments/strategies/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "answers/results/wording.hpp"
#include "experiments/strategies/records.hpp"
#include "formats/files/atomic_file.hpp"
#include "report/plots/figure.hpp"

namespace scalescout::experiments::strategies {
namespace {

std::string one_decimal(double value) {
    return std::isnan(value) ? "" : fmt::format("{:.1f}", value);
}

std::string short_percent(double share) {
    return fmt::format("{:.3g}%", 100 * share);
}

/// The first `names` columns hold names and the rest figures.
report::Table figure_table(const std::vector<std::string>& titles, std::size_t names) {
    report::Table table;
    for (const auto& title : titles) {
        table.columns.push_back({title, table.columns.size() < names ? report::Align::left : report::Align::right});
    }
    return table;
}

report::Section group_section(const GroupSummary& group, const std::string& rival) {
    auto table = figure_table({"strategy", "budget", "within 5%", "20%", "error", "exponents", "cost", "runs", "spread",
                               "within 5% vs " + rival, "error vs " + rival},
                              1);
    for (const auto& cell : group.cells) {
        const Pair* pair = group.pair(cell, rival);
        table.rows.push_back({cell.strategy, short_percent(cell.budget), to_text(cell.within[0], 1, 100),
                              one_decimal(100 * cell.within[2].value), one_decimal(100 * cell.median_error.value) + "%",
                              one_decimal(100 * cell.exponents.value), short_percent(cell.cost.value),
                              one_decimal(cell.runs.value), one_decimal(100 * cell.spread),
                              pair != nullptr ? to_text(pair->hits, 1, 100) : "",
                              pair != nullptr ? to_text(pair->error, 1, 100) : ""});
    }
    table.drop_empty_columns();
    const auto sets =
        group.data_sets > 0 ? fmt::format(" in {} data sets, each of which counts once", group.data_sets) : "";
    return {fmt::format("{} ({}{})", group.name, counted(group.cases, "case"), sets), table};
}

report::Section log_error_section(std::span<const LogErrors> rows, const std::string& rival) {
    auto table = figure_table({"strategy", "budget", "studies", "data sets", "sources", "error", "over " + rival,
                               "90% interval holds", "ends cut off"},
                              1);
    for (const auto& row : rows) {
        if (row.group == "all") {
            table.rows.push_back({row.strategy, std::isnan(row.budget) ? "all" : short_percent(row.budget),
                                  std::to_string(row.studies), std::to_string(row.data_sets),
                                  std::to_string(row.sources), one_decimal(100 * row.error) + "%",
                                  row.strategy == rival ? "" : to_text(row.ratio, 2),
                                  one_decimal(100 * row.covered) + "%", one_decimal(100 * row.overran) + "%"});
        }
    }
    return {"Mean log errors, where the budget pays the ladder three points",
            table,
            {"error: the geometric mean over data sets of their mean |ln(prediction / truth)|. Brackets: 95% intervals "
             "over sources."}};
}

report::Section matching_section(std::span<const GroupSummary> groups) {
    auto table = figure_table({"cases", "strategy", "budget", "cost", "saving", "runs"}, 2);
    for (const auto& group : groups) {
        for (std::size_t index = 0; index + 1 < group.cells.size(); ++index) {
            const auto& strategy = group.cells[index].strategy;
            if (strategy == group.cells[index + 1].strategy) {
                continue;
            }
            if (const Cell* cell = group.matching(strategy)) {
                table.rows.push_back(
                    {group.name, strategy, short_percent(cell->budget), short_percent(cell->cost.value),
                     one_decimal(100 * std::max(1 - cell->cost.value, 0.0)) + "%", one_decimal(cell->runs.value)});
            } else {
                table.rows.push_back({group.name, strategy, "none", "-", "-", "-"});
            }
        }
    }
    return {"The smallest budget that gives 99% of the full grid's accuracy", table};
}

report::Section loss_section(const Benchmark& benchmark, const Results& results) {
    const auto& competitors = benchmark.competitors;
    const std::size_t rival =
        std::ranges::find(competitors, benchmark.rules.rival, &Competitor::name) - competitors.begin();
    auto table = figure_table({"strategy", "case", "budget", "error", competitors[rival].name}, 1);
    for (std::size_t own = 0; own + 1 < competitors.size(); ++own) {
        std::vector<std::string> row;
        double worst = 0;
        for (std::size_t number = 0; const auto& group : results) {
            for (std::size_t index = 0; index < group[own].size(); ++index, ++number) {
                const auto& theirs = group[rival][index];
                for (std::size_t trial = 0; trial < group[own][index].size(); ++trial) {
                    const double error = capped_error(group[own][index][trial]);
                    if (const double other = capped_error(theirs[trial % theirs.size()]); error - other > worst) {
                        worst = error - other;
                        row = {competitors[own].name, std::to_string(number),
                               short_percent(benchmark.rules.budgets[trial / benchmark.rules.repeats]),
                               short_percent(error), short_percent(other)};
                    }
                }
            }
        }
        table.rows.insert(table.rows.end(), row.empty() ? 0 : 1, row);
    }
    return {"Each strategy's worst loss to " + competitors[rival].name, table};
}

template <class Figure>
LineChart cost_chart(const GroupSummary& group, const char* title, Figure figure) {
    LineChart chart{.title = group.data_sets > 0 ? counted(group.data_sets, "data set") : group.name,
                    .x = {.title = "cost used, % of the full grid", .logarithmic = true},
                    .y = {.title = title, .low = 0, .high = 100}};
    double least_cost = 100;
    for (const auto& cell : std::span(group.cells).first(group.cells.size() - 1)) {
        if (chart.lines.empty() || chart.lines.back().name != cell.strategy) {
            chart.lines.push_back({.name = cell.strategy});
        }
        const Estimate found = figure(cell);
        chart.lines.back().points.push_back(
            {100 * cell.cost.value, 100 * found.value, 100 * found.low, 100 * found.high});
        least_cost = cell.cost.value > 0 ? std::min(least_cost, 100 * cell.cost.value) : least_cost;
    }
    const double full = 100 * figure(group.cells.back()).value;
    chart.lines.push_back({.name = "full grid",
                           .points = {{least_cost, full}, {100, full}},
                           .dashed = true,
                           .marks = Marks::none,
                           .grey = true});
    return chart;
}

/// As in "4,10 8,10; 16,20", with a semicolon after each round. Adds a record for each run.
std::string list_runs(const Problem& problem, const Trial& trial, std::size_t repeat, const Record& labels,
                      bool true_costs, Records& records) {
    const auto machine = problem.machine(repeat);
    std::vector<std::size_t> repetitions(problem.study.candidates.size());
    std::string text;
    for (std::uint32_t last_round = 1; const auto& run : trial.chosen) {
        const auto& [point, cores] = problem.study.candidates.at(run.candidate);
        const auto [value, seconds, marks] = machine(run.candidate, repetitions[run.candidate]++);
        const bool overran = trial.overran == 1 && &run == &trial.chosen.back();
        text += fmt::format("{}{}{}",
                            text.empty()             ? ""
                            : run.round > last_round ? "; "
                                                     : " ",
                            fmt::join(point, ","),
                            overran             ? " (over budget)"
                            : run.stopped_after ? fmt::format(" (for {} s)", rounded_text(*run.stopped_after))
                                                : "");
        last_round = run.round;
        auto& figures = records.emplace_back(labels).figures;
        figures.insert(figures.end(), {{"round", run.round},
                                       {"value", overran || run.stopped_after ? NAN : value},
                                       {"cost", (true_costs ? problem.true_costs[run.candidate] : cores * seconds) *
                                                    (run.stopped_after ? *run.stopped_after / seconds : 1)}});
        if (problem.study.reports_progress) {
            figures.emplace_back("stopped_after", run.stopped_after.value_or(NAN));
        }
        for (std::size_t axis = 0; axis < point.size(); ++axis) {
            figures.emplace_back("at." + problem.study.parameters[axis], point[axis]);
        }
    }
    return text;
}

report::Document document_of(const Benchmark& benchmark, const Results& results,
                             const std::vector<GroupSummary>& groups) {
    const auto cells = cell_records(groups);
    const auto logarithmic = log_errors(benchmark, results);
    report::Document document{
        .warnings = benchmark.suite.warnings,
        .omission = "--case N shows what each strategy ran and predicted in a case.",
        .records = records_table(cells),
        .json = records_json(
            benchmark.suite.warnings,
            {{"summary", cells}, {"pairs", pair_records(groups)}, {"log_errors", log_error_records(logarithmic)}})};
    const bool is_real = benchmark.suite.pooling == Suite::Pooling::clusters;
    const auto shown = std::span(groups).last(is_real ? 1 : groups.size());
    for (const auto& group : shown) {
        document.sections.push_back(group_section(group, benchmark.rules.rival));
        document.charts.push_back(
            cost_chart(group, "predictions within 5%, in %", [](const Cell& cell) { return cell.within[0]; }));
        // Few predictions of real codes come within 5%.
        if (is_real) {
            document.charts.push_back(
                cost_chart(group, "median error, in %", [](const Cell& cell) { return cell.median_error; }));
        }
    }
    document.sections.back().notes = {
        "within: the percentage of predictions so close to the truth. error: the median. budget, cost: shares of the "
        "full grid's cost.",
        "vs: the paired difference in points; for the error, that of its mean. Brackets hold 95% intervals."};
    document.sections.insert(document.sections.end(), {log_error_section(logarithmic, benchmark.rules.rival),
                                                       matching_section(shown), loss_section(benchmark, results)});
    std::erase_if(document.sections, [](const report::Section& section) { return section.table.rows.empty(); });
    return document;
}

}  // namespace

report::Document summary_document(const Benchmark& benchmark, const Results& results) {
    return document_of(benchmark, results, summarize(benchmark, results));
}

report::Document case_document(const Benchmark& benchmark, const Results& results, std::size_t number) {
    const auto place = benchmark.find_case(number);
    const auto& group = benchmark.suite.groups[place.group];
    const auto problem = group.problem(place.index);
    auto table = figure_table({"strategy", "budget", "prediction", "90% interval", "error", "cost"}, 1);
    table.columns.push_back({fmt::format("runs at {}, round by round", fmt::join(problem.study.parameters, ","))});
    Records trials;
    Records runs;
    for (std::size_t own = 0; own < benchmark.competitors.size(); ++own) {
        const auto& competitor = benchmark.competitors[own];
        for (std::size_t count = 0; const auto& trial : results[place.group][own][place.index]) {
            const double budget = benchmark.budgets_of(own)[count / benchmark.rules.repeats];
            const std::size_t repeat = count++ % benchmark.rules.repeats;
            Record record{{{"strategy", competitor.name}}, {{"budget", budget}, {"repeat", repeat}}};
            const auto listed = list_runs(problem, trial, repeat, record, benchmark.knows_costs(competitor), runs);
            record.figures.emplace_back("truth", problem.truth);
            for (const auto& [name, figure] : trial_figures) {
                record.figures.emplace_back(name, trial.*figure);
            }
            trials.push_back(std::move(record));
            const bool has_model = !std::isnan(trial.prediction);
            table.rows.push_back({competitor.name, short_percent(budget),
                                  has_model ? fmt::format("{:.4g}", trial.prediction) : "none",
                                  std::isnan(trial.low) ? "" : fmt::format("{:.3g} .. {:.3g}", trial.low, trial.high),
                                  has_model ? fmt::format("{:+.1f}%", 100 * trial.error) : "",
                                  short_percent(trial.cost), competitor.is_reference ? "all" : listed});
        }
    }
    return {.sections = {{fmt::format("Case {} ({}): {}", number, group.name, problem.name),
                          table,
                          {fmt::format("The truth at ({}) = ({}) is {:.4g}. A run holds {} cores.",
                                       fmt::join(problem.study.parameters, ", "),
                                       fmt::join(problem.study.targets.front(), ", "), problem.truth,
                                       problem.cores_rule)}}},
            .records = records_table(runs),
            .json = records_json(benchmark.suite.warnings, {{"trials", trials}, {"runs", runs}})};
}

void write_summary(const std::filesystem::path& folder, const Benchmark& benchmark, const Results& results) {
    const auto groups = summarize(benchmark, results);
    const auto document = document_of(benchmark, results, groups);
    formats::write_file(folder / "summary.csv", document.render("csv"));
    formats::write_file(folder / "pairs.csv", records_table(pair_records(groups)).csv());
    formats::write_file(folder / "summary.tex", document.render("latex"));
    formats::write_file(folder / "accuracy.svg", report::figure_text(document.charts, ".svg", "auto"));
}

}  // namespace scalescout::experiments::strategies
