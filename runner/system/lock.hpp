#pragma once

#include <filesystem>
#include <future>
#include <string>

#include "runner/system/descriptor.hpp"

namespace scalescout::runner {

/// Locks the file until every copy of the descriptor is closed, which a kill does too. Empty if another process still
/// holds it after `patience` seconds.
[[nodiscard]] Descriptor try_lock(const std::filesystem::path& path, double patience = 0);

[[nodiscard]] std::string host_name();

/// How long a process on another host may give no sign of life before it is taken for dead.
inline constexpr double lease_seconds = 60;

/// Keeps other processes off a study's folder, on every host that shares it. On this host `flock` does that, and ends
/// with the process. But a cluster's file system may keep such locks to one node, so the holder also leaves a claim
/// file, which it touches for as long as it lives.
class FolderLock {
public:
    /// Creates the folder. Throws InputError if another process is at work on it.
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    /// Throws if another host has taken the folder, as it may after this process stood still for a whole lease.
    void confirm() const;

private:
    Descriptor local_;
    std::filesystem::path claim_;
    std::promise<void> released_;
    std::future<void> renewing_;
};

}  // namespace scalescout::runner
