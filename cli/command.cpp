#include "cli/command.hpp"

#include <fmt/format.h>
#include <boost/program_options.hpp>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/status_line.hpp"

namespace scalescout::cli {
namespace {

void check_operands(const Command& command, const std::vector<std::string>& given) {
    const auto& names = command.operands;
    const auto required =
        static_cast<std::size_t>(std::ranges::count_if(names, [](const auto& name) { return name[0] != '['; }));
    if (given.size() < required) {
        const auto& name = names[given.size()];
        throw InputError(
            fmt::format("{} needs {}. Example: {}", command.name, name.substr(0, name.find("...")), command.example));
    }
    if (given.size() > names.size() && (names.empty() || names.back().find("...") == std::string::npos)) {
        throw InputError(fmt::format("{} does not take \"{}\". See: scalescout {} --help", command.name,
                                     given[names.size()], command.name));
    }
}

}  // namespace

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
    namespace po = boost::program_options;
    if (command.verbatim) {
        return {.operands = words};
    }
    po::options_description known;
    for (const auto& option : command.options) {
        if (option.value.empty()) {
            known.add_options()(option.name.c_str(), "");
        } else {
            known.add_options()(option.name.c_str(), po::value<std::string>(), "");
        }
    }
    Arguments arguments;
    try {
        // Abbreviations are off: a new flag would make a script's short form ambiguous.
        const auto style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
        for (const auto& given : po::command_line_parser(words).options(known).style(style).run().options) {
            auto& values = given.position_key >= 0 ? arguments.operands : arguments.options[given.string_key];
            values.insert(values.end(), given.value.begin(), given.value.end());
        }
    } catch (const po::error& error) {
        throw InputError(fmt::format("{}. See: scalescout {} --help", error.what(), command.name));
    }
    for (const auto& option : command.options) {
        if (!option.repeatable && arguments.texts(option.name).size() > 1) {
            throw InputError(fmt::format("--{} is given twice. Keep one", option.name));
        }
    }
    check_operands(command, arguments.operands);
    return arguments;
}

void print(std::string_view text) {
    const auto held = wipe_status();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write the result");
    }
}

}  // namespace scalescout::cli
