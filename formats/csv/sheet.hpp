#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/files/source.hpp"

namespace scalescout::formats {

/// The cells of a delimited file, without titles, comments, empty rows and repeated headers.
struct Sheet {
    /// ' ' stands for any run of spaces and tabs.
    char separator = ',';
    std::uint32_t header_line = 0;
    std::vector<std::string> header;
    /// Row after row. They point into the text that was split.
    std::vector<std::string_view> cells;
    /// The line on which each row starts.
    std::vector<std::uint32_t> lines;

    [[nodiscard]] std::size_t rows() const { return lines.size(); }
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const {
        return cells[(row * header.size()) + column];
    }
};

/// Finds the separator and the header in decoded text. Quoted cells are unescaped in place.
[[nodiscard]] Sheet split_sheet(std::string& text, Source& source);

}  // namespace scalescout::formats
