#include "runner/system/lock.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <scalescout/error.hpp>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include "runner/system/clock.hpp"
#include "runner/system/files.hpp"

namespace scalescout::runner {
namespace {

constexpr std::string_view claim_prefix = "lock.";
constexpr std::chrono::seconds renewal_interval{5};

/// Each claimant writes before it looks, so of two that come at once, at least one sees the other.
void refuse_rival_claims(const std::filesystem::path& own) {
    const double now = touch(own);
    for (const auto& entry : std::filesystem::directory_iterator(own.parent_path())) {
        const auto name = entry.path().filename().string();
        const auto times =
            name.starts_with(claim_prefix) && entry.path() != own ? file_times(entry.path()) : std::nullopt;
        if (times && now - times->modified < lease_seconds) {
            std::filesystem::remove(own);
            throw InputError(fmt::format(
                "{}: this study is being run already, on {}. Watch it with `scalescout status`. If that process is "
                "gone, repeat the command in {:.0f} s",
                own.parent_path().string(), name.substr(claim_prefix.size()),
                lease_seconds + 1 - (now - times->modified)));
        }
        if (times) {
            std::filesystem::remove(entry.path());
        }
    }
}

}  // namespace

Descriptor try_lock(const std::filesystem::path& path, double patience) {
    Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    const double deadline = steady_seconds() + patience;
    while (!file || flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK && errno != EINTR) {
            throw InputError(
                fmt::format("cannot lock {}: {}. Choose a --folder that may be written, on a file system "
                            "with locks",
                            path.string(), std::strerror(errno)));
        }
        if (steady_seconds() >= deadline) {
            return Descriptor();
        }
        sleep_seconds(0.02);
    }
    return file;
}

std::string host_name() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : claim_(folder / (std::string(claim_prefix) + host_name())) {
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error) {
        throw InputError(
            fmt::format("cannot create {}: {}. Choose another --folder", folder.string(), error.message()));
    }
    // The patience is for the child of a killed process, which shares the lock until it has begun its own program.
    local_ = try_lock(folder / "lock", 1);
    if (!local_) {
        throw InputError(fmt::format("{}: this study is being run already, by {}. Watch it with `scalescout status`",
                                     folder.string(), file_content(folder / "lock").value_or("")));
    }
    refuse_rival_claims(claim_);
    std::ofstream(folder / "lock") << "process " << getpid() << " on " << host_name();
    renewing_ = std::async(std::launch::async, [this, released = released_.get_future()] {
        while (released.wait_for(renewal_interval) == std::future_status::timeout) {
            utimensat(AT_FDCWD, claim_.c_str(), nullptr, 0);
        }
    });
}

FolderLock::~FolderLock() {
    released_.set_value();
    renewing_.wait();
    unlink(claim_.c_str());
}

void FolderLock::confirm() const {
    if (!file_times(claim_)) {
        throw std::runtime_error(fmt::format(
            "{}: another host has taken this study over, or its folder is gone. Watch it with `scalescout status`",
            claim_.parent_path().string()));
    }
}

}  // namespace scalescout::runner
