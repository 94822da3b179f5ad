#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/files/source.hpp"

namespace scalescout::formats::cube {

/// A range of bytes in the archive.
struct Extent {
    std::uint64_t start = 0;
    std::uint64_t size = 0;
};

/// The tar archive that a profile is. A file is read through a small window, and never as a whole.
class Archive {
public:
    Archive(const std::filesystem::path& path, const Source& source);
    Archive(std::string bytes, const Source& source);

    [[nodiscard]] const Source& source() const { return source_; }
    [[nodiscard]] std::optional<Extent> find(const std::string& name) const;
    /// `size` bytes from `offset` within `member`. They last until the next call.
    [[nodiscard]] std::string_view view(Extent member, std::uint64_t offset, std::uint64_t size);

private:
    void hold(std::string bytes);
    void list_members();

    const Source& source_;
    std::ifstream file_;
    std::uint64_t size_ = 0;
    std::string window_;
    std::uint64_t window_start_ = 0;
    std::map<std::string, Extent> members_;
};

}  // namespace scalescout::formats::cube
