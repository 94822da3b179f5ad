#include "api/command.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>

#include "base/text.hpp"

namespace scalescout::api {

Result printed(const Arguments& arguments, std::string text, std::function<void()> write_files) {
    return {{.layouts = {{arguments.text("format").value_or("text"), report::verbatim(std::move(text))}}},
            std::move(write_files)};
}

Result answer(std::string_view question, const Arguments& arguments) {
    const auto known = questions();
    const auto command = std::ranges::find(known, question, &Command::name);
    if (command == known.end()) {
        throw InputError(fmt::format("there is no question {}. See: scalescout --help", in_quotes(question)));
    }
    for (const auto& [name, values] : arguments.options) {
        if (std::ranges::count(command->options, name, &Option::name) == 0) {
            throw InputError(
                fmt::format("{0} has no option {1}. See: scalescout {0} --help", question, in_quotes(name)));
        }
    }
    return command->answer(arguments);
}

}  // namespace scalescout::api
