#include "runner/progress/followed_stream.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <system_error>
#include <tuple>
#include <utility>

namespace scalescout::runner {
namespace {

/// Of a stream's beginning, and at least of its end.
constexpr std::size_t kept_stream_bytes = 2U << 20U;
/// All that a terminal or a pipe holds.
constexpr std::size_t stream_buffer_bytes = 65536;
/// Wide, since a progress bar cuts its text to fit.
constexpr winsize terminal_size{.ws_row = 50, .ws_col = 200};

/// The end to read and the end to write: of a pseudo-terminal, or of a pipe where the system has none to give.
std::pair<Descriptor, Descriptor> open_terminal() {
    Descriptor reading(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
    std::array<char, 64> name{};
    if (reading && grantpt(reading.get()) == 0 && unlockpt(reading.get()) == 0 &&
        ptsname_r(reading.get(), name.data(), name.size()) == 0) {
        Descriptor writing(open(name.data(), O_WRONLY | O_NOCTTY | O_CLOEXEC));
        if (termios modes{}; writing && tcgetattr(writing.get(), &modes) == 0) {
            cfmakeraw(&modes);
            tcsetattr(writing.get(), TCSANOW, &modes);
            ioctl(writing.get(), TIOCSWINSZ, &terminal_size);
            return {std::move(reading), std::move(writing)};
        }
    }
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot follow the output");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace

FollowedStream::FollowedStream(const std::filesystem::path& copy, bool keeps_all)
    : copy_(copy, std::ios::binary | std::ios::app), room_(keeps_all ? SIZE_MAX : kept_stream_bytes) {
    if (!copy_) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + copy.string());
    }
    std::tie(reading_, writing_) = open_terminal();
    fcntl(reading_.get(), F_SETFL, O_NONBLOCK);
}

void FollowedStream::copy(std::string_view bytes) {
    const auto head = bytes.substr(0, room_);
    room_ -= head.size();
    copy_ << head << std::flush;
    tail_ += bytes.substr(head.size());
    if (tail_.size() > 2 * kept_stream_bytes) {
        tail_.erase(0, kept_stream_bytes);
        dropped_ += kept_stream_bytes;
    }
}

bool FollowedStream::read(StampedLines& lines, double seconds) {
    std::array<char, 4096> block{};
    std::string bytes;
    while (bytes.size() < stream_buffer_bytes) {
        const auto count = TEMP_FAILURE_RETRY(::read(reading_.get(), block.data(), block.size()));
        if (count <= 0) {
            break;
        }
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    lines.add(bytes, seconds);
    copy(bytes);
    return bytes.size() >= block.size();
}

void FollowedStream::read_last(StampedLines& lines, double seconds) {
    // Bounded, since a process that could not be ended may write for ever.
    for (int turn = 0; turn < 4 && read(lines, seconds); ++turn) {
    }
    if (dropped_ > 0) {
        copy_ << "\n[" << dropped_ << " bytes are left out]\n";
    }
    copy_ << tail_ << std::flush;
}

}  // namespace scalescout::runner
