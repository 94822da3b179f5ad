#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "formats/files/source.hpp"

namespace scalescout::formats {

/// The bytes of a file or a pipe; "-" is standard input. Throws InputError past `limits::file_bytes`.
[[nodiscard]] std::string load_bytes(const std::filesystem::path& path);

/// UTF-8 with "\n" line ends and no byte order mark, from the encoding of `source.options`. Refuses binary data.
[[nodiscard]] std::string decode_text(std::string bytes, const Source& source);

/// A terminal's codes, which a tool may also print into a file.
void remove_colours(std::string& text);

/// Throws InputError if a name holds bytes that did not decode. Elsewhere, they do no harm.
void require_decoded(std::string_view name, std::size_t line, const Source& source);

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
