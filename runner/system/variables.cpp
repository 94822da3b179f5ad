#include "runner/system/variables.hpp"

#include <cstdlib>
#include <functional>

namespace scalescout::runner {
namespace {

std::string replace_references(std::string_view text, const std::function<std::string(std::string_view)>& put) {
    std::string result;
    for (bool is_name = false; !text.empty(); is_name = !is_name) {
        const auto part = text.substr(0, text.find('\0'));
        result += is_name ? put(part) : std::string(part);
        text.remove_prefix(part.size() + (part.size() < text.size() ? 1 : 0));
    }
    return result;
}

}  // namespace

std::string variable_value(std::string_view name) {
    const char* value = std::getenv(std::string(name).c_str());
    return value != nullptr ? value : "";
}

std::string variable_reference(std::string_view name) {
    return '\0' + std::string(name) + '\0';
}

std::string with_variable_values(std::string_view text) {
    return replace_references(text, variable_value);
}

std::string with_variable_names(std::string_view text) {
    return replace_references(text, [](std::string_view name) { return "{env." + std::string(name) + "}"; });
}

std::vector<std::string> variables_in(std::string_view text) {
    std::vector<std::string> names;
    (void)replace_references(text, [&](std::string_view name) { return names.emplace_back(name); });
    return names;
}

}  // namespace scalescout::runner
