#include "report/text/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace scalescout::report {
namespace {

/// The length of the multi-byte UTF-8 character that starts `text`, or 0 if it is not valid.
std::size_t character_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = lead >= 0xF0 ? 4 : (lead >= 0xE0 ? 3 : 2);
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) {
        return 0;
    }
    std::uint32_t code = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        const auto next = static_cast<unsigned char>(text[i]);
        if ((next & 0xC0U) != 0x80U) {
            return 0;
        }
        code = (code << 6U) | (next & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

}  // namespace

JsonWriter& JsonWriter::raw(std::string_view json) {
    if (needs_comma_) {
        text_ += ',';
    }
    text_ += json;
    needs_comma_ = true;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    raw({&bracket, 1});
    needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    text_ += bracket;
    needs_comma_ = true;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ':';
    needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    raw("\"");
    const auto is_plain = [](unsigned char c) { return c >= 0x20 && c < 0x80 && c != '"' && c != '\\' && c != '<'; };
    while (!text.empty()) {
        if (const auto plain = std::ranges::find_if_not(text, is_plain) - text.begin(); plain > 0) {
            text_ += text.substr(0, plain);
            text.remove_prefix(plain);
            continue;
        }
        const char c = text[0];
        std::size_t length = 1;
        if (static_cast<unsigned char>(c) >= 0x80) {
            const auto valid = character_length(text);
            text_ += valid > 0 ? text.substr(0, valid) : "\\ufffd";
            length = valid > 0 ? valid : 1;
        } else if (c == '"' || c == '\\') {
            text_ += {'\\', c};
        } else {
            text_ += fmt::format("\\u{:04x}", static_cast<int>(c));
        }
        text.remove_prefix(length);
    }
    text_ += '"';
    return *this;
}

JsonWriter& JsonWriter::value(double number) {
    if (!std::isfinite(number)) {
        return raw("null");
    }
    std::array<char, 32> digits{};
    // Whole numbers stay plain: the shortest form of 100000 is 1e+05, which reads back as a float.
    const bool whole = std::abs(number) < 1e15 && number == std::floor(number);
    char* const last = digits.data() + digits.size();
    const auto written = whole ? std::to_chars(digits.data(), last, static_cast<std::int64_t>(number))
                               : std::to_chars(digits.data(), last, number);
    return raw({digits.data(), written.ptr});
}

}  // namespace scalescout::report
