// The parts of a workbook are those of ECMA-376, part 1, section 18 (SpreadsheetML).
#include "formats/table/workbook.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "formats/binary/cursor.hpp"
#include "formats/files/limits.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

constexpr unsigned most_workbook_rows = 1U << 20U;

/// Empty if the archive lacks it.
pugi::xml_document workbook_part(ZipReader& archive, const std::string& name, const Source& source) {
    pugi::xml_document document;
    if (archive.has(name)) {
        const auto& text = archive.member(name);
        if (!document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            fail_as_damaged(source, fmt::format("{} is not XML", in_quotes(name)));
        }
    }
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

/// By style: whether it shows a number of days as a time of the clock.
std::vector<bool> clock_styles(pugi::xml_node styles) {
    std::map<unsigned, bool> is_clock{{18, true}, {19, true}, {20, true}, {21, true},
                                      {45, true}, {46, true}, {47, true}};
    for (const auto format : styles.child("numFmts").children("numFmt")) {
        const auto code = lowercase(format.attribute("formatCode").value());
        is_clock[format.attribute("numFmtId").as_uint()] =
            (code.find(":mm") != std::string::npos || code.find(":ss") != std::string::npos) &&
            code.find("yy") == std::string::npos;
    }
    std::vector<bool> clocks;
    for (const auto style : styles.child("cellXfs").children("xf")) {
        clocks.push_back(is_clock[style.attribute("numFmtId").as_uint()]);
    }
    return clocks;
}

std::string first_sheet_path(ZipReader& archive, Source& source) {
    const auto workbook = workbook_part(archive, "xl/workbook.xml", source);
    const auto sheets = workbook.child("workbook").child("sheets");
    const auto sheet = sheets.find_child(
        [](auto node) { return std::string_view(node.attribute("state").as_string("visible")) == "visible"; });
    if (sheets.first_child() != sheets.last_child()) {
        source.warn(0, "read only the sheet {}. Save another as CSV to read it",
                    in_quotes(sheet.attribute("name").value()));
    }
    const auto relations = workbook_part(archive, "xl/_rels/workbook.xml.rels", source);
    const std::string target = relations.child("Relationships")
                                   .find_child_by_attribute("Id", sheet.attribute("r:id").value())
                                   .attribute("Target")
                                   .value();
    return target.starts_with('/') ? target.substr(1) : "xl/" + target;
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
    const auto clocks = clock_styles(workbook_part(archive, "xl/styles.xml", source).child("styleSheet"));
    const auto text_of = [&](pugi::xml_node cell) -> std::string {
        const std::string_view type = cell.attribute("t").as_string("n");
        const auto stored = cell.child("v").text();
        if (const auto number = parse_plain(stored.get()); type == "n" && number) {
            const auto style = cell.attribute("s").as_uint();
            return style < clocks.size() && clocks[style] ? fmt::format("{:.12g} s", 86400 * *number)
                                                          : exact_number(*number);
        }
        if (type == "s" && stored.as_uint() >= shared.size()) {
            fail_as_damaged(source, "a cell refers to a text that the workbook lacks");
        }
        return type == "s"           ? shared[stored.as_uint()]
               : type == "inlineStr" ? rich_text(cell.child("is"))
               : type == "e"         ? ""
                                     : stored.get();
    };

    const auto sheet = workbook_part(archive, first_sheet_path(archive, source), source);
    std::vector<std::vector<std::string>> rows;
    std::size_t margin = limits::columns;
    std::size_t width = 0;
    std::size_t bytes = 0;
    for (const auto row : sheet.child("worksheet").child("sheetData").children("row")) {
        rows.resize(std::max<std::size_t>(rows.size() + 1, std::min(row.attribute("r").as_uint(), most_workbook_rows)));
        std::size_t column = 0;
        for (const auto cell : row.children("c")) {
            column = cell.attribute("r").empty() ? column : column_number(cell.attribute("r").value());
            if (auto text = text_of(cell); !text.empty()) {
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
