#include "formats/table/data_table.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "base/units.hpp"
#include "formats/table/column.hpp"
#include "formats/table/delimited.hpp"
#include "formats/table/role_rules.hpp"
#include "formats/table/row.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

void warn_of_stray_words(const DataColumn& column, const DataTable& table, Source& source) {
    Occurrences words;
    for (std::size_t row = 0; row < column.numbers.size(); ++row) {
        if (std::isnan(column.numbers[row]) && !means_missing(column.texts[row])) {
            words.add(table.lines[row]);
        }
    }
    if (words.count > 0) {
        source.warn(words.first_line, "column {} holds numbers, so its {} other cell(s) count as missing",
                    in_quotes(column.name), words.count);
    }
}

Sheet read_sheet(const std::filesystem::path& path, Source& source) {
    auto text = decode_text(load_bytes(path), source);
    auto found = split_sheet(text, source);
    if (!found || found->header_line == 0) {
        source.fail(1, "found no header. Start with a line of column names");
    }
    return *std::move(found);
}

bool is_bookkeeping(const Column& column) {
    return (column.role != Role::open && column.role != Role::parameter && column.role != Role::category &&
            column.role != Role::region) ||
           names_a_remark(column.name);
}

DataTable tabulate(const Sheet& sheet, const std::vector<Column>& columns, const std::vector<std::size_t>& rows,
                   Source& source) {
    DataTable table{.name = source.name};
    std::ranges::transform(rows, std::back_inserter(table.lines), [&](auto row) { return sheet.lines[row]; });
    for (const auto& column : columns) {
        if (column.role == Role::ignored) {
            continue;
        }
        if (std::ranges::count(table.columns, column.name, &DataColumn::name) > 0) {
            source.fail(sheet.header_line, "two columns are called {}. Rename one", in_quotes(column.name));
        }
        require_clear_numbers(sheet, column, source);
        DataColumn data{.name = column.name, .unit = column.unit, .is_bookkeeping = is_bookkeeping(column)};
        for (const auto row : rows) {
            data.texts.emplace_back(sheet.cell(row, column.index));
            if (column.is_numeric) {
                data.numbers.push_back(column.numbers[row]);
            }
        }
        warn_of_stray_words(data, table, source);
        table.columns.push_back(std::move(data));
    }
    table.warnings = std::move(source.warnings);
    return table;
}

/// The place of the time among the names of columns or metrics: as asked for, customary, or the only one like it.
std::size_t find_time(const std::vector<std::string>& names, std::string_view asked) {
    if (!asked.empty()) {
        return std::min(find_name(names, asked), find_name(names, parse_header(asked).name));
    }
    for (const auto word : split("duration time runtime value elapsed", " ")) {
        if (const auto place = find_name(names, word); place < names.size()) {
            return place;
        }
    }
    const auto is_time = [](const std::string& name) { return lowercase(name).ends_with("time"); };
    return std::ranges::count_if(names, is_time) == 1 ? std::ranges::find_if(names, is_time) - names.begin()
                                                      : names.size();
}

/// Gives the columns that describe a run their roles, and returns the one of the times.
const Column& assign_time_roles(std::vector<Column>& columns, const Sheet& sheet, std::string_view asked,
                                const Source& source) {
    const Table table{sheet, columns, source};
    for (const auto& rule : role_rules()) {
        const bool describes = rule.role == Role::unit || rule.role == Role::status || rule.role == Role::success ||
                               rule.role == Role::failure;
        for (auto& column : columns) {
            if (describes && column.role == Role::open && rule.applies(column, table)) {
                column.role = rule.role;
            }
        }
    }
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(), &Column::name);
    auto place = find_time(names, asked);
    if (place >= names.size() && std::ranges::count(columns, Role::metric, &Column::role) > 0) {
        place = find_name(names, "value");
    }
    if (place >= names.size() || (sheet.rows() > 0 && !columns[place].is_numeric)) {
        source.fail(sheet.header_line, "which column holds the times? Pass one of {} with --time", name_list(names));
    }
    for (auto& column : columns) {
        column.role = column.index == place ? Role::values : column.role == Role::values ? Role::open : column.role;
    }
    return columns[place];
}

std::string choose_metric(Row row, const Column& values, std::size_t rows, std::string_view asked,
                          const Source& source) {
    std::vector<std::string> metrics;
    for (row.index = 0; row.index < rows; ++row.index) {
        if (std::ranges::count(metrics, row.metric_of(&values)) == 0) {
            metrics.emplace_back(row.metric_of(&values));
        }
    }
    asked = same_letters(parse_header(asked).name, values.name) ? "" : asked;
    const auto place = metrics.size() == 1 && asked.empty() ? 0 : find_time(metrics, asked);
    if (place >= metrics.size() && rows > 0) {
        source.fail(0, "which metric is the time? Pass one of {} with --time", name_list(metrics));
    }
    return rows > 0 ? metrics[place] : "";
}

/// Equal for the rows that give different metrics of one run.
std::vector<std::string_view> circumstances_of(const Row& row, const std::vector<Column>& columns) {
    std::vector<std::string_view> cells;
    for (const auto& column : columns) {
        if (!is_bookkeeping(column)) {
            cells.push_back(row.text(&column));
        }
    }
    return cells;
}

}  // namespace

std::vector<std::string> DataTable::names() const {
    std::vector<std::string> all(columns.size());
    std::ranges::transform(columns, all.begin(), &DataColumn::name);
    return all;
}

const DataColumn* DataTable::find(std::string_view column) const {
    const auto index = find_name(names(), column);
    return index < columns.size() ? &columns[index] : nullptr;
}

const DataColumn& DataTable::at(std::string_view column) const {
    const auto* found = find(column);
    found = found != nullptr ? found : find(parse_header(column).name);
    if (found == nullptr) {
        throw InputError(
            fmt::format("{}: there is no column {}. It has {}", name, in_quotes(column), name_list(names())));
    }
    return *found;
}

DataTable read_data_table(const std::filesystem::path& path, char decimal) {
    Source source{.name = path.string(), .options = {.decimal = decimal}};
    const auto sheet = read_sheet(path, source);
    std::vector<std::size_t> rows(sheet.rows());
    std::iota(rows.begin(), rows.end(), 0);
    return tabulate(sheet, read_columns(sheet, source), rows, source);
}

TimedTable read_timed_table(const std::filesystem::path& path, std::string_view time, char decimal) {
    Source source{.name = path.string(), .options = {.decimal = decimal}};
    const auto sheet = read_sheet(path, source);
    auto columns = read_columns(sheet, source);
    const auto& values = assign_time_roles(columns, sheet, time, source);
    Row row(sheet, columns, source);
    const auto metric = choose_metric(row, values, sheet.rows(), time, source);

    TimedTable table;
    std::vector<std::size_t> timed;
    std::map<std::string, std::map<std::vector<std::string_view>, double>> other_metrics;
    Occurrences untimed;
    for (row.index = 0; row.index < sheet.rows(); ++row.index) {
        const auto unit = find_unit(row.unit_of(&values)).value_or(Unit{std::string(row.unit_of(&values))});
        const double value = row.status() == Status::ok ? values.numbers[row.index] * unit.factor : NAN;
        if (std::isnan(value)) {
            untimed.add(row.line());
        } else if (row.metric_of(&values) != metric) {
            other_metrics[std::string(row.metric_of(&values))].try_emplace(circumstances_of(row, columns), value);
        } else if (value <= 0 || std::isinf(value)) {
            source.fail(row.line(), "the time {} must be above 0 and finite. Empty the cell if the run failed",
                        in_quotes(row.text(&values)));
        } else if (!timed.empty() && unit.base != table.unit) {
            source.fail(row.line(), "the unit {} does not go with that of the times above. Use one kind of unit",
                        in_quotes(row.unit_of(&values)));
        } else {
            timed.push_back(row.index);
            table.times.push_back(value);
            table.unit = unit.base;
        }
    }
    if (untimed.count > 0) {
        source.warn(untimed.first_line, "left out {} row(s) that failed or have no time", untimed.count);
    }
    static_cast<DataTable&>(table) = tabulate(sheet, columns, timed, source);
    for (const auto& [name, by_run] : other_metrics) {
        auto& column = table.columns.emplace_back(DataColumn{.name = name});
        for (const auto index : timed) {
            row.index = index;
            const auto found = by_run.find(circumstances_of(row, columns));
            column.numbers.push_back(found == by_run.end() ? NAN : found->second);
            column.texts.push_back(found == by_run.end() ? "" : exact_number(found->second));
        }
    }
    return table;
}

}  // namespace scalescout::formats
