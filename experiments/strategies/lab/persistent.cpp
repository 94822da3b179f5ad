#include <fmt/format.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <map>
#include <mutex>
#include <sstream>
#include <system_error>
#include <thread>

#include "experiments/strategies/lab/lab.hpp"
#include "experiments/strategies/protocol.hpp"
#include "runner/system/command_line.hpp"
#include "runner/system/descriptor.hpp"
#include "runner/system/process.hpp"

namespace scalescout::experiments::strategies {
namespace {

constexpr int plan_time_limit = 600;
constexpr double seconds_to_leave = 2;
constexpr std::size_t quoted_bytes = 600;
constexpr std::size_t longest_reply = 64 << 20;

/// Holds what a program writes to stderr.
class ScratchFolder {
public:
    ScratchFolder() : path_((std::filesystem::temp_directory_path() / "scalescout-bench-XXXXXX").string()) {
        if (mkdtemp(path_.data()) == nullptr) {
            throw std::system_error(errno, std::generic_category(), "cannot create " + path_);
        }
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] std::string write(const char* name, const std::string& content) const {
        auto path = path_ + "/" + name;
        if (!(std::ofstream(path, std::ios::binary) << content << std::flush)) {
            throw std::system_error(errno, std::generic_category(), "cannot write " + path);
        }
        return path;
    }

private:
    std::string path_;
};

std::vector<std::string> command_words(const std::string& name, const std::string& command) {
    auto words = runner::split_command(command);
    if (words.empty()) {
        refuse_strategy(name, "has no command. Write it after the =");
    }
    return words;
}

std::string last_words(const std::string& errors) {
    const auto end = errors.find_last_not_of('\n') + 1;
    return end > 0 ? errors.substr(0, end).substr(end - std::min(end, quoted_bytes))
                   : "it gave no reason. Try its command alone";
}

/// A program whose standard input and output are a socket: unlike a pipe, that has time limits and no SIGPIPE.
class LiveProgram {
public:
    LiveProgram(std::string name, const std::vector<std::string>& words) : name_(std::move(name)) {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot start " + words[0]);
        }
        socket_ = runner::Descriptor(ends[0]);
        const runner::Descriptor theirs(ends[1]);
        const timeval limit{.tv_sec = plan_time_limit};
        for (const int direction : {SO_SNDTIMEO, SO_RCVTIMEO}) {
            setsockopt(ends[0], SOL_SOCKET, direction, &limit, sizeof limit);
        }
        id_ = runner::launch_detached({.words = words,
                                       .environment = {{"PYTHONUNBUFFERED", "1"}},
                                       .errors = errors_,
                                       .input_descriptor = ends[1],
                                       .output_descriptor = ends[1]});
    }
    ~LiveProgram() {
        if (socket_) {
            finish();
        }
    }

    [[nodiscard]] std::string ask(std::string_view line) {
        while (!line.empty()) {
            line.remove_prefix(moved(TEMP_FAILURE_RETRY(send(socket_.get(), line.data(), line.size(), MSG_NOSIGNAL))));
        }
        std::string reply;
        std::array<char, 4096> part{};
        while (!reply.ends_with('\n') && reply.size() < longest_reply) {
            reply.append(part.data(), moved(TEMP_FAILURE_RETRY(recv(socket_.get(), part.data(), part.size(), 0))));
        }
        return reply;
    }

private:
    std::size_t moved(ssize_t bytes) {
        if (bytes > 0) {
            return static_cast<std::size_t>(bytes);
        }
        const bool silent = bytes < 0 && errno == EAGAIN;
        const auto exit = finish();
        refuse_strategy(
            name_, silent ? "gave no answer in ten minutes. End each reply with a newline, and flush it"
                          : fmt::format("ended without an answer ({}): {}", exit.describe(),
                                        last_words((std::ostringstream() << std::ifstream(errors_).rdbuf()).str())));
    }

    runner::Exit finish() {
        socket_ = runner::Descriptor();
        return runner::finish_detached(id_, seconds_to_leave);
    }

    std::string name_;
    ScratchFolder folder_;
    std::string errors_ = folder_.write("stderr", "");
    runner::Descriptor socket_;
    int id_ = 0;
};

}  // namespace

Competitor persistent(const std::string& name, const std::string& command) {
    // A thread plays one study at a time, so each has a process of its own.
    struct Programs {
        std::mutex mutex;
        std::map<std::thread::id, LiveProgram> by_thread;
    };
    auto competitor = users_own(
        name,
        [name, words = command_words(name, command),
         programs = std::make_shared<Programs>()](const Problem&) -> Respond {
            const std::lock_guard lock(programs->mutex);
            auto* program = &programs->by_thread.try_emplace(std::this_thread::get_id(), name, words).first->second;
            return [program](const agent::PlanRequest& request) { return program->ask(state_json(request) + '\n'); };
        });
    competitor.identity = "persistent " + command;
    return competitor;
}

}  // namespace scalescout::experiments::strategies
