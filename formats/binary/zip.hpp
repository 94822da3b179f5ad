#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "formats/files/source.hpp"

namespace scalescout::formats {

[[nodiscard]] inline bool is_zip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

/// The members of a zip archive, which must outlive this.
class ZipReader {
public:
    ZipReader(std::string_view archive, const Source& source);

    [[nodiscard]] bool has(const std::string& name) const { return entries_.contains(name); }
    /// Unpacks a member at its first use. All of them together are held to the limit on unpacked size.
    [[nodiscard]] const std::string& member(const std::string& name);

private:
    struct Entry {
        std::uint16_t method = 0;
        std::uint32_t checksum = 0;
        std::uint64_t packed_size = 0;
        std::uint64_t size = 0;
        std::uint64_t offset = 0;
    };

    std::string_view archive_;
    const Source& source_;
    std::map<std::string, Entry> entries_;
    std::map<std::string, std::string> unpacked_;
    std::size_t unpacked_bytes_ = 0;
};

/// An archive of the members, by name, stored as they are.
[[nodiscard]] std::string to_zip(const std::map<std::string, std::string>& members);

}  // namespace scalescout::formats
