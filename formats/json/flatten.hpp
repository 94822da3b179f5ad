#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "formats/json/json.hpp"
#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// Whether the keys of a path such as "benchmarks.stats.mean" lead anywhere, through lists too.
[[nodiscard]] bool has_path(const Json& value, std::string_view path);

/// A row per record at the path `records`, with the fields of the objects around it, and a row per entry of its lists
/// of plain values. A column is named by its path; other lists of objects are keyed by their "tag" or "name".
[[nodiscard]] Sheet flatten(std::span<const Json> documents, std::string_view records,
                            const std::function<bool(std::string_view)>& is_wanted, const Source& source);

/// The same for JSON of no known origin: finds the records, and shortens the names.
[[nodiscard]] Sheet flatten(std::span<const Json> documents, const Source& source);

}  // namespace scalescout::formats
