#pragma once

#include <string>

#include "formats/binary/zip.hpp"

/// Small inputs, written from each format's documentation, for the tests of their values and as seeds of mutations.
namespace scalescout::testing {

inline const std::string sample_worksheet =
    R"(<worksheet><sheetData><row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="inlineStr"><is><r><t>wall </t></r>)"
    R"(<r><t>time</t></r></is></c></row><row r="3"><c r="B3"><v>1</v></c><c r="C3" s="1"><v>0.25</v></c></row>)"
    R"(<row r="4"><c r="B4"><f>B3*2</f><v>2</v></c><c r="C4"><v>1.250</v></c></row></sheetData></worksheet>)";

inline std::string workbook_with(const std::string& worksheet) {
    return formats::to_zip(
        {{"xl/workbook.xml",
          R"(<workbook><sheets><sheet state="hidden" r:id="a"/><sheet r:id="b"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="b" Target="second.xml"/></Relationships>)"},
         {"xl/sharedStrings.xml", "<sst><si><t>nodes</t></si></sst>"},
         {"xl/styles.xml", R"(<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="46"/></cellXfs></styleSheet>)"},
         {"xl/second.xml", worksheet}});
}

}  // namespace scalescout::testing
