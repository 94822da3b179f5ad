// The parts of a workbook are those of ECMA-376, part 1, section 18 (SpreadsheetML).
#include "formats/table/workbook.hpp"

#include <re2/re2.h>
#include <pugixml.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>
#include <vector>

#include "base/text.hpp"
#include "formats/binary/cursor.hpp"
#include "formats/files/limits.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

constexpr unsigned most_workbook_rows = 1U << 20U;

/// Some writers give elements a namespace prefix, as in "x:worksheet".
struct PrefixRemover : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        if (const std::string_view name = node.name(); name.find(':') != std::string_view::npos) {
            node.set_name(std::string(name.substr(name.find(':') + 1)).c_str());
        }
        return true;
    }
};

/// Empty if the archive lacks it.
pugi::xml_document workbook_part(ZipReader& archive, const std::string& name, const Source& source) {
    pugi::xml_document document;
    if (archive.has(name)) {
        const auto& text = archive.member(name);
        if (!document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            fail_as_damaged(source, fmt::format("{} is not XML", in_quotes(name)));
        }
    }
    PrefixRemover remover;
    document.traverse(remover);
    return document;
}

/// Text may come in runs of different styles.
std::string rich_text(pugi::xml_node item) {
    std::string text = item.child_value("t");
    for (const auto run : item.children("r")) {
        text += run.child_value("t");
    }
    return text;
}

/// What a number format (18.8.31) shows a cell's number as.
struct NumberFormat {
    bool has_year = false;
    bool has_day = false;
    bool has_hours = false;
    bool has_seconds = false;
    /// As in the format 0.0 "ms".
    std::string unit;
};

NumberFormat parse_number_format(std::string code) {
    // Quoted and escaped text, padding, and brackets other than those of elapsed time.
    static const RE2 literal(R"re("[^"]*"|[\\_*].|\[[^\]]*[^\]hmsHMS][^\]]*\])re");
    static const RE2 quoted_end(R"re(^[^;]*[0#][\\ ]*"([^"]*)")re");
    std::string unit;
    RE2::PartialMatch(code, quoted_end, &unit);
    RE2::GlobalReplace(&code, literal, "");
    const auto has = [letters = lowercase(code)](const char* sign) { return letters.find(sign) != std::string::npos; };
    return {has("y"), has("d"), has("h"), has("s") || has("[m"), find_unit(unit) ? std::string(trim(unit)) : ""};
}

std::vector<NumberFormat> formats_by_style(pugi::xml_node styles) {
    // The built-in formats of dates and times (18.8.30).
    std::map<unsigned, std::string> codes{{14, "yy"},      {15, "yy"},      {16, "d"},         {17, "yy"},
                                          {18, "h:mm"},    {19, "h:mm:ss"}, {20, "h:mm"},      {21, "h:mm:ss"},
                                          {22, "yy h:mm"}, {45, "mm:ss"},   {46, "[h]:mm:ss"}, {47, "mmss.0"}};
    for (const auto format : styles.child("numFmts").children("numFmt")) {
        codes[format.attribute("numFmtId").as_uint()] =
            std::string(format.attribute("formatCode").value()).substr(0, 255);
    }
    std::vector<NumberFormat> formats;
    for (const auto style : styles.child("cellXfs").children("xf")) {
        formats.push_back(parse_number_format(codes[style.attribute("numFmtId").as_uint()]));
    }
    return formats;
}

/// Dates and times are stored as days (18.17.4).
std::string formatted_cell(double number, const NumberFormat& format, std::chrono::sys_days epoch) {
    constexpr double longest_run_in_days = 3650;
    constexpr double last_day = 2'958'465;
    const bool has_time = format.has_hours || format.has_seconds;
    if ((format.has_year || (format.has_day && (!has_time || number > longest_run_in_days))) &&
        std::abs(number) <= last_day) {
        const std::chrono::year_month_day date(epoch + std::chrono::days(static_cast<int>(number)));
        const auto minutes = static_cast<int>(1440 * (number - std::floor(number)));
        return fmt::format("{}-{:02}-{:02}{}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()},
                           has_time ? fmt::format("T{:02}:{:02}", minutes / 60, minutes % 60) : "");
    }
    // Twelve digits leave out the error of dividing by a day.
    return has_time ? number_cell(*parse_plain(fmt::format("{:.12g}", 86400 * number))) + " s"
                    : std::string(trim(number_cell(number) + ' ' + format.unit));
}

/// The name and the path of each that is visible.
Labels worksheets_of(pugi::xml_node workbook, ZipReader& archive, const Source& source) {
    const auto relations = workbook_part(archive, "xl/_rels/workbook.xml.rels", source);
    std::map<std::string_view, std::string> paths;
    for (const auto relation : relations.child("Relationships").children()) {
        if (const std::string target = relation.attribute("Target").value();
            !std::string_view(relation.attribute("Type").value()).ends_with("/chartsheet")) {
            paths[relation.attribute("Id").value()] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
        }
    }
    Labels sheets;
    for (const auto sheet : workbook.child("sheets").children()) {
        const auto id =
            sheet.find_attribute([](auto named) { return std::string_view(named.name()).ends_with(":id"); });
        if (paths.contains(id.value()) &&
            std::string_view(sheet.attribute("state").as_string("visible")) == "visible") {
            sheets.emplace_back(sheet.attribute("name").value(), paths.extract(id.value()).mapped());
        }
    }
    return sheets;
}

/// A cover or a page of notes has no two rows of numbers.
bool holds_a_table(pugi::xml_node rows) {
    const auto is_number = [](pugi::xml_node cell) {
        return !cell.child("v").empty() && std::string_view(cell.attribute("t").as_string("n")) == "n";
    };
    const auto is_row = [&](pugi::xml_node row) { return std::count_if(row.begin(), row.end(), is_number) > 1; };
    return std::count_if(rows.begin(), rows.end(), is_row) > 1;
}

/// The first that holds a table, or else the first of all.
pugi::xml_document chosen_worksheet(pugi::xml_node workbook, ZipReader& archive, Source& source) {
    const auto sheets = worksheets_of(workbook, archive, source);
    if (sheets.size() < 2) {
        return workbook_part(archive, sheets.empty() ? "" : sheets[0].second, source);
    }
    auto chosen = std::ranges::find_if(sheets, [&](const auto& sheet) {
        return holds_a_table(workbook_part(archive, sheet.second, source).child("worksheet").child("sheetData"));
    });
    chosen = chosen == sheets.end() ? sheets.begin() : chosen;
    source.warn(0, "read only the sheet {}. Save another as CSV to read it", in_quotes(chosen->first));
    return workbook_part(archive, chosen->second, source);
}

/// From 0, for a reference such as "AB12".
std::size_t column_number(std::string_view reference) {
    std::size_t number = 0;
    for (const char letter : reference.substr(0, std::min<std::size_t>(reference.find_first_of("0123456789"), 3))) {
        number = (26 * number) + static_cast<unsigned char>(letter - 'A' + 1);
    }
    return number - 1;
}

}  // namespace

std::string first_sheet_as_csv(ZipReader& archive, Source& source) {
    std::vector<std::string> shared;
    const auto strings = workbook_part(archive, "xl/sharedStrings.xml", source);
    for (const auto item : strings.child("sst").children("si")) {
        shared.push_back(rich_text(item));
    }
    const auto formats = formats_by_style(workbook_part(archive, "xl/styles.xml", source).child("styleSheet"));
    const auto contents = workbook_part(archive, "xl/workbook.xml", source);
    const auto workbook = contents.child("workbook");
    const auto epoch = workbook.child("workbookPr").attribute("date1904").as_bool() ? std::chrono::year(1904) / 1 / 1
                                                                                    : std::chrono::year(1899) / 12 / 30;
    Occurrences short_clocks;
    const auto text_of = [&](pugi::xml_node cell) -> std::string {
        const std::string_view type = cell.attribute("t").as_string("n");
        const auto stored = cell.child("v").text();
        if (const auto number = parse_plain(stored.get()); type == "n" && number) {
            const auto style = cell.attribute("s").as_uint();
            const auto format = style < formats.size() ? formats[style] : NumberFormat{};
            if (format.has_hours && !format.has_seconds && !format.has_year && !format.has_day) {
                short_clocks.add(cell.parent().attribute("r").as_uint());
            }
            return formatted_cell(*number, format, epoch);
        }
        if (type == "s" && stored.as_uint() >= shared.size()) {
            fail_as_damaged(source, "a cell refers to a text that the workbook lacks");
        }
        return type == "s"           ? shared[stored.as_uint()]
               : type == "inlineStr" ? rich_text(cell.child("is"))
               : type == "b"         ? (stored.as_bool() ? "true" : "false")
               : type == "e"         ? ""
                                     : stored.get();
    };

    const auto sheet = chosen_worksheet(workbook, archive, source);
    std::vector<std::vector<std::string>> rows;
    std::size_t margin = limits::columns;
    std::size_t width = 0;
    std::size_t bytes = 0;
    for (const auto row : sheet.child("worksheet").child("sheetData").children("row")) {
        rows.resize(std::max<std::size_t>(rows.size() + 1, std::min(row.attribute("r").as_uint(), most_workbook_rows)));
        std::size_t column = 0;
        for (const auto cell : row.children("c")) {
            column = cell.attribute("r").empty() ? column : column_number(cell.attribute("r").value());
            if (std::string text(trim(text_of(cell))); !text.empty()) {
                margin = std::min(margin, column);
                width = std::max(width, column + 1);
                bytes += text.size();
                if (column >= limits::columns || width * rows.size() > limits::cells || bytes > limits::name_bytes) {
                    source.fail(rows.size(),
                                "the sheet has more than {} columns, {} cells or {} MiB. Keep only the table",
                                limits::columns, limits::cells, limits::name_bytes >> 20U);
                }
                rows.back().resize(std::max(rows.back().size(), column + 1));
                rows.back()[column] = std::move(text);
            }
            ++column;
        }
    }
    if (short_clocks.count > 0) {
        source.warn(short_clocks.first_line,
                    "the workbook stores a time such as 11:00 as hours and minutes. If it means minutes and seconds, "
                    "type 0:11:00");
    }
    std::string csv;
    for (const auto& row : rows) {
        for (std::size_t column = margin; !row.empty() && column < width; ++column) {
            csv += column > margin ? ",\"" : "\"";
            for (const char letter : column < row.size() ? std::string_view(row[column]) : "") {
                csv.append(letter == '"' ? 2 : 1, letter == '\n' ? ' ' : letter);
            }
            csv += '"';
        }
        csv += '\n';
    }
    return csv;
}

}  // namespace scalescout::formats
