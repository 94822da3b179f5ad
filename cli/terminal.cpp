#include <scalescout/error.hpp>

#include <algorithm>
#include <csignal>

#include "cli/command.hpp"
#include "cli/status_line.hpp"

namespace scalescout::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// A study may last for days, so each line of its progress starts a new count of warnings.
void tell_progress(const std::string& line) {
    close_warnings();
    say(line);
}

std::function<bool()> catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) { interrupted = 1; });
    }
    return [] { return interrupted != 0; };
}

}  // namespace

Command on_terminal(const api::Command& command, Program program) {
    const auto run = [answer = command.answer, program](Arguments arguments) {
        arguments.observer = {tell_progress, warn_early, has_status_line() ? show_status : nullptr, catch_interrupts};
        if (program == Program::lab) {
            // Its commands give all their warnings as they go, under one count.
            arguments.observer.say = say;
            arguments.observer.warn = warn;
        }
        // Freeing thousands of models one by one takes a tenth of the run, and the process is about to end.
        static const api::Result* volatile kept = nullptr;
        kept = new api::Result(answer(arguments));
        return present(*kept, arguments.text("format").value_or("text"));
    };
    return {command.name, command.summary, command.operands,      command.example, command.options,
            run,          false,           command.shows_progress};
}

int present(const api::Result& result, std::string_view format) {
    std::ranges::for_each(result.document.warnings, warn);
    result.error.empty() ? close_warnings() : release_warnings();
    print(result.document.render(format));
    if (!result.error.empty()) {
        throw InputError(result.error);
    }
    result.write_files();
    return result.document.passed ? 0 : 1;
}

}  // namespace scalescout::cli
