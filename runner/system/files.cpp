#include "runner/system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "runner/system/clock.hpp"
#include "runner/system/descriptor.hpp"

namespace scalescout::runner {
namespace {

/// FAT counts in steps of two seconds, Lustre of one.
constexpr double coarsest_tick_seconds = 2.1;
constexpr off_t probe_bytes = 16384;

double seconds_of(const timespec& time) {
    return static_cast<double>(time.tv_sec) + (1e-9 * static_cast<double>(time.tv_nsec));
}

}  // namespace

std::optional<std::string> file_content(const std::filesystem::path& path) {
    const std::ifstream stream(path, std::ios::binary);
    return stream ? std::optional{(std::ostringstream() << stream.rdbuf()).str()} : std::nullopt;
}

std::optional<FileTimes> file_times(const std::filesystem::path& path) {
    // NFS answers `stat` from a cache, but asks its server when a file is opened.
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file || fstat(file.get(), &status) != 0) {
        return std::nullopt;
    }
    return FileTimes{seconds_of(status.st_mtim), seconds_of(status.st_ctim)};
}

double touch(const std::filesystem::path& path) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
    struct stat status{};
    if (!file || futimens(file.get(), nullptr) != 0 || fstat(file.get(), &status) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
    }
    return seconds_of(status.st_mtim);
}

void touch_after_a_tick(const std::filesystem::path& path) {
    const double before = touch(path);
    const double start = steady_seconds();
    while (touch(path) == before && steady_seconds() - start < coarsest_tick_seconds) {
        sleep_seconds(0.001 + ((steady_seconds() - start) / 4));
    }
}

bool is_full(const std::filesystem::path& folder) {
    const auto path = folder / "probe";
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
    const int code = file ? posix_fallocate(file.get(), 0, probe_bytes) : errno;
    unlink(path.c_str());
    return code == ENOSPC || code == EDQUOT;
}

}  // namespace scalescout::runner
