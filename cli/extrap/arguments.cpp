#include "cli/extrap/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>

namespace scalescout::cli {
namespace {

const Option& flag_starting_with(std::string_view word, const std::vector<Option>& flags) {
    const auto prefix = word.starts_with("--") ? word.substr(2) : word;
    if (const auto exact = std::ranges::find(flags, prefix, &Option::name); exact != flags.end()) {
        return *exact;
    }
    std::vector<std::string> names;
    for (const auto& flag : flags) {
        if (flag.name.starts_with(prefix)) {
            names.push_back(flag.name);
        }
    }
    if (names.empty()) {
        throw InputError(fmt::format("Extra-P has no flag {}. See: scalescout extrap --help", word));
    }
    if (names.size() > 1) {
        throw InputError(fmt::format("{} may mean --{}. Write it out", word, fmt::join(names, " or --")));
    }
    return *std::ranges::find(flags, names[0], &Option::name);
}

}  // namespace

std::vector<Option> extrap_flags() {
    return {
        {"text", "", "FILE is in Extra-P's text format"},
        {"json", "", "FILE is JSON or JSON Lines"},
        {"talpas", "", "FILE is in the TaLPas format"},
        {"cube", "", "FILE is a folder of Cube profiles"},
        {"experiment", "", "FILE is an .extra-p experiment"},
        {"extra-p-3", "", "FILE is an experiment of Extra-P 3"},
        {"scaling", "KIND", "For profiles: weak (default), weak_threaded or strong"},
        {"median", "", "Model the median of the repetitions"},
        {"measure", "NAME", "mean (default), median, minimum or maximum"},
        {"modeler", "NAME", "default, basic, refining, segmented or multi-parameter"},
        {"options", "KEY=VALUE...", "Options for the modeler"},
        {"help-modeler", "NAME", "List a modeler's options"},
        {"print", "WHAT",
         "all (default), functions, either with -python or -latex, callpaths, metrics, parameters, or a "
         "format string"},
        {"out", "FILE", "Also write the output to this file"},
        {"save-experiment", "FILE", "Save measurements and models for Extra-P"},
        {"force", "", "Let those two replace a file that exists"},
        {"model-set-name", "NAME", "The name of the saved models (default \"New model\")"},
        {"keep-values", "", "Save every repetition, not only their statistics"},
        {"log", "LEVEL", "debug, info and warning (default) show warnings; error and critical do not"},
        {"disable-progress", "", "Show no progress bar (there is none)"},
        {"version", "", "Print the version of Extra-P that this command follows"},
    };
}

Arguments parse_extrap_arguments(const std::vector<std::string>& words) {
    const auto flags = extrap_flags();
    Arguments arguments;
    for (auto next = words.begin(); next != words.end();) {
        const auto& word = *next++;
        if (word == "--") {
            arguments.operands.insert(arguments.operands.end(), next, words.end());
            break;
        }
        if (!word.starts_with('-') || word == "-") {
            arguments.operands.push_back(word);
            continue;
        }
        const auto sign = word.find('=');
        const auto& flag = flag_starting_with(std::string_view(word).substr(0, sign), flags);
        auto& values = arguments.options[flag.name];
        values.clear();
        if (sign != std::string::npos) {
            values.push_back(word.substr(sign + 1));
        } else if (!flag.value.empty() && next != words.end() && !next->starts_with("--")) {
            values.push_back(*next++);
        }
        while (flag.name == "options" && next != words.end() && !next->starts_with('-') &&
               next->find('=') != std::string::npos) {
            values.push_back(*next++);
        }
        if (values.empty() != flag.value.empty()) {
            throw InputError(values.empty() ? fmt::format("--{} needs {}", flag.name, flag.value)
                                            : fmt::format("--{} takes no value", flag.name));
        }
    }
    return arguments;
}

}  // namespace scalescout::cli
