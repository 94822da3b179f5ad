#pragma once

#include <string>

#include "formats/binary/zip.hpp"

namespace scalescout::formats {

[[nodiscard]] inline bool is_workbook(const ZipReader& archive) {
    return archive.has("xl/workbook.xml");
}

/// The first visible sheet with a table of an .xlsx file as CSV, a line per row. Numbers, dates, durations and truth
/// values are spelled so that they have one reading only. Formulas give their stored results.
[[nodiscard]] std::string first_sheet_as_csv(ZipReader& archive, Source& source);

}  // namespace scalescout::formats
