#pragma once

#include <string>
#include <vector>

#include "formats/table/sheet.hpp"

/// Brings tables as people lay them out into the form with one row per repetition.
namespace scalescout::formats {

/// Rows that stand under one title or comment.
struct Block {
    std::size_t first_row = 0;
    std::string heading;
};

/// Repeats the labels of merged cells, which a file gives only in their first row.
void fill_merged_cells(Sheet& sheet, Source& source);

/// Where the blocks are tables of their own, adds a column for what their headings say, as "machine" for "machine A".
void add_block_column(Sheet& sheet, const std::vector<Block>& blocks, Source& source);

/// Puts tables that stand side by side, with an empty column between them, below each other. Throws InputError if their
/// columns differ, and the options name none.
void stack_adjacent_tables(Sheet& sheet, Source& source);

/// Turns a column per value of a parameter, or per repetition, into rows.
void stack_wide_columns(Sheet& sheet, Source& source);

}  // namespace scalescout::formats
