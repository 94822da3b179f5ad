#include "runner/system/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>
#include <system_error>

#include "runner/system/process_handle.hpp"
#include "runner/system/process_tree.hpp"

namespace scalescout::runner {
namespace {

/// Work in the background may go on for as long as its command took, and at least this long.
constexpr double least_background_seconds = 10;
/// Open MPI's daemon ends by itself a moment after a program that ran without mpirun.
constexpr double daemon_grace_seconds = 0.3;

/// Room for 8,192 CPUs, the most that Linux allows.
std::array<cpu_set_t, 8> affinity_at_start;
bool knows_affinity;

void note_affinity(int /*count*/, char** /*arguments*/, char** /*environment*/) {
    knows_affinity = sched_getaffinity(0, sizeof affinity_at_start, affinity_at_start.data()) == 0;
}

// Under OMP_PROC_BIND, GNU's OpenMP runtime pins the main thread as it is loaded, and children would inherit that. Only
// this section of a program runs before the constructors of its libraries.
[[gnu::used, gnu::section(".preinit_array")]] void (*const at_start)(int, char**, char**) = note_affinity;

Descriptor open_stream(const std::filesystem::path& path, int flags) {
    Descriptor file(open(path.empty() ? "/dev/null" : path.c_str(), flags | O_CLOEXEC, 0666));
    if (!file) {
        throw InputError(fmt::format("cannot open {}: {}", path.string(), std::strerror(errno)));
    }
    return file;
}

std::vector<std::string> environment_for(const Launch& request) {
    auto own = request.environment;
    if (!request.folder.empty() && std::ranges::count(own, "PWD", &Labels::value_type::first) == 0) {
        own.emplace_back("PWD", std::filesystem::absolute(request.folder).string());
    }
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string name(*entry, std::strcspn(*entry, "="));
        if (std::ranges::count(request.unset, name) == 0 &&
            std::ranges::count(own, name, &Labels::value_type::first) == 0) {
            entries.emplace_back(*entry);
        }
    }
    for (const auto& [name, value] : own) {
        entries.push_back(name + "=" + value);
    }
    return entries;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

struct Child {
    double start = 0;
    int id = 0;
};

/// fork and not posix_spawn: a child that borrows this process's memory inherits its peak as its own.
Child start_child(const Launch& request, bool outlives_caller) {
    if (request.words.empty()) {
        throw InputError("the command is empty. Name a program");
    }
    auto words = request.words;
    auto entries = environment_for(request);
    const auto arguments = pointers_to(words);
    auto variables = pointers_to(entries);
    const auto input = open_stream(request.input, O_RDONLY);
    const auto output = open_stream(request.output, O_WRONLY | O_CREAT | O_APPEND);
    const auto errors = open_stream(request.errors, O_WRONLY | O_CREAT | O_APPEND);
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start " + words[0]);
    }
    const Descriptor failure(ends[0]);
    Descriptor report(ends[1]);
    // An ignored SIGCHLD is inherited, and would discard the exit status.
    std::signal(SIGCHLD, SIG_DFL);

    // The clock is read first, since the child may well run before this process does again.
    const Child child{.start = steady_seconds(), .id = fork()};
    if (child.id == 0) {
        setsid();
        if (!outlives_caller) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
        }
        if (knows_affinity) {
            sched_setaffinity(0, sizeof affinity_at_start, affinity_at_start.data());
        }
        std::signal(SIGPIPE, SIG_DFL);
        dup2(request.input_descriptor >= 0 ? request.input_descriptor : input.get(), STDIN_FILENO);
        dup2(request.output_descriptor >= 0 ? request.output_descriptor : output.get(), STDOUT_FILENO);
        dup2(request.errors_descriptor >= 0 ? request.errors_descriptor : errors.get(), STDERR_FILENO);
        environ = variables.data();
        if (request.folder.empty() || chdir(request.folder.c_str()) == 0) {
            execvp(arguments[0], arguments.data());
        }
        const int code = errno;
        _exit(write(report.get(), &code, sizeof code) > 0 ? 127 : 126);
    }
    if (child.id < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start " + words[0]);
    }
    report = Descriptor();
    if (int code = 0; TEMP_FAILURE_RETRY(::read(failure.get(), &code, sizeof code)) > 0) {
        waitpid(child.id, nullptr, 0);
        throw InputError(
            fmt::format("cannot start \"{}\": {}. Check the name, or give its path", words[0], std::strerror(code)));
    }
    return child;
}

bool has_ended(int id) {
    siginfo_t info{};
    return waitid(P_PID, id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

Exit watch(const Child& child, const Launch& request) {
    const auto handle = open_process(child.id);
    while (true) {
        const bool ended = has_ended(child.id);
        const double seconds = steady_seconds() - child.start;
        const double left = request.time_limit.value_or(INFINITY) - seconds;
        if (ended || left <= 0) {
            return {.kind = ended ? Exit::Kind::exited : Exit::Kind::timed_out, .seconds = seconds};
        }
        if (request.should_stop && request.should_stop(seconds)) {
            return {.kind = Exit::Kind::stopped, .seconds = seconds};
        }
        if (handle) {
            pollfd wanted{.fd = handle.get(), .events = POLLIN};
            poll(&wanted, 1, static_cast<int>(std::ceil(1000 * std::min(left, 0.2))));
        } else {
            // Kernels before 5.3 cannot wake us, so the steps stay below 0.1% of the time so far.
            sleep_seconds(std::clamp(seconds / 1000, 1e-4, 0.2));
        }
    }
}

void add_usage_of(const rusage& usage, Exit& exit) {
    exit.peak_bytes = std::max(exit.peak_bytes, 1024.0 * static_cast<double>(usage.ru_maxrss));
    exit.cpu_seconds += static_cast<double>((1'000'000 * (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)) +
                                            usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) /
                        1e6;
}

bool has_succeeded(int id) {
    siginfo_t info{};
    return waitid(P_PID, id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_code == CLD_EXITED &&
           info.si_status == 0;
}

/// A daemon leaves the session, and is not waited for. A monitor that was forgotten never ends, so neither does the
/// wait go on until the time limit.
void await_background(const Child& child, const Launch& request, Exit& exit) {
    const double patience = exit.seconds + std::max(exit.seconds, least_background_seconds);
    for (auto orphans = adopted_from(child.id); !orphans.empty(); orphans = adopted_from(child.id)) {
        for (const int id : orphans) {
            const auto has_left = [&] { return getsid(id) != child.id; };
            const auto should_stop = [&](double seconds) {
                return has_left() || seconds > patience || (request.should_stop && request.should_stop(seconds));
            };
            exit.alone = false;
            if (!has_ended(id)) {
                const auto end =
                    watch({child.start, id}, {.time_limit = request.time_limit, .should_stop = should_stop});
                if (has_left()) {
                    continue;
                }
                exit.seconds = end.seconds;
                if (end.kind != Exit::Kind::exited) {
                    exit.kind =
                        end.kind == Exit::Kind::stopped && end.seconds > patience ? Exit::Kind::outlived : end.kind;
                    return;
                }
            }
            rusage usage{};
            wait4(id, nullptr, WNOHANG, &usage);
            add_usage_of(usage, exit);
        }
    }
}

Exit see_out(const Child& child, const Launch& request) {
    auto exit = watch(child, request);
    exit.alone = !had_children(child.id);
    if (request.await_background && has_succeeded(child.id)) {
        await_background(child, request, exit);
    }
    exit.left_processes = end_process_tree(child.id, request.adopt_orphans,
                                           request.await_background && exit.ok() ? daemon_grace_seconds : 0);
    int status = 0;
    rusage usage{};
    TEMP_FAILURE_RETRY(wait4(child.id, &status, exit.kind == Exit::Kind::exited ? 0 : WNOHANG, &usage));
    if (exit.kind == Exit::Kind::exited) {
        exit.kind = WIFEXITED(status) ? Exit::Kind::exited : Exit::Kind::signalled;
        exit.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    }
    add_usage_of(usage, exit);
    return exit;
}

/// A file that collects one stream and is gone afterwards.
class ScratchStream {
public:
    ScratchStream() : path_((std::filesystem::temp_directory_path() / "scalescout-XXXXXX").string()) {
        if (!Descriptor(mkostemp(path_.data(), O_CLOEXEC))) {
            throw std::system_error(errno, std::generic_category(), "cannot write " + path_);
        }
    }
    ScratchStream(const ScratchStream&) = delete;
    ScratchStream& operator=(const ScratchStream&) = delete;
    ~ScratchStream() { unlink(path_.c_str()); }

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string content() const { return (std::ostringstream() << std::ifstream(path_).rdbuf()).str(); }

private:
    std::string path_;
};

}  // namespace

std::string Exit::describe() const {
    switch (kind) {
        case Kind::exited:
            return fmt::format("exit code {}", code);
        case Kind::signalled:
            return fmt::format("signal {} ({}{})", code, strsignal(code), code == SIGKILL ? ": out of memory?" : "");
        case Kind::timed_out:
            return fmt::format("time limit after {:.4g} s", seconds);
        case Kind::outlived:
            return "processes in the background outlived the command. End its script with `wait`, or stop them there";
        case Kind::stopped:
            break;
    }
    return "stopped";
}

std::filesystem::path find_program(const std::string& word, const Labels& environment,
                                   const std::filesystem::path& folder) {
    const auto own = std::ranges::find(environment, "PATH", &Labels::value_type::first);
    const char* inherited = std::getenv("PATH");
    std::istringstream places(word.find('/') != std::string::npos ? "."
                              : own != environment.end()          ? own->second
                              : inherited != nullptr              ? inherited
                                                                  : "/bin:/usr/bin");
    for (std::string place; std::getline(places, place, ':');) {
        if (auto file = folder / place / word; access(file.c_str(), X_OK) == 0) {
            return file;
        }
    }
    return {};
}

Exit launch(const Launch& request) {
    if (request.adopt_orphans) {
        prctl(PR_SET_CHILD_SUBREAPER, 1);
    }
    return see_out(start_child(request, request.outlives_caller), request);
}

Captured capture(Launch request) {
    const ScratchStream output;
    const ScratchStream errors;
    request.output = output.path();
    request.errors = errors.path();
    const auto exit = launch(request);
    return {exit, output.content(), errors.content()};
}

int launch_detached(const Launch& request) {
    return start_child(request, true).id;
}

Exit finish_detached(int id, double seconds) {
    return see_out({.start = steady_seconds(), .id = id}, {.time_limit = seconds});
}

}  // namespace scalescout::runner
