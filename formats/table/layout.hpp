#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout::formats {

/// How a table stands in its text.
struct Layout {
    char separator = ',';
    /// 0 if the table has no header, and its columns got made-up names.
    std::uint32_t header_line = 0;
    std::vector<std::string> header;
    /// Of a title above a table without a header; 0 if there is none.
    std::uint32_t title_line = 0;
};

/// The separator and the header that fit the most numbers at the start of the text. Empty if it is no table.
[[nodiscard]] std::optional<Layout> find_layout(std::string_view text);

/// Turns a table that is drawn with boxes into one with "|", and removes the emphasis from a table in Markdown.
void remove_decoration(std::string& text);

/// Where a line of dashes marks the columns, as sacct's does, puts tabs between them, so that cells may be empty or
/// hold spaces.
void separate_fixed_columns(std::string& text);

/// The names in a header that is aligned with spaces, where one space does not end a name: "Size   Avg time (us)".
[[nodiscard]] std::vector<std::string> spaced_names(std::string_view line);

}  // namespace scalescout::formats
