#include "base/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <memory>

// The C library's converter. In a conda environment, <iconv.h> would lead to GNU libiconv, a further library to ship.
extern "C" {
void* iconv_open(const char* to, const char* from);
std::size_t iconv(void* converter, char** in, std::size_t* in_left, char** out, std::size_t* out_left);
int iconv_close(void* converter);
}

namespace scalescout {
namespace {

const utf8proc_uint8_t* units_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string marked_encoding(std::string_view bytes, const std::string& unmarked) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        return "UTF-32";
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return "UTF-16";
    }
    return bytes.starts_with("\xEF\xBB\xBF") ? "UTF-8" : unmarked;
}

}  // namespace

std::string to_utf8(std::string bytes, const std::string& encoding) {
    const auto from = marked_encoding(bytes, encoding);
    if (from == "UTF-8" && std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; })) {
        return bytes;
    }
    void* const opened = iconv_open("UTF-8", from.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw InputError(fmt::format("the encoding \"{}\" is unknown. `iconv -l` lists those that there are", from));
    }
    const std::unique_ptr<void, int (*)(void*)> converter(opened, &iconv_close);
    std::string text;
    std::array<char, 4096> buffer;
    char* in = bytes.data();
    for (auto left = bytes.size(); left > 0;) {
        char* out = buffer.data();
        auto room = buffer.size();
        const bool is_stuck = iconv(opened, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(buffer.data(), out);
        if (is_stuck) {
            text += replacement_character;
            ++in;
            --left;
        }
    }
    return text;
}

std::string case_folded(std::string_view text) {
    utf8proc_uint8_t* units = nullptr;
    const auto length = utf8proc_map(units_of(text), std::ssize(text), &units,
                                     utf8proc_option_t(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD));
    const std::unique_ptr<void, void (*)(void*)> owned(units, &std::free);
    return length < 0 ? std::string(text) : std::string(units, units + length);
}

std::string with_escapes(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(units_of(text), std::ssize(text), &code);
        const auto letter = text.substr(0, length < 0 ? 1 : length);
        code = length < 0 ? *units_of(text) : code;
        const auto& kind = *utf8proc_get_property(code);
        if (length < 0 || kind.category == UTF8PROC_CATEGORY_CC ||
            (kind.category == UTF8PROC_CATEGORY_CF && kind.bidi_class != UTF8PROC_BIDI_CLASS_BN)) {
            shown += code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
        } else {
            shown += letter;
        }
        text.remove_prefix(letter.size());
    }
    return shown;
}

}  // namespace scalescout
