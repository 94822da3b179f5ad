#include "formats/csv/column.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

struct ColumnScan {
    DecimalEvidence evidence;
    /// Cells that need a second look once the decimal mark and the unit are known.
    std::vector<std::uint32_t> unsettled;
};

ColumnScan scan_column(const Sheet& sheet, std::size_t index, Column& column) {
    ColumnScan scan;
    std::size_t numbers = 0;
    std::size_t words = 0;
    column.numbers.assign(sheet.rows(), NAN);
    for (std::uint32_t row = 0; row < sheet.rows() && 2 * words <= sheet.rows(); ++row) {
        const auto cell = sheet.cell(row, index);
        if (const auto numeral = parse_numeral(cell)) {
            ++numbers;
            column.numbers[row] = numeral->value;
            scan.evidence.add(*numeral);
            if (numeral->ambiguous || !numeral->unit.empty()) {
                scan.unsettled.push_back(row);
            }
        } else if (!means_missing(cell)) {
            ++words;
        }
    }
    column.is_numeric = numbers >= words;
    if (!column.is_numeric) {
        column.numbers = {};
        return {};
    }
    return scan;
}

/// Where no cell shows the decimal mark: semicolons are there because of decimal commas, and programs write points.
char customary_mark(char separator, char seen) {
    return (separator == ';') == (seen == ',') ? seen : '\0';
}

void settle_column(const Sheet& sheet, std::size_t index, Column& column, const ColumnScan& scan, char decimal) {
    if (column.unit.empty()) {
        for (const auto row : scan.unsettled) {
            const auto unit = parse_numeral(sheet.cell(row, index))->unit;
            if (column.unit.empty()) {
                column.unit = unit;
            } else if (conversion(unit, column.unit).value_or(1) != 1) {
                column.unit = find_unit(unit)->base;
            }
        }
    }
    for (const auto row : scan.unsettled) {
        const auto numeral = *parse_numeral(sheet.cell(row, index));
        const char mark = decimal != 0 ? decimal : customary_mark(sheet.separator, numeral.mark);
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

bool may_hold_numbers(Role role) {
    return role != Role::region && role != Role::metric && role != Role::status && role != Role::ignored;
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
    const auto open = header.find_last_of("([");
    if (open != std::string_view::npos && open > 0 && (header.ends_with(')') || header.ends_with(']'))) {
        column.unit = trim(header.substr(open + 1, header.size() - open - 2));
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

std::vector<Column> read_columns(const Sheet& sheet, Source& source) {
    std::vector<Column> columns;
    std::vector<ColumnScan> scans(sheet.header.size());
    DecimalEvidence in_file;
    for (std::size_t index = 0; index < sheet.header.size(); ++index) {
        auto& column = columns.emplace_back(parse_header(sheet.header[index]));
        if (may_hold_numbers(column.role)) {
            scans[index] = scan_column(sheet, index, column);
        }
        if (column.role == Role::parameter && !column.is_numeric) {  // hyperfine has parameters that hold text
            column.role = Role::category;
        }
        if (column.role != Role::meta && column.role != Role::run && !names_a_remark(column.name)) {
            in_file.point = in_file.point || scans[index].evidence.point;
            in_file.comma = in_file.comma || scans[index].evidence.comma;
        }
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        char decimal = source.options.decimal;
        decimal = decimal != 0 ? decimal : scans[index].evidence.mark();
        settle_column(sheet, index, columns[index], scans[index], decimal != 0 ? decimal : in_file.mark());
    }
    return columns;
}

void require_clear_numbers(const Sheet& sheet, const Column& column, std::size_t index, const Source& source) {
    if (const auto row = column.doubtful_row; row != std::string::npos) {
        const auto numeral = *parse_numeral(sheet.cell(row, index));
        source.fail(sheet.lines[row], "{} in column {} may mean {} or {}. Pass --decimal=. or --decimal=,",
                    in_quotes(sheet.cell(row, index)), in_quotes(column.name), numeral.value, numeral.value_with(0));
    }
    if (const auto row = column.odd_unit_row; row != std::string::npos) {
        source.fail(sheet.lines[row], "{} cannot be converted to {}, the unit of column {}. Use one unit",
                    in_quotes(sheet.cell(row, index)), in_quotes(column.unit), in_quotes(column.name));
    }
}

bool names_a_remark(std::string_view name) {
    auto letters = lowercase(name);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return is_one_of(letters,
                     "host hostname nodelist date datetime timestamp comment comments note notes remark "
                     "remarks job jobid runid user");
}

}  // namespace scalescout::formats
