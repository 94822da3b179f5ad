#include "formats/text/text.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <memory>
#include <system_error>

#include "formats/files/limits.hpp"

namespace scalescout::formats {
namespace {

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    for (int index = tail - 1; index >= 0; --index) {
        text += static_cast<char>(0x80U | ((code >> (6 * index)) & 0x3FU));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto high = static_cast<unsigned char>(bytes[at + (big_endian ? 0 : 1)]);
        return (high << 8U) | static_cast<unsigned char>(bytes[at + (big_endian ? 1 : 0)]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00U) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        }
        append_utf8(text, code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u16string_view upper_controls = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::string text;
    for (const unsigned char byte : bytes) {
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? upper_controls[byte - 0x80] : byte);
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    int awaited = 0;
    for (const unsigned char byte : bytes) {
        if (byte < 0x80 && awaited == 0) {
            continue;
        }
        const bool continues = (byte & 0xC0U) == 0x80;
        if (continues != (awaited > 0) || byte > 0xF4 || byte == 0xC0 || byte == 0xC1) {
            return false;
        }
        awaited = continues ? awaited - 1 : byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
    }
    return awaited == 0;
}

/// Whether every byte is ASCII from the tab on. Blocks of a fixed length let the compiler use vector instructions.
bool is_plain_ascii(std::string_view bytes) {
    constexpr std::size_t block = 64;
    const auto lowest = [](const char* start, std::size_t count) {
        signed char least = SCHAR_MAX;
        for (std::size_t at = 0; at < count; ++at) {
            least = std::min(least, static_cast<signed char>(start[at]));
        }
        return least;
    };
    while (bytes.size() > block && lowest(bytes.data(), block) >= '\t') {
        bytes.remove_prefix(block);
    }
    return bytes.size() <= block && lowest(bytes.data(), bytes.size()) >= '\t';
}

void unify_line_ends(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) {
        return;
    }
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r') {
            text[kept++] = text[at];
        } else if (text[at + 1] != '\n' && text.compare(at + 1, 2, "\r\n") != 0) {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
}

bool is_blank(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

std::string load_bytes(const std::filesystem::path& path) {
    const Source source{.name = path.string()};
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> owned(path == "-" ? nullptr : std::fopen(path.c_str(), "rbe"));
    std::FILE* file = path == "-" ? stdin : owned.get();
    const auto fail = [&] {
        source.fail(0, "cannot be read: {}. Check the path", std::generic_category().message(errno));
    };
    if (file == nullptr) {
        fail();
    }
    std::error_code unknown;
    const auto size = std::filesystem::file_size(path, unknown);
    std::string bytes;
    for (std::size_t wanted = unknown ? 65536 : size + 1; std::feof(file) == 0; wanted = 65536) {
        const auto held = bytes.size();
        if (held + wanted > limits::file_bytes + 1) {
            source.fail(0, "is larger than the limit of {} MiB. Split it by region", limits::file_bytes >> 20U);
        }
        bytes.resize(held + wanted);
        bytes.resize(held + std::fread(bytes.data() + held, 1, wanted, file));
        if (std::ferror(file) != 0) {
            fail();
        }
    }
    return bytes;
}

std::string decode_text(std::string bytes, const Source& source) {
    const auto zero_at = [&](std::size_t at) { return bytes.size() > 3 && bytes[at] == 0; };
    if (bytes.starts_with("\xFF\xFE") || (zero_at(1) && zero_at(3) && !zero_at(0))) {
        bytes = from_utf16(bytes, false);
    } else if (bytes.starts_with("\xFE\xFF") || (zero_at(0) && zero_at(2) && !zero_at(1))) {
        bytes = from_utf16(bytes, true);
    }
    while (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    if (bytes.ends_with('\x1A')) {  // the end-of-file mark of DOS
        bytes.pop_back();
    }
    unify_line_ends(bytes);
    if (is_plain_ascii(bytes)) {
        return bytes;
    }
    const auto control = std::ranges::find_if(bytes, [](unsigned char byte) { return byte < '\t'; });
    if (control != bytes.end()) {
        source.fail(1 + static_cast<std::size_t>(std::count(bytes.begin(), control, '\n')),
                    "this is binary data, not text. Save the measurements as CSV");
    }
    return is_utf8(bytes) ? std::move(bytes) : from_windows_1252(bytes);
}

std::string_view trim(std::string_view text) {
    const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
    static constexpr std::array<std::string_view, 4> wide_spaces{"\u00A0", "\u202F", "\u200B", "\uFEFF"};
    for (std::size_t before = 0; !text.empty() && text.size() != before;) {
        if (is_plain(text.front()) && is_plain(text.back())) {
            break;
        }
        before = text.size();
        text.remove_prefix(is_blank(text.front()) ? 1 : 0);
        text.remove_suffix(!text.empty() && is_blank(text.back()) ? 1 : 0);
        for (const auto space : wide_spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string lowercase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower_letter);
    return result;
}

bool same_letters(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

bool is_one_of(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        const auto end = std::min(words.find(' '), words.size());
        if (same_letters(word, words.substr(0, end))) {
            return true;
        }
        words.remove_prefix(std::min(end + 1, words.size()));
    }
    return false;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const auto end = std::min(text.find_first_of(separators), text.size());
        if (const auto piece = trim(text.substr(0, end)); !piece.empty()) {
            pieces.push_back(piece);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::size_t find_name(std::span<const std::string> names, std::string_view name) {
    const auto alike = [&](const std::string& other) { return same_letters(name, other); };
    auto found = std::ranges::find(names, name);
    if (found == names.end() && std::ranges::count_if(names, alike) == 1) {
        found = std::ranges::find_if(names, alike);
    }
    return found == names.end() ? std::string::npos : static_cast<std::size_t>(found - names.begin());
}

std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80) {
        --length;
    }
    return fmt::format("\"{}{}\"", text.substr(0, length), length < text.size() ? "..." : "");
}

std::string name_list(std::span<const std::string> names) {
    constexpr std::size_t shown = 12;
    std::string text;
    for (const auto& name : names.first(std::min(names.size(), shown))) {
        text += (text.empty() ? "" : ", ") + in_quotes(name);
    }
    return names.empty()          ? "none"
           : names.size() > shown ? fmt::format("{} and {} more", text, names.size() - shown)
                                  : text;
}

bool Lines::next() {
    while (!rest_.empty()) {
        const auto end = std::min(rest_.find('\n'), rest_.size());
        text_ = trim(rest_.substr(0, end));
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
        ++number_;
        if (!text_.empty()) {
            return true;
        }
    }
    return false;
}

}  // namespace scalescout::formats
