#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "formats/binary/zip.hpp"

/// Small inputs, written from each format's documentation, for the tests of their values and as seeds of mutations.
namespace scalescout::testing {

inline const std::string sample_worksheet =
    R"(<worksheet><sheetData><row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="inlineStr"><is><r><t>wall </t></r>)"
    R"(<r><t>time</t></r></is></c></row><row r="3"><c r="B3"><v>1</v></c><c r="C3" s="1"><v>0.25</v></c></row>)"
    R"(<row r="4"><c r="B4"><f>B3*2</f><v>2</v></c><c r="C4"><v>1.250</v></c></row></sheetData></worksheet>)";

/// Cells of the style 1 have the number format `format`.
inline std::string workbook_with(const std::string& worksheet, const std::string& format = "[h]:mm:ss") {
    return formats::to_zip(
        {{"xl/workbook.xml",
          R"(<workbook><sheets><sheet state="hidden" r:id="a"/><sheet r:id="b"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="b" Target="second.xml"/></Relationships>)"},
         {"xl/sharedStrings.xml", "<sst><si><t>nodes</t></si></sst>"},
         {"xl/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='" + format +
                               "'/></numFmts><cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs></styleSheet>"},
         {"xl/second.xml", worksheet}});
}

/// A worksheet from rows whose cells "|" parts. A cell is text, or else "#" and a number, "@" and a number of the style
/// 1, or "?" and a truth value.
inline std::string worksheet_of(const std::vector<std::string>& rows) {
    std::string xml = "<worksheet><sheetData>";
    for (const auto& row : rows) {
        xml += "<row>";
        std::istringstream cells(row);
        for (std::string cell; std::getline(cells, cell, '|');) {
            const auto* kind = cell.starts_with('#') ? "" : cell.starts_with('@') ? " s='1'" : " t='b'";
            xml += cell.find_first_of("#@?") == 0 ? "<c" + (kind + ("><v>" + cell.substr(1))) + "</v></c>"
                                                  : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        }
        xml += "</row>";
    }
    return xml + "</sheetData></worksheet>";
}

}  // namespace scalescout::testing
