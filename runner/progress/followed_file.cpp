#include "runner/progress/followed_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "runner/system/descriptor.hpp"
#include "runner/system/files.hpp"

namespace scalescout::runner {
namespace {

constexpr off_t anchor_bytes = 256;
constexpr off_t file_block_bytes = 65536;

/// Opened for each look, since NFS shows what another node has written only then.
Descriptor open_to_follow(const std::filesystem::path& path) {
    return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

std::string bytes_between(const Descriptor& file, off_t first, off_t end) {
    first = std::max<off_t>(first, 0);
    std::string bytes(static_cast<std::size_t>(end - first), '\0');
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(pread(file.get(), bytes.data(), bytes.size(), first), 0)));
    return bytes;
}

off_t end_of_file(const Descriptor& file) {
    return std::max<off_t>(lseek(file.get(), 0, SEEK_END), 0);
}

}  // namespace

FollowedFile::FollowedFile(std::filesystem::path path) : path_(std::move(path)) {
    if (const auto times = file_times(path_)) {
        const auto file = open_to_follow(path_);
        offset_ = end_of_file(file);
        anchor_ = bytes_between(file, offset_ - anchor_bytes, offset_);
        left_over_ = times->changed;
    }
}

void FollowedFile::read(StampedLines& lines, double seconds) {
    const auto file = open_to_follow(path_);
    if (!file) {
        return;
    }
    const auto end = end_of_file(file);
    if (bytes_between(file, offset_ - std::ssize(anchor_), offset_) != anchor_) {
        lines.flush();
        offset_ = 0;
        anchor_.clear();
    }
    while (offset_ < end) {
        const auto block = bytes_between(file, offset_, std::min(offset_ + file_block_bytes, end));
        if (block.empty()) {
            return;
        }
        lines.add(block, seconds);
        offset_ += std::ssize(block);
        anchor_ += block;
        anchor_.erase(0, static_cast<std::size_t>(std::max<off_t>(std::ssize(anchor_) - anchor_bytes, 0)));
        left_over_.reset();
    }
}

void FollowedFile::read_last(StampedLines& lines, double seconds) {
    read(lines, seconds);
    // A quick run may have written the same bytes again between two looks.
    if (const auto times = file_times(path_); left_over_ && times && times->changed != *left_over_) {
        offset_ = 0;
        anchor_.clear();
        read(lines, seconds);
    }
}

}  // namespace scalescout::runner
