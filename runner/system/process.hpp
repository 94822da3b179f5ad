#pragma once

#include <scalescout/measurements.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runner/system/clock.hpp"

namespace scalescout::runner {

/// One program to start. No shell is involved: each word reaches it as one argument. It may use the CPUs that this
/// process was started with.
struct Launch {
    std::vector<std::string> words;
    /// Set on top of this process's environment.
    Labels environment;
    /// Names of variables to leave out.
    std::vector<std::string> unset;
    /// Where it runs. Empty: here.
    std::filesystem::path folder;
    /// Files for the standard streams, relative to this process. Empty: /dev/null. Output is appended.
    std::filesystem::path input;
    std::filesystem::path output;
    std::filesystem::path errors;
    /// An open file to use as standard input instead; the program then shares its lock.
    int input_descriptor = -1;
    /// The same for standard output and standard error.
    int output_descriptor = -1;
    int errors_descriptor = -1;
    /// Seconds.
    std::optional<double> time_limit;
    /// Asked a few times a second with the seconds so far; true stops the program.
    std::function<bool(double)> should_stop;
    /// Lets it finish if this process is killed.
    bool outlives_caller = false;
    /// Also ends daemons that it left. Only for a process that has no other children.
    bool adopt_orphans = false;
    /// With `adopt_orphans`: what a program that succeeds leaves running in the background is part of it.
    bool await_background = false;
};

struct Exit {
    enum class Kind { exited, signalled, timed_out, stopped, outlived };

    Kind kind = Kind::exited;
    /// The exit code or the signal.
    int code = 0;
    /// Wall time.
    double seconds = 0;
    /// The peak resident memory of the largest process.
    double peak_bytes = 0;
    /// User and system time, of the program and of the processes that it waited for.
    double cpu_seconds = 0;
    /// Whether it started no other process, as far as is known.
    bool alone = false;
    /// Whether processes of its own were still there in the end, and had to be ended.
    bool left_processes = false;

    [[nodiscard]] bool ok() const { return kind == Kind::exited && code == 0; }
    /// As in "exit code 3".
    [[nodiscard]] std::string describe() const;
};

/// The file that would be started for this word in `folder`, with these variables on top of this process's. Empty if
/// there is none.
[[nodiscard]] std::filesystem::path find_program(const std::string& word, const Labels& environment,
                                                 const std::filesystem::path& folder);

/// Runs the program to its end or its limit, then ends every process that it started. Throws InputError if it cannot
/// be started.
[[nodiscard]] Exit launch(const Launch& request);

struct Captured {
    Exit exit;
    std::string output;
    std::string errors;
};

/// `launch`, with what the program printed.
[[nodiscard]] Captured capture(Launch request);

/// Starts the program in a session of its own and returns at once. The caller reaps the process with this id.
[[nodiscard]] int launch_detached(const Launch& request);

/// Gives such a program so many more seconds to end, then ends it and every process that it started.
Exit finish_detached(int id, double seconds);

}  // namespace scalescout::runner
