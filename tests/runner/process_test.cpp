#include "runner/system/process.hpp"

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <scalescout/error.hpp>

#include <csignal>
#include <fstream>
#include <sstream>

#include "base/random.hpp"
#include "runner/system/command_line.hpp"
#include "runner/system/process_tree.hpp"

namespace scalescout::runner {
namespace {

using WordList = std::vector<std::string>;

bool is_alive(int id) {
    std::string line;
    std::getline(std::ifstream("/proc/" + std::to_string(id) + "/stat"), line);
    return !line.empty() && line.find(") Z") == std::string::npos;
}

}  // namespace

TEST_CASE("a program's exit code, signal, streams and environment are reported") {
    const auto done = capture({.words = {"sh", "-c", "echo $GREETING; pwd; echo oh >&2; exit 3"},
                               .environment = {{"GREETING", "hello"}},
                               .folder = "/"});
    CHECK(done.exit.describe() == "exit code 3");
    CHECK(done.output == "hello\n/\n");
    CHECK(done.errors == "oh\n");
    const auto crashed = launch({.words = {"sh", "-c", "kill -USR1 $$"}});
    CHECK(crashed.kind == Exit::Kind::signalled);
    CHECK(crashed.code == SIGUSR1);
    CHECK_THROWS_AS((void)launch({.words = {"/no/such/program"}}), InputError);
}

TEST_CASE("a time limit ends the children too, also those in a session of their own") {
    const auto done =
        capture({.words = {"sh", "-c", "sleep 60 & echo $!; setsid sleep 60 & echo $!; wait"}, .time_limit = 0.5});
    CHECK(done.exit.kind == Exit::Kind::timed_out);
    CHECK(done.exit.seconds >= 0.5);
    std::istringstream ids(done.output);
    int children = 0;
    for (int id = 0; ids >> id; ++children) {
        CHECK_FALSE(is_alive(id));
    }
    CHECK(children == 2);
}

TEST_CASE("a time limit spares the caller's other children") {
    const int bystander = launch_detached({.words = {"sleep", "60"}});
    CHECK(launch({.words = {"sleep", "60"}, .time_limit = 0.05}).kind == Exit::Kind::timed_out);
    CHECK(is_alive(bystander));
    end_process_tree(bystander, false);
    int status = 0;
    REQUIRE(waitpid(bystander, &status, 0) == bystander);
    CHECK(WTERMSIG(status) == SIGTERM);
}

TEST_CASE("a process that ignores the polite signal is killed") {
    const auto done =
        capture({.words = {"sh", "-c", "trap '' TERM; setsid sleep 60 & echo $!; wait"}, .time_limit = 0.5});
    CHECK_FALSE(is_alive(std::stoi(done.output)));
}

TEST_CASE("a command is split as a shell would split it, and shell syntax is refused") {
    CHECK(split_command(R"(a  'b c' "d \"e\"" f\ g '' x"y"z)") == WordList{"a", "b c", "d \"e\"", "f g", "", "xyz"});
    for (const char* command : {"a | b", "a > b", "a $HOME", "a *.txt", "~/a", "a 'b"}) {
        CHECK_THROWS_AS((void)split_command(command), InputError);
    }
}

TEST_CASE("any words survive being written for a shell") {
    Random random(1);
    const std::string letters = "ab '\"\\$`;&|*?~#!(){}[]<>\n\t=-%é";
    WordList words{"printf", "[%s]"};
    std::string expected;
    for (int count = 0; count < 300; ++count) {
        auto& word = words.emplace_back();
        for (auto length = random.below(6); length > 0; --length) {
            word += letters[random.below(letters.size())];
        }
        expected += "[" + word + "]";
    }
    CHECK(capture({.words = {"sh", "-c", shell_text(words)}}).output == expected);
    CHECK(split_command(shell_text(words)) == words);
}

}  // namespace scalescout::runner
