#include "formats/cube/archive.hpp"

#include <algorithm>
#include <charconv>

#include "formats/binary/cursor.hpp"
#include "formats/binary/inflate.hpp"
#include "formats/files/limits.hpp"
#include "formats/readers.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {

bool is_tar(std::string_view start) {
    return start.size() >= 512 && start.substr(257).starts_with("ustar") &&
           start.substr(0, 100).find('\0') != std::string_view::npos;
}

namespace cube {
namespace {

constexpr std::uint64_t tar_block = 512;
constexpr std::uint64_t window_bytes = 16384;

std::uint64_t parse_whole(std::string_view digits, int base) {
    std::uint64_t value = UINT64_MAX;
    std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return value;
}

/// In octal, or in binary from 8 GiB on.
std::uint64_t member_size(std::string_view field) {
    return field[0] == '\x80' ? load_number<std::uint64_t>(field.data() + 4, std::endian::big)
                              : parse_whole(trim(field), 8);
}

}  // namespace

Archive::Archive(const std::filesystem::path& path, const Source& source) : source_(source) {
    file_.rdbuf()->pubsetbuf(nullptr, 0);
    file_.open(path, std::ios::binary);
    std::error_code error;
    size_ = std::filesystem::file_size(path, error);
    if (!file_ || error) {
        source.fail(0, "cannot be read. Check its permissions");
    }
    if (is_gzip(view({0, size_}, 0, 2))) {
        hold(load_bytes(path));
    }
    list_members();
}

Archive::Archive(std::string bytes, const Source& source) : source_(source) {
    hold(std::move(bytes));
    list_members();
}

void Archive::hold(std::string bytes) {
    window_ = is_gzip(bytes) ? Inflater(source_).unpack(bytes) : std::move(bytes);
    size_ = window_.size();
}

// The checksums of the headers are not tested: Cube 4.8 wrote wrong ones.
void Archive::list_members() {
    std::optional<std::uint64_t> announced_size;
    for (std::uint64_t at = 0; at == 0 || at + tar_block <= size_;) {
        const auto header = view({0, size_}, at, tar_block);
        if (header[0] == 0) {
            break;
        }
        auto name = header.substr(0, std::min<std::size_t>(header.find('\0'), 100));
        name.remove_prefix(name.starts_with("./") ? 2 : 0);
        const Extent member{at + tar_block, announced_size.value_or(member_size(header.substr(124, 12)))};
        if (member.size > size_ - member.start) {
            fail_as_damaged(source_, fmt::format("{} reaches past the end of the archive", in_quotes(name)));
        }
        announced_size.reset();
        if (header[156] != 'x') {
            members_[std::string(name)] = member;
        } else if (const auto records = view(member, 0, member.size);
                   records.find(" size=") != std::string_view::npos) {
            announced_size = parse_whole(records.substr(records.find(" size=") + 6), 10);
        }
        at = member.start + ((member.size + tar_block - 1) / tar_block * tar_block);
    }
}

std::optional<Extent> Archive::find(const std::string& name) const {
    const auto found = members_.find(name);
    return found == members_.end() ? std::nullopt : std::optional{found->second};
}

std::string_view Archive::view(Extent member, std::uint64_t offset, std::uint64_t size) {
    if (offset > member.size || size > member.size - offset) {
        fail_as_damaged(source_, "a part of the profile is shorter than it should be");
    }
    if (size > limits::unpacked_bytes) {
        source_.fail(0, "a part of the profile is larger than the limit of {} MiB. Filter the call tree",
                     limits::unpacked_bytes >> 20U);
    }
    const auto start = member.start + offset;
    if (start < window_start_ || start + size > window_start_ + window_.size()) {
        window_start_ = start;
        window_.resize(std::min(std::max(size, window_bytes), size_ - start));
        if (!file_.seekg(static_cast<std::streamoff>(start))
                 .read(window_.data(), static_cast<std::streamsize>(window_.size()))) {
            fail_as_damaged(source_, "it cannot be read to its end");
        }
    }
    return std::string_view(window_).substr(start - window_start_, size);
}

}  // namespace cube
}  // namespace scalescout::formats
