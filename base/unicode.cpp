#include "base/unicode.hpp"

#include <fmt/format.h>
#include <unicase.h>
#include <uniconv.h>
#include <unictype.h>
#include <unistr.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <system_error>
#include <unordered_map>
#include <vector>

namespace scalescout {
namespace {

const std::uint8_t* units_of(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

/// Takes over a result of libunistring.
std::string adopted(std::uint8_t* units, std::size_t length) {
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> owned(units, &std::free);
    if (!owned) {
        throw std::system_error(errno, std::generic_category(), "cannot convert text");
    }
    return {units, units + length};
}

std::string decoded(const char* encoding, std::string_view bytes, std::size_t* offsets = nullptr) {
    std::size_t length = 0;
    auto* units =
        u8_conv_from_encoding(encoding, iconveh_question_mark, bytes.data(), bytes.size(), offsets, nullptr, &length);
    return adopted(units, length);
}

/// libunistring tells UTF-8 from Latin-1, whose control codes are the punctuation of Windows-1252.
std::string decoded_letters(std::string_view bytes) {
    // The library drops a letter that is cut off by the end, and checks UTF-8 only if it is asked for offsets.
    const auto ended = std::string(bytes) + ' ';
    const auto text = decoded("autodetect_utf8", ended, std::vector<std::size_t>(ended.size()).data());
    std::string letters;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        const bool is_control = text[at] == '\xC2' && static_cast<unsigned char>(text[at + 1]) < 0xA0;
        letters += is_control ? decoded("CP1252", {&text[++at], 1}) : std::string(1, text[at]);
    }
    return letters;
}

bool is_beyond_ascii(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

}  // namespace

std::string to_utf8(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return decoded("UTF-16", bytes);
    }
    auto start = std::ranges::find_if(bytes, is_beyond_ascii);
    if (start == bytes.end()) {
        return bytes;
    }
    std::string text(bytes.begin(), start);
    // A table repeats its few names in every row.
    std::unordered_map<std::string_view, std::string> known;
    while (start != bytes.end()) {
        const auto end = std::find_if_not(start, bytes.end(), is_beyond_ascii);
        auto& letters = known[{start, end}];
        if (letters.empty()) {
            letters = decoded_letters({start, end});
        }
        start = std::find_if(end, bytes.end(), is_beyond_ascii);
        text.append(letters).append(end, start);
    }
    return text;
}

std::string case_folded(std::string_view text) {
    std::size_t length = 0;
    auto* units = u8_casefold(units_of(text), text.size(), nullptr, UNINORM_NFKC, nullptr, &length);
    return adopted(units, length);
}

std::string with_escapes(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        ucs4_t code = 0;
        const auto length = static_cast<std::size_t>(u8_mbtouc(&code, units_of(text), text.size()));
        if (uc_is_property_iso_control(code) || uc_is_property_bidi_control(code)) {
            shown += code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
        } else {
            shown += text.substr(0, length);
        }
        text.remove_prefix(length);
    }
    return shown;
}

}  // namespace scalescout
