#include "formats/table/data_table.hpp"

#include <algorithm>
#include <cmath>

#include "formats/table/column.hpp"
#include "formats/table/delimited.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

std::vector<std::string> names_in(const DataTable& table) {
    std::vector<std::string> names(table.columns.size());
    std::ranges::transform(table.columns, names.begin(), &DataColumn::name);
    return names;
}

void warn_of_stray_words(const DataColumn& column, const Sheet& sheet, Source& source) {
    Occurrences words;
    for (std::size_t row = 0; row < column.numbers.size(); ++row) {
        if (std::isnan(column.numbers[row]) && !means_missing(column.texts[row])) {
            words.add(sheet.lines[row]);
        }
    }
    if (words.count > 0) {
        source.warn(words.first_line, "column {} holds numbers, so its {} other cell(s) count as missing",
                    in_quotes(column.name), words.count);
    }
}

}  // namespace

const DataColumn* DataTable::find(std::string_view column) const {
    const auto index = find_name(names_in(*this), column);
    return index < columns.size() ? &columns[index] : nullptr;
}

const DataColumn& DataTable::at(std::string_view column) const {
    const auto* found = find(column);
    found = found != nullptr ? found : find(parse_header(column).name);
    if (found == nullptr) {
        throw InputError(
            fmt::format("{}: there is no column {}. It has {}", name, in_quotes(column), name_list(names_in(*this))));
    }
    return *found;
}

DataTable read_data_table(const std::filesystem::path& path, char decimal) {
    Source source{.name = path.string(), .options = {.decimal = decimal}};
    auto text = decode_text(load_bytes(path), source);
    const auto found = split_sheet(text, source);
    if (!found || found->header_line == 0) {
        source.fail(1, "found no header. Start with a line of column names");
    }
    const auto& sheet = *found;
    auto columns = read_columns(sheet, source);

    DataTable table{.name = source.name, .lines = sheet.lines};
    for (std::size_t index = 0; index < columns.size(); ++index) {
        auto& column = columns[index];
        if (column.role == Role::ignored) {
            continue;
        }
        if (std::ranges::count(table.columns, column.name, &DataColumn::name) > 0) {
            source.fail(sheet.header_line, "two columns are called {}. Rename one", in_quotes(column.name));
        }
        require_clear_numbers(sheet, column, source);
        DataColumn data{.name = column.name, .unit = column.unit, .numbers = std::move(column.numbers)};
        for (std::size_t row = 0; row < sheet.rows(); ++row) {
            data.texts.emplace_back(sheet.cell(row, index));
        }
        warn_of_stray_words(data, sheet, source);
        table.columns.push_back(std::move(data));
    }
    table.warnings = std::move(source.warnings);
    return table;
}

}  // namespace scalescout::formats
