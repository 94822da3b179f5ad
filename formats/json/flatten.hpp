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

/// What a field holds, which decides what becomes of a list there.
enum class FieldKind {
    unwanted,
    /// A list gives a row per entry.
    measured,
    /// A list is one value, such as the shape of a matrix, and gives a column per entry.
    setting,
    /// A list gives rows if it is long, or as long as a measured one.
    unknown
};

/// A row per record at the path `records`, with the fields of the objects around it. A column is named by its path;
/// other lists of objects are keyed by their "tag" or "name".
[[nodiscard]] Sheet flatten(std::span<const Json> documents, std::string_view records,
                            const std::function<FieldKind(std::string_view)>& kind_of, const Source& source);

/// The same for JSON of no known origin: finds the records, and shortens the names. Throws InputError if it holds
/// no like records.
[[nodiscard]] Sheet flatten(std::span<const Json> documents, const Source& source);

}  // namespace scalescout::formats
