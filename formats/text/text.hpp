#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/files/source.hpp"

namespace scalescout::formats {

/// The bytes of a file or a pipe; "-" is standard input. Throws InputError past `limits::file_bytes`.
[[nodiscard]] std::string load_bytes(const std::filesystem::path& path);

/// UTF-8 with "\n" line ends and no byte order mark, from UTF-8, UTF-16 or Windows-1252. Refuses binary data.
[[nodiscard]] std::string decode_text(std::string bytes, const Source& source);

/// Without the spaces around it, no-break and zero-width ones included.
[[nodiscard]] std::string_view trim(std::string_view text);

[[nodiscard]] std::string lowercase(std::string_view text);
[[nodiscard]] bool same_letters(std::string_view a, std::string_view b);

/// Whether `word` is among the space-separated `words`.
[[nodiscard]] bool is_one_of(std::string_view word, std::string_view words);

/// The pieces between any of `separators`, trimmed, without the empty ones.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The position of `name`, or else of the only entry that differs from it in letter case alone, or else `npos`.
[[nodiscard]] std::size_t find_name(std::span<const std::string> names, std::string_view name);

/// For a message: in quotes, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// For a message: the first few names.
[[nodiscard]] std::string name_list(std::span<const std::string> names);

/// Walks through the lines of decoded text.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    /// Moves to the next line that is not blank.
    bool next();
    /// Trimmed.
    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] std::uint32_t number() const { return number_; }

private:
    std::string_view rest_;
    std::string_view text_;
    std::uint32_t number_ = 0;
};

}  // namespace scalescout::formats
