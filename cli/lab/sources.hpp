#pragma once

#include <fmt/format.h>

#include <map>
#include <string>

#include "cli/command.hpp"

namespace scalescout::cli {

/// What --source says, by the name of a file without its ending.
[[nodiscard]] inline std::map<std::string, std::string> read_sources(const Arguments& arguments) {
    std::map<std::string, std::string> sources;
    for (const auto& text : arguments.texts("source")) {
        const auto sign = text.find('=');
        if (sign == std::string::npos) {
            throw InputError(
                fmt::format("--source: \"{}\" is not NAME=SOURCE. Write it as in runs=our-lab, for runs.csv", text));
        }
        sources[text.substr(0, sign)] = text.substr(sign + 1);
    }
    return sources;
}

}  // namespace scalescout::cli
