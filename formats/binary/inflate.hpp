#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/files/source.hpp"

namespace scalescout::formats {

[[nodiscard]] inline bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

/// Unpacks deflated data, within the limits on expansion.
class Inflater {
public:
    enum class Framing { none, zlib_or_gzip };

    explicit Inflater(const Source& source, Framing framing = Framing::zlib_or_gzip);
    Inflater(const Inflater&) = delete;
    Inflater& operator=(const Inflater&) = delete;
    ~Inflater();

    [[nodiscard]] std::string unpack(std::string_view packed);
    /// For data whose size is known.
    void unpack_exactly(std::string_view packed, std::string& unpacked);

private:
    struct Stream;
    void start(std::string_view packed);

    const Source& source_;
    std::unique_ptr<Stream> stream_;
};

}  // namespace scalescout::formats
