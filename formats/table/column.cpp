#include "formats/table/column.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "base/option_name.hpp"
#include "base/parallel.hpp"
#include "formats/measurements/metric_units.hpp"
#include "formats/table/outcome.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

struct ColumnScan {
    DecimalEvidence evidence;
    /// Cells that need a second look once the decimal mark and the unit are known.
    std::vector<std::uint32_t> unsettled;
    bool has_bare_numbers = false;
};

/// Whether the header or any cell shows that "34m" is minutes here, and not metres or millions.
bool holds_times(const Sheet& sheet, const Column& column) {
    if (conversion(column.unit, "s") || (column.unit.empty() && names_a_time(column.name))) {
        return true;
    }
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        if (conversion(parse_numeral(sheet.cell(row, column.index)).value_or(Numeral{}).unit, "s")) {
            return true;
        }
    }
    return false;
}

ColumnScan scan_column(const Sheet& sheet, std::size_t index, Column& column) {
    ColumnScan scan;
    std::optional<bool> is_time;
    std::size_t numbers = 0;
    std::size_t words = 0;
    bool has_failures = false;
    column.numbers.assign(sheet.rows(), NAN);
    for (std::uint32_t row = 0; row < sheet.rows() && 2 * words <= sheet.rows(); ++row) {
        analysis::LoopWatcher::poll(row);
        const auto cell = sheet.cell(row, index);
        auto numeral = parse_numeral(cell);
        if (!numeral && (cell.ends_with('m') || cell.ends_with('d'))) {
            is_time = is_time ? *is_time : holds_times(sheet, column);
            numeral = *is_time ? parse_time_numeral(cell) : std::nullopt;
        }
        if (numeral) {
            ++numbers;
            column.numbers[row] = numeral->value;
            scan.evidence.add(*numeral);
            scan.evidence.point = scan.evidence.point && !sheet.has_stored_numbers;
            scan.has_bare_numbers = scan.has_bare_numbers || (numeral->unit.empty() && numeral->value != 0);
            if (numeral->ambiguous || !numeral->unit.empty()) {
                scan.unsettled.push_back(row);
            }
        } else if (stands_for_failure(cell)) {
            has_failures = true;
        } else if (!means_missing(cell)) {
            ++words;
        }
    }
    column.is_numeric = numbers >= words && (numbers > 0 || !has_failures);
    if (!column.is_numeric) {
        column.numbers = {};
        return {};
    }
    return scan;
}

/// For a numeral with the mark `seen`, whose own column shows no decimal mark. Semicolons are there because of decimal
/// commas, and programs write points. Between commas, a "2,1" in another column may as well be a list or a version.
char likely_mark(char separator, char seen, char in_file) {
    if (in_file != 0) {
        return separator == ',' && in_file == ',' && seen == '.' ? '\0' : in_file;
    }
    return (separator == ';') == (seen == ',') ? seen : '\0';
}

void settle_column(const Sheet& sheet, std::size_t index, Column& column, const ColumnScan& scan, char decimal,
                   char in_file) {
    if (column.unit.empty()) {
        for (const auto row : scan.unsettled) {
            const auto unit = parse_time_numeral(sheet.cell(row, index))->unit;
            if (column.unit.empty()) {
                column.unit = unit;
            } else if (conversion(unit, column.unit).value_or(1) != 1) {
                column.unit = find_unit(unit)->base;
            }
        }
        if (!column.unit.empty() && conversion(column.unit, column.named_unit)) {
            column.unit = column.named_unit;
        } else if (scan.has_bare_numbers && !column.unit.empty()) {
            // Beside "4kB", a bare "512" counts bytes.
            column.unit = conversion(column.unit, "B") ? "B" : column.unit;
            column.assumption = "numbers without a unit to be in " + column.unit;
        }
    }
    for (const auto row : scan.unsettled) {
        const auto numeral = *parse_time_numeral(sheet.cell(row, index));
        const char mark = decimal != 0 ? decimal : likely_mark(sheet.separator, numeral.mark, in_file);
        const auto factor = numeral.unit.empty() ? 1 : conversion(numeral.unit, column.unit);
        if (numeral.ambiguous && mark == 0) {
            column.doubtful_row = std::min<std::size_t>(column.doubtful_row, row);
        }
        if (!factor) {
            column.odd_unit_row = std::min<std::size_t>(column.odd_unit_row, row);
        }
        column.numbers[row] = numeral.value_with(mark) * factor.value_or(1);
    }
}

std::string assumption_about(const Sheet& sheet, const Column& column, const ColumnScan& scan) {
    const auto count = [&](auto holds) {
        return std::ranges::count_if(scan.unsettled,
                                     [&](std::uint32_t row) { return holds(sheet.cell(row, column.index)); });
    };
    // A known tool means its metrics just so.
    if (sheet.hints[column.index].role == Role::values && sheet.is_sparse && sheet.separator != ' ') {
        return "";
    }
    if (count([](auto cell) { return std::string_view("KMGT").find(cell.back()) != std::string_view::npos; }) > 0) {
        return "K, M and G for powers of 1024";
    }
    const auto clocks = count([](auto cell) { return cell.find(':') != std::string_view::npos; });
    const auto short_clocks = count([](auto cell) {
        return std::ranges::count(cell, ':') == 1 && cell.find_first_of(".-") == std::string_view::npos;
    });
    return clocks > 0 && short_clocks == clocks ? "a time such as 31:30 for minutes and seconds" : column.assumption;
}

Column column_at(const Sheet& sheet, std::size_t index, const std::set<std::string>& headers) {
    auto column = parse_header(sheet.header[index]);
    column.index = index;
    column.named_unit = named_unit(sheet.header[index], headers);
    column.is_identifier = names_an_identifier(column.name);
    if (sheet.hints[index].role != Role::open) {
        column.role = sheet.hints[index].role;
    }
    if (column.unit.empty() && column.name.find('/') != std::string::npos && is_rate(column.name)) {
        column.unit = column.name;
    }
    return column;
}

}  // namespace

Column parse_header(std::string_view header) {
    for (const auto& [prefix, role] :
         {std::pair<std::string_view, Role>{"parameter_", Role::parameter}, {"category_", Role::category}}) {
        if (header.size() > prefix.size() && header.starts_with(prefix)) {
            return {.name = std::string(header.substr(prefix.size())), .role = role};
        }
    }
    header = trim(header);
    if (same_letters(header.substr(0, 5), "meta_")) {
        return {.name = "meta_" + std::string(header.substr(5)), .role = Role::meta};
    }
    Column column;
    // Chinese and Japanese keyboards type full-width brackets.
    const bool is_wide = header.ends_with("）");
    const auto bracket = is_wide ? std::string_view("）").size() : 1;
    const auto open = is_wide ? header.rfind("（") : header.find_last_of("([");
    if (open != std::string_view::npos && open > 0 && (is_wide || header.ends_with(')') || header.ends_with(']'))) {
        column.unit = trim(header.substr(open + bracket, header.size() - open - (2 * bracket)));
        header = trim(header.substr(0, open));
    }
    for (const auto word : split(header, " \t\n")) {
        column.name.append(column.name.empty() ? "" : " ").append(word);
    }
    static constexpr std::array<std::pair<std::string_view, Role>, 9> reserved{{{"value", Role::values},
                                                                                {"region callpath", Role::region},
                                                                                {"metric", Role::metric},
                                                                                {"rep repetition", Role::rep},
                                                                                {"run", Role::run},
                                                                                {"round", Role::round},
                                                                                {"elapsed", Role::elapsed},
                                                                                {"cost", Role::cost},
                                                                                {"status", Role::status}}};
    for (const auto& [words, role] : reserved) {
        column.role = is_one_of(column.name, words) ? role : column.role;
    }
    if (column.name.empty() || column.name.starts_with("Unnamed: ")) {  // the row numbers of pandas and R
        column.role = Role::ignored;
    }
    return column;
}

bool names_a_remark(std::string_view name) {
    constexpr std::string_view remark_names =
        "host hostname nodelist date datetime timestamp comment comments note notes remark remarks job jobid runid "
        "user "
        "launchdate launchday starttime endtime taskid repid trialid sampleid rowid";
    const auto words = name_words(name);
    return is_one_of(folded(name), remark_names) ||
           (!words.empty() && is_one_of(words.back(), "timestamp date datetime"));
}

bool names_an_identifier(std::string_view name) {
    const auto words = name_words(name);
    return !words.empty() && is_one_of(words.back(), "id uuid");
}

bool names_a_time(std::string_view name) {
    return std::ranges::any_of(name_words(name), [](auto word) {
        return lowercase(word).ends_with("time") || is_one_of(word, "wall wallclock elapsed duration latency");
    });
}

std::vector<Column> read_columns(const Sheet& sheet, Source& source) {
    std::vector<Column> columns;
    std::vector<ColumnScan> scans(sheet.header.size());
    DecimalEvidence in_file;
    const std::set headers(sheet.header.begin(), sheet.header.end());
    for (std::size_t index = 0; index < sheet.header.size(); ++index) {
        auto& column = columns.emplace_back(column_at(sheet, index, headers));
        if (column.role != Role::region && column.role != Role::metric && column.role != Role::status) {
            scans[index] = scan_column(sheet, index, column);
        }
        if (column.role != Role::meta && column.role != Role::ignored && !names_a_remark(column.name)) {
            require_decoded(sheet.header[index], sheet.header_line, source);
            for (std::size_t row = 0; row < sheet.rows(); ++row) {
                if (!column.is_numeric || std::isnan(column.numbers[row])) {
                    require_decoded(sheet.cell(row, index), sheet.lines[row], source);
                }
            }
        }
        // A tool's parameters may hold text, and 1.10 is another version than 1.1.
        if (column.role == Role::parameter &&
            (!column.is_numeric || (sheet.is_sparse && is_one_of(column.name, "version release")))) {
            column.role = Role::category;
        }
        if (column.role != Role::meta && column.role != Role::run && column.role != Role::ignored) {
            in_file.point = in_file.point || scans[index].evidence.point;
            in_file.comma = in_file.comma || scans[index].evidence.comma;
        }
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        char decimal = source.options.decimal;
        decimal = sheet.separator == 0 && decimal == 0 ? '.' : decimal;
        decimal = decimal != 0 ? decimal : scans[index].evidence.mark();
        settle_column(sheet, index, columns[index], scans[index], decimal, in_file.mark());
        columns[index].assumption = assumption_about(sheet, columns[index], scans[index]);
    }
    return columns;
}

void require_clear_numbers(const Sheet& sheet, const Column& column, const Source& source) {
    const auto index = column.index;
    if (const auto row = column.doubtful_row; row != std::string::npos) {
        const auto numeral = *parse_numeral(sheet.cell(row, index));
        source.fail(sheet.lines[row], "{} in column {} may mean {} or {}. Pass {} or {}",
                    in_quotes(sheet.cell(row, index)), in_quotes(column.name), numeral.value, numeral.value_with(0),
                    option_name("decimal", "."), option_name("decimal", ","));
    }
    if (const auto row = column.odd_unit_row; row != std::string::npos) {
        source.fail(sheet.lines[row], "{} cannot be converted to {}, the unit of column {}. Use one unit",
                    in_quotes(sheet.cell(row, index)), in_quotes(column.unit), in_quotes(column.name));
    }
}

bool is_constant(const Sheet& sheet, std::size_t column) {
    std::string_view first;
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        if (const auto cell = sheet.cell(row, column);
            cell != first && !means_missing(cell) && !std::exchange(first, cell).empty()) {
            return false;
        }
    }
    return true;
}

}  // namespace scalescout::formats
