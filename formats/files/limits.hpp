#pragma once

#include <cstddef>

/// Input beyond these is refused. docs/formats.md states them.
namespace scalescout::formats::limits {

inline constexpr std::size_t file_bytes = std::size_t{1} << 30;
/// Of one member of an archive, once it is unpacked.
inline constexpr std::size_t unpacked_bytes = std::size_t{1} << 29;
/// Unpacked size over packed size, for members larger than `always_unpacked_bytes`.
inline constexpr std::size_t expansion = 250;
inline constexpr std::size_t always_unpacked_bytes = std::size_t{1} << 24;
inline constexpr std::size_t json_depth = 64;
inline constexpr std::size_t json_values = 8'000'000;
inline constexpr std::size_t call_depth = 1000;
/// Of the names of all call paths in one file.
inline constexpr std::size_t call_path_bytes = std::size_t{1} << 28;
/// Of the names of all series, which repeat a region for each of its metrics.
inline constexpr std::size_t name_bytes = std::size_t{1} << 29;
/// Threads of all processes in one profile.
inline constexpr std::size_t locations = std::size_t{1} << 24;
inline constexpr std::size_t columns = 4096;
/// Of a table that is made from records, a workbook or several files.
inline constexpr std::size_t cells = 50'000'000;
/// Of JSON that is held in memory whole, as all but Extra-P's lines are.
inline constexpr std::size_t json_bytes = std::size_t{1} << 28;
inline constexpr std::size_t files = 100'000;
inline constexpr std::size_t template_bytes = 1000;
inline constexpr std::size_t parameters = 64;
inline constexpr std::size_t samples = 100'000'000;

}  // namespace scalescout::formats::limits
