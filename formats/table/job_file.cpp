#include "formats/table/job_file.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/expression.hpp"
#include "base/units.hpp"
#include "formats/table/column.hpp"
#include "formats/table/delimited.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::formats {
namespace {

/// Measurements never have one column, so their reader takes such a list for no table.
std::optional<Sheet> job_sheet(std::string text, const Measurements& measured, Source& source) {
    Lines lines(text);
    if (!lines.next() || find_name(measured.parameters, parse_header(lines.text()).name) == std::string::npos) {
        return split_sheet(text, source);
    }
    SheetBuilder builder(source);
    const auto column = builder.column(lines.text());
    const auto header_line = lines.number();
    while (lines.next()) {
        builder.add_row(lines.number());
        builder.set(column, lines.text());
    }
    auto sheet = builder.finish();
    sheet.header_line = header_line;
    sheet.separator = ',';
    return sheet;
}

/// The column's numbers in `unit`.
std::vector<double> job_values(const Sheet& sheet, const Column& column, const std::string& unit,
                               const Source& source) {
    require_clear_numbers(sheet, column, source);
    const auto factor = column.unit.empty() || column.unit == unit ? 1 : conversion(column.unit, unit);
    if (!factor) {
        source.fail(sheet.header_line, "{} is in {} here, and in {} in the measurements. Use their unit",
                    in_quotes(column.name), column.unit, unit.empty() ? "no unit" : unit);
    }
    std::vector<double> values(sheet.rows());
    for (std::size_t row = 0; row < values.size(); ++row) {
        const auto cell = sheet.cell(row, column.index);
        const double value = column.is_numeric ? column.numbers[row] : parse_plain(cell).value_or(NAN);
        if (!(value >= 0) || std::isinf(value)) {
            source.fail(sheet.lines[row],
                        "{} needs a number that is not negative, not {}. Correct it, or remove the job",
                        in_quotes(column.name), in_quotes(cell));
        }
        values[row] = whole_if_near(value * *factor);
    }
    return values;
}

}  // namespace

JobTable read_jobs(const std::filesystem::path& path, const Measurements& measured, const ReadOptions& options) {
    Source source{.name = path.string(), .options = {.decimal = options.decimal, .encoding = options.encoding}};
    const auto sheet = job_sheet(decode_text(load_bytes(path), source), measured, source);
    if (!sheet || sheet->rows() == 0) {
        source.fail(0, "holds no table of jobs. Write a header with the columns {}, and a row per job",
                    name_list(measured.parameters));
    }
    const auto columns = read_columns(*sheet, source);
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(), &Column::name);

    JobTable table{.file = source.name, .header = sheet->header, .is_parameter = std::vector<bool>(columns.size())};
    const auto constants = constant_values(measured);
    for (std::size_t row = 0; row < sheet->rows(); ++row) {
        auto& job = table.rows.emplace_back(JobTable::Row{.at = constants, .line = sheet->lines[row]});
        for (std::size_t column = 0; column < columns.size(); ++column) {
            job.cells.emplace_back(sheet->cell(row, column));
        }
    }
    for (std::size_t parameter = 0; parameter < constants.size(); ++parameter) {
        const auto& name = measured.parameters[parameter];
        const auto column = find_name(names, name);
        if (column != std::string::npos) {
            table.is_parameter[column] = true;
            const auto values = job_values(*sheet, columns[column], parameter_unit(measured, parameter), source);
            for (std::size_t row = 0; row < values.size(); ++row) {
                table.rows[row].at[parameter] = values[row];
            }
        } else if (std::isnan(constants[parameter])) {
            source.fail(sheet->header_line, "there is no column {}, only {}. Add one with each job's value",
                        in_quotes(name), name_list(names));
        }
    }
    table.warnings = std::move(source.warnings);
    return table;
}

}  // namespace scalescout::formats
