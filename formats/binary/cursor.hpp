#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "formats/files/source.hpp"

namespace scalescout::formats {

[[noreturn]] inline void fail_as_damaged(const Source& source, std::string_view cause) {
    source.fail(0, "the file is damaged or cut short: {}. Copy or create it again", cause);
}

template <class T>
[[nodiscard]] T load_number(const char* bytes, std::endian order) {
    std::array<char, sizeof(T)> copy;
    std::memcpy(copy.data(), bytes, sizeof(T));
    if (order != std::endian::native) {
        std::ranges::reverse(copy);
    }
    return std::bit_cast<T>(copy);
}

/// Appends in little-endian order.
template <class T>
void store_number(std::string& bytes, T value) {
    auto copy = std::bit_cast<std::array<char, sizeof(T)>>(value);
    if (std::endian::native != std::endian::little) {
        std::ranges::reverse(copy);
    }
    bytes.append(copy.data(), copy.size());
}

/// Reads binary fields one after another. Throws InputError at the end of the bytes.
struct Cursor {
    const Source& source;
    std::string_view rest;
    std::endian order = std::endian::little;

    std::string_view take(std::uint64_t count) {
        if (count > rest.size()) {
            fail_as_damaged(source, "a record reaches past its end");
        }
        const auto taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    }

    Cursor& skip(std::uint64_t count) {
        take(count);
        return *this;
    }

    template <class T>
    T read() {
        const char* const field = take(sizeof(T)).data();
        return load_number<T>(field, order);
    }
};

}  // namespace scalescout::formats
