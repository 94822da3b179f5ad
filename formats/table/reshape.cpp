#include "formats/table/reshape.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "base/text.hpp"
#include "formats/table/outcome.hpp"
#include "formats/table/role_rules.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

/// Whether the column has gaps, and starts each group of rows with a new label.
bool looks_merged(const Sheet& sheet, std::size_t column) {
    bool has_gap = false;
    for (std::size_t row = 1; row < sheet.rows(); ++row) {
        const auto cell = sheet.cell(row, column);
        if (!cell.empty() && cell == sheet.cell(row - 1, column)) {
            return false;
        }
        has_gap = has_gap || cell.empty();
    }
    return has_gap && !sheet.cell(0, column).empty();
}

std::size_t end_of(const Sheet& sheet, const std::vector<Block>& blocks, std::size_t block) {
    return block + 1 < blocks.size() ? blocks[block + 1].first_row : sheet.rows();
}

/// Blocks are tables of their own if they start over, and no column tells them apart already.
bool are_separate_tables(const Sheet& sheet, const std::vector<Block>& blocks) {
    bool start_over = false;
    for (std::size_t column = 0; column < sheet.header.size(); ++column) {
        std::set<std::string_view> seen;
        bool is_label = true;
        for (std::size_t block = 0; block < blocks.size(); ++block) {
            const auto first = sheet.cell(blocks[block].first_row, column);
            start_over = start_over || (column < 2 && !first.empty() && seen.contains(first));
            for (auto row = blocks[block].first_row; row < end_of(sheet, blocks, block); ++row) {
                is_label = is_label && sheet.cell(row, column) == first;
                seen.insert(sheet.cell(row, column));
            }
        }
        if (is_label && seen.size() == blocks.size()) {
            return false;
        }
    }
    return start_over;
}

/// The name and each block's value. Where headings differ in one word, the words before or after it are the name.
std::pair<std::string, std::vector<std::string>> block_labels(const std::vector<Block>& blocks) {
    constexpr std::string_view gaps = " \t=:,";
    const auto first = split(blocks[0].heading, gaps);
    std::set<std::size_t> differences;
    std::vector<std::string> values;
    for (const auto& block : blocks) {
        const auto words = split(block.heading, gaps);
        for (std::size_t at = 0; at < std::max(words.size(), first.size()); ++at) {
            if (words.size() != first.size() || words[at] != first[at]) {
                differences.insert(at);
            }
        }
        values.push_back(block.heading);
    }
    if (differences.size() != 1 || first.size() < 2) {
        return {"table", values};
    }
    const auto place = *differences.begin();
    for (auto& value : values) {
        value = std::string(split(value, gaps)[place]);
    }
    const bool is_count_of_next = place + 1 < first.size() && parse_numeral(first[place]) &&
                                  role_by_name({.name = std::string(first[place + 1])}) == Role::parameter;
    return {
        place == 0 || is_count_of_next
            ? std::string(first[place + 1])
            : fmt::format("{}", fmt::join(std::span(first).first(place).last(std::min<std::size_t>(place, 2)), " ")),
        values};
}

/// A header such as "16", "run2", "p=16" or "16 threads (s)".
struct Numbered {
    std::string stem;
    std::string number;
    std::string unit;
};

Numbered split_numbered(std::string_view header) {
    auto column = parse_header(header);
    if (parse_numeral(column.name)) {
        return {"", column.name, column.unit};
    }
    const auto start = std::min(column.name.find_first_of("0123456789"), column.name.size());
    const auto number = column.name.substr(start, column.name.find_first_not_of("0123456789", start) - start);
    auto stem = fmt::format("{}", fmt::join(split(column.name.erase(start, number.size()), " _=#-."), " "));
    if (is_one_of(stem, "thread core node rank gpu task cpu worker proc")) {
        stem += 's';  // as in "1 thread, 2 threads"
    }
    return {stem, number, column.unit};
}

struct WideColumns {
    /// Indices into the header.
    std::vector<std::size_t> columns;
    /// Empty for repetitions.
    std::string parameter;
    std::string metric;
};

/// The longest family of numbered headers.
std::vector<std::size_t> numbered_family(const std::vector<Numbered>& headers) {
    std::map<std::string, std::vector<std::size_t>> families;
    const std::vector<std::size_t>* longest = nullptr;
    for (std::size_t column = 0; column < headers.size(); ++column) {
        if (!headers[column].number.empty()) {
            auto& family = families[lowercase(headers[column].stem) + '\n' + headers[column].unit];
            family.push_back(column);
            longest = longest == nullptr || family.size() > longest->size() ? &family : longest;
        }
    }
    return longest != nullptr ? *longest : std::vector<std::size_t>{};
}

/// What a bare number in the header is a value of.
std::string unnamed_parameter(Sheet& sheet, const ReadOptions& options) {
    for (const auto* names : {&options.parameters, &options.known_parameters}) {
        for (const auto& name : *names) {
            if (std::ranges::none_of(
                    sheet.header, [&](const auto& header) { return same_letters(parse_header(header).name, name); })) {
                return name;
            }
        }
    }
    if (sheet.rows() > 0 && !parse_numeral(sheet.cell(0, 0)) &&
        role_by_name(parse_header(sheet.header[0])) == Role::parameter) {
        return std::exchange(sheet.header[0], "variant");
    }
    return find_name(sheet.header, "p") == std::string::npos ? "p" : "n";
}

WideColumns find_wide_columns(Sheet& sheet, const std::vector<Numbered>& headers, const ReadOptions& options) {
    const auto family = numbered_family(headers);
    if (family.size() < 2) {
        return {};
    }
    const auto& first = headers[family[0]];
    bool counts_up = is_one_of(first.number, "0 1");
    for (std::size_t place = 0; place < family.size(); ++place) {
        counts_up = counts_up && parse_plain(headers[family[place]].number) ==
                                     *parse_plain(first.number) + static_cast<double>(place);
    }
    bool has_other_metric = false;
    for (std::size_t column = 0; column < headers.size(); ++column) {
        const auto other = parse_header(sheet.header[column]);
        const bool is_member = std::ranges::binary_search(family, column);
        const auto is_named = [&](const auto& names) { return find_name(names, other.name) != std::string::npos; };
        if (is_member ? is_named(options.metrics) || is_named(options.parameters) : other.is_value()) {
            return {};
        }
        has_other_metric = has_other_metric || (!is_member && role_by_name(other) == Role::values &&
                                                !is_one_of(other.name, "mean median avg average"));
    }
    const auto role = role_by_name({.name = first.stem});
    const auto unit = first.unit.empty() ? "" : " (" + first.unit + ")";
    if (is_one_of(first.stem, "run rep repetition trial try sample measurement") ||
        (counts_up && role == Role::values && !has_other_metric)) {
        return {family, "", (role == Role::values && first.stem != "t" ? first.stem : "time") + unit};
    }
    if (first.stem.empty() || (role == Role::values && !has_other_metric)) {
        return {family, unnamed_parameter(sheet, options), (first.stem.size() < 2 ? "time" : first.stem) + unit};
    }
    // "x1,x2,x3" are three parameters, but "p1,p2,p4" three values of one.
    const bool are_values = role == Role::parameter && !has_other_metric && (!counts_up || first.stem.size() > 2);
    return are_values ? WideColumns{family, first.stem, "time" + unit} : WideColumns{};
}

}  // namespace

void fill_merged_cells(Sheet& sheet, Source& source) {
    std::vector<std::string> filled;
    bool is_leading = true;
    for (std::size_t column = 0; column + 1 < sheet.header.size() && sheet.rows() > 0; ++column) {
        const auto role = parse_header(sheet.header[column]).role;
        if (sheet.header[column].empty() && sheet.cell(0, column).empty()) {
            continue;
        }
        // Gaps among numbers are missing values, unless the numbers stand first.
        const bool may_label = is_leading
                                   ? role == Role::open || role == Role::region || role == Role::ignored
                                   : role == Role::open && !parse_numeral(sheet.cell(0, column)) &&
                                         !parse_status(sheet.cell(0, column)) && !find_unit(sheet.cell(0, column));
        if (!may_label || sheet.header.size() < 3 || !looks_merged(sheet, column)) {
            if (role != Role::open) {
                break;
            }
            is_leading = false;
            continue;
        }
        for (auto cell = column + sheet.header.size(); cell < sheet.cells.size(); cell += sheet.header.size()) {
            sheet.cells[cell] = sheet.cells[sheet.cells[cell].empty() ? cell - sheet.header.size() : cell];
        }
        sheet.header[column] = sheet.header[column].empty() ? "group" : sheet.header[column];
        filled.push_back(sheet.header[column]);
    }
    if (!filled.empty()) {
        source.note(0, "took the empty cells of {} for merged ones, with the label above them", name_list(filled));
    }
}

void add_block_column(Sheet& sheet, const std::vector<Block>& blocks, Source& source) {
    const auto differs = [&](const Block& block) { return block.heading != blocks[0].heading; };
    if (std::ranges::none_of(blocks, differs) || blocks[0].heading.empty() || !are_separate_tables(sheet, blocks)) {
        return;
    }
    auto [name, values] = block_labels(blocks);
    name = find_name(sheet.header, name) == std::string::npos ? name : "table";
    source.note(0, "holds {} tables, whose headings became the column {}", blocks.size(), in_quotes(name));
    std::vector<std::string_view> cells;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        const std::string_view value = sheet.texts->emplace_back(values[block]);
        for (auto row = blocks[block].first_row; row < end_of(sheet, blocks, block); ++row) {
            const auto old = std::span(sheet.cells).subspan(row * sheet.header.size(), sheet.header.size());
            cells.insert(cells.end(), old.begin(), old.end());
            cells.push_back(value);
        }
    }
    sheet.cells = std::move(cells);
    const bool counts_runs = role_by_name({.name = name}) == Role::ignored || parse_header(name).role != Role::open;
    sheet.hints.push_back({counts_runs ? Role::ignored : Role::parameter});
    sheet.header.push_back(std::move(name));
}

void stack_adjacent_tables(Sheet& sheet, Source& source) {
    std::vector<std::span<const std::string>> tables;
    for (std::size_t column = 0, start = 0; column <= sheet.header.size(); ++column) {
        if (column == sheet.header.size() || (sheet.header[column].empty() && sheet.rows() > 0 &&
                                              sheet.cell(0, column).empty() && is_constant(sheet, column))) {
            if (column > start) {
                tables.push_back(std::span(sheet.header).subspan(start, column - start));
            }
            start = column + 1;
        }
    }
    const auto is_like_first = [&](auto header) { return header.size() > 1 && std::ranges::equal(header, tables[0]); };
    const auto is_whole_table = [](auto header) {
        const auto role_of = [](const std::string& name) { return role_by_name(parse_header(name)); };
        return std::ranges::count(header, Role::parameter, role_of) > 0 &&
               std::ranges::count(header, Role::values, role_of) > 0;
    };
    if (tables.size() < 2 || !std::ranges::all_of(tables, is_like_first)) {
        if (std::ranges::count_if(tables, is_whole_table) > 1 && source.options.metrics.empty()) {
            source.fail(sheet.header_line, "there are several tables side by side. Give each a file of its own");
        }
        return;
    }
    SheetBuilder stacked(source);
    for (std::size_t table = 0; table < tables.size(); ++table) {
        const auto start = static_cast<std::size_t>(tables[table].data() - sheet.header.data());
        for (std::size_t row = 0; row < sheet.rows(); ++row) {
            const auto cells = std::span(sheet.cells).subspan((row * sheet.header.size()) + start, tables[0].size());
            if (!std::ranges::all_of(cells, &std::string_view::empty)) {
                stacked.add_row(sheet.lines[row]);
                for (std::size_t column = 0; column < cells.size(); ++column) {
                    stacked.set(tables[0][column], cells[column]);
                }
                stacked.set("table", fmt::format("table {}", table + 1), {Role::open, true});
            }
        }
    }
    source.note(sheet.header_line, "holds {} tables side by side, which were read as one below the other",
                tables.size());
    sheet = stacked.finish(&sheet);
}

void stack_wide_columns(Sheet& sheet, Source& source) {
    std::vector<Numbered> headers(sheet.header.size());
    std::ranges::transform(sheet.header, headers.begin(), split_numbered);
    const auto wide = find_wide_columns(sheet, headers, source.options);
    if (wide.columns.empty()) {
        return;
    }
    SheetBuilder stacked(source);
    std::vector<std::pair<std::size_t, std::size_t>> copies;
    for (std::size_t column = 0; column < headers.size(); ++column) {
        const auto& header = sheet.header[column];
        if (!std::ranges::binary_search(wide.columns, column) && !is_one_of(header, "mean median avg average")) {
            // Only for repetitions can a column without a name hold row numbers.
            const bool is_parameter = header.empty() && column == 0 && !wide.parameter.empty();
            copies.emplace_back(column, stacked.column(is_parameter ? "x" : header, sheet.hints[column]));
        }
    }
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        for (const auto member : wide.columns) {
            stacked.add_row(sheet.lines[row]);
            for (const auto& [from, to] : copies) {
                stacked.set(to, sheet.cell(row, from));
            }
            if (!wide.parameter.empty()) {
                stacked.set(wide.parameter, headers[member].number, {Role::parameter});
            }
            stacked.set(wide.metric, sheet.cell(row, member), {Role::values});
        }
    }
    source.warn(sheet.header_line, "took the columns {} to {} for {}", in_quotes(sheet.header[wide.columns.front()]),
                in_quotes(sheet.header[wide.columns.back()]),
                wide.parameter.empty() ? "repetitions" : "values of a parameter " + in_quotes(wide.parameter));
    sheet = stacked.finish(&sheet);
}

}  // namespace scalescout::formats
