#pragma once

#include <unistd.h>

#include "runner/system/descriptor.hpp"

namespace scalescout::runner {

// Older headers lack the numbers of these system calls, which are the same on x86-64, Arm and POWER.
inline constexpr long pidfd_send_signal_call = 424;
inline constexpr long pidfd_open_call = 434;

/// Names one process, even after its id is reused. Kernels before 5.3 give none.
[[nodiscard]] inline Descriptor open_process(int id) {
    return Descriptor(static_cast<int>(syscall(pidfd_open_call, id, 0)));
}

inline void send_signal(const Descriptor& process, int signal) {
    syscall(pidfd_send_signal_call, process.get(), signal, nullptr, 0);
}

}  // namespace scalescout::runner
