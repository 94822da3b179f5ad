#include "cli/dispatch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <ranges>
#include <system_error>

#include "api/lab/commands.hpp"
#include "base/threads.hpp"
#include "cli/completion.hpp"
#include "cli/heartbeat.hpp"
#include "cli/status_line.hpp"

namespace scalescout::cli {
namespace {

std::vector<std::string>& invocation_words() {
    static std::vector<std::string> words;
    return words;
}

/// Where scalescout-lab is: beside this program, or nowhere.
std::optional<std::filesystem::path> lab_program() {
    std::error_code ignored;
    auto path = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / "scalescout-lab";
    return std::filesystem::exists(path, ignored) ? std::optional{std::move(path)} : std::nullopt;
}

std::string overview(Program program, const std::vector<Command>& commands) {
    std::string text =
        "scalescout: how will this scale, and which few cheap runs will tell me?\n\n"
        "Usage: scalescout COMMAND [OPTIONS]\n\nCommands:\n";
    for (const auto& command : commands) {
        text += fmt::format("  {:<16}{}\n", command.name, command.summary);
    }
    if (program == Program::main) {
        text += "\nCommands that need scalescout-lab:\n";
        for (const auto& command : api::lab_overview) {
            text += fmt::format("  {:<16}{}\n", command.name, command.summary);
        }
    }
    return text + "\n`scalescout COMMAND --help` gives a command's options and an example.\n";
}

std::string help(const Command& command) {
    auto text = fmt::format("{}\n\nUsage: scalescout {}", command.summary, command.name);
    for (const auto& operand : command.operands) {
        text += " " + operand;
    }
    text += command.options.empty() ? "\n" : " [OPTIONS]\n";
    std::vector<std::pair<std::string, std::string>> groups{{"", ""}};
    for (const auto& option : command.options) {
        if (std::ranges::count(groups | std::views::keys, option.group) == 0) {
            groups.emplace_back(option.group, "");
        }
        std::ranges::find(groups, option.group, [](const auto& group) { return group.first; })->second +=
            fmt::format("  {:<26} {}{}\n", fmt::format("--{} {}", option.name, option.value), option.help,
                        option.repeatable ? " (repeatable)" : "");
    }
    for (const auto& [title, lines] : groups) {
        text += lines.empty() ? "" : fmt::format("\n{}:\n{}", title.empty() ? "Options" : title, lines);
    }
    return text + fmt::format("\nExample:\n  {}\n", command.example);
}

const Command* find_command(const std::vector<Command>& commands, const std::string& name) {
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? nullptr : &*found;
}

bool asks_for_help(const std::string& word) {
    return word == "--help" || word == "-h";
}

/// `typed` is what follows `scalescout` on the user's command line.
void print_completions(Program program, std::vector<Command> commands, const std::vector<std::string>& typed) {
    if (program == Program::main && lab_program()) {
        for (const auto& command : api::lab_overview) {
            if (typed.size() > 1 && typed[0] == command.name) {
                hand_over_to_lab();
            }
            commands.push_back({.name = std::string(command.name)});
        }
    }
    for (const auto& word : completions(commands, typed)) {
        print(word + "\n");
    }
}

int run(Program program, const std::vector<Command>& commands, std::vector<std::string> words) {
    if (words.size() > 1 && words[0] == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    if (words.empty()) {
        std::fputs(overview(program, commands).c_str(), stderr);
        return 2;
    }
    if (asks_for_help(words[0]) || words[0] == "help") {
        print(overview(program, commands));
        return 0;
    }
    if (words[0] == "--version") {
        print("scalescout " SCALESCOUT_VERSION "\n");
        return 0;
    }
    if (words[0] == "--complete") {
        print_completions(program, commands, {words.begin() + 1, words.end()});
        return 0;
    }
    const Command* nested = words.size() > 1 ? find_command(commands, words[0] + " " + words[1]) : nullptr;
    const Command* command = nested != nullptr ? nested : find_command(commands, words[0]);
    if (command == nullptr) {
        if (program == Program::main && std::ranges::count(api::lab_overview, words[0], &api::LabCommand::name) > 0) {
            hand_over_to_lab(words);
        }
        throw InputError(fmt::format("there is no command \"{}\". See: scalescout --help", words[0]));
    }
    words.erase(words.begin(), words.begin() + (nested != nullptr ? 2 : 1));
    if (std::any_of(words.begin(), std::ranges::find(words, "--"), asks_for_help)) {
        print(help(*command));
        return 0;
    }
    heed_cpu_quota();
    const auto heartbeat = command->shows_progress ? nullptr : std::make_unique<Heartbeat>();
    const auto arguments = parse_arguments(*command, words);
    if (command->verbatim || arguments.has("verbose")) {
        show_all_warnings();
    }
    const int code = command->run(arguments);
    close_warnings();
    return code;
}

int fail(const std::exception& error, int code) {
    release_warnings();
    say(fmt::format("error: {}", error.what()));
    return code;
}

}  // namespace

int dispatch(Program program, std::vector<Command> commands, const std::vector<std::string>& words) {
    invocation_words() = words;
    for (auto& command : commands) {
        if (!command.options.empty() && !command.verbatim) {
            command.options.push_back(
                {"verbose", "", "Show all warnings and notes, not only the three most important"});
        }
    }
    try {
        return run(program, commands, words);
    } catch (const InputError& error) {
        return fail(error, 2);
    } catch (const std::exception& error) {
        return fail(error, 1);
    }
}

void hand_over_to_lab(std::vector<std::string> words) {
    const auto path = lab_program();
    if (!path) {
        throw std::runtime_error(
            "this needs scalescout-lab, which is not installed beside scalescout. Build it with `make lab`");
    }
    if (words.empty()) {
        words = invocation_words();
    }
    words.insert(words.begin(), path->string());
    std::vector<char*> argv(words.size() + 1, nullptr);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    execv(argv[0], argv.data());
    throw std::system_error(errno, std::generic_category(), "cannot start " + path->string());
}

}  // namespace scalescout::cli
