#include "formats/table/sheet.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/files/limits.hpp"

namespace scalescout::formats {

std::string_view Sheet::cell(std::size_t row, std::string_view name) const {
    const auto column = find_name(header, name);
    return column < header.size() ? cell(row, column) : std::string_view{};
}

void SheetBuilder::check_size() const {
    if (columns_.size() > limits::columns || columns_.size() * rows() > limits::cells || bytes_ > limits::name_bytes) {
        source_.fail(0, "makes a table of more than {} columns, {} cells or {} MiB. Read less at a time",
                     limits::columns, limits::cells, limits::name_bytes >> 20U);
    }
}

std::size_t SheetBuilder::column(std::string_view header, Hint hint) {
    const auto [entry, is_new] = numbers_.try_emplace({std::string(header), hint.role}, columns_.size());
    if (is_new) {
        sheet_.header.emplace_back(header);
        sheet_.hints.push_back(hint);
        columns_.emplace_back();
        check_size();
    }
    return entry->second;
}

void SheetBuilder::copy_columns(const Sheet& from) {
    for (std::size_t index = 0; index < from.header.size(); ++index) {
        column(from.header[index], from.hints[index]);
    }
}

void SheetBuilder::add_row(std::uint32_t line) {
    sheet_.lines.push_back(line);
    check_size();
}

void SheetBuilder::set(std::size_t column, std::string_view text) {
    auto& cells = columns_[column];
    if (text.empty() || cells.size() == rows()) {
        return;
    }
    // Neighbouring rows mostly repeat their keys.
    const bool repeats = !cells.empty() && cells.back() == text;
    const std::string_view kept = repeats ? cells.back() : sheet_.texts->emplace_back(text);
    bytes_ += repeats ? 0 : text.size();
    cells.resize(rows());
    cells.back() = kept;
}

void SheetBuilder::copy_cells(const Sheet& from, std::size_t row, std::optional<std::string_view> except) {
    for (std::size_t index = 0; index < from.header.size(); ++index) {
        set(from.header[index], from.header[index] == except ? "" : from.cell(row, index), from.hints[index]);
    }
}

Sheet SheetBuilder::finish(const Sheet* like) {
    sheet_.is_sparse = like == nullptr || like->is_sparse;
    if (like != nullptr) {
        sheet_.separator = like->separator;
        sheet_.has_stored_numbers = like->has_stored_numbers;
        sheet_.header_line = like->header_line;
    }
    sheet_.cells.resize(rows() * columns_.size());
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        for (std::size_t row = 0; row < columns_[column].size(); ++row) {
            sheet_.cells[(row * columns_.size()) + column] = columns_[column][row];
        }
    }
    return std::move(sheet_);
}

}  // namespace scalescout::formats
