#include "base/json_writer.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

#include "base/unicode.hpp"

namespace scalescout {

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
    for (const char c : to_utf8(std::string(text))) {
        if (c == '"' || c == '\\') {
            text_ += {'\\', c};
        } else if (static_cast<unsigned char>(c) < 0x20 || c == '<') {
            text_ += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            text_ += c;
        }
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

}  // namespace scalescout
