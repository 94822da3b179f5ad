#pragma once

// The lists and plain values of a file of saved models.

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "formats/json/json.hpp"

namespace scalescout::formats {

template <class Items, class Write>
std::string saved_list(const Items& items, const Write& write, std::string_view separator = ",") {
    std::string text = "[";
    for (const auto& item : items) {
        text.append(text.size() > 1 ? separator : "").append(write(item));
    }
    return text + "]";
}

inline std::string saved_number(std::optional<double> number) {
    return number && std::isfinite(*number) ? exact_number(*number) : "null";
}

template <class Read>
auto loaded_list(const Json& list, const Read& read) {
    std::vector<std::invoke_result_t<Read, const Json&>> items;
    for (const auto& item : list.items()) {
        items.push_back(std::invoke(read, item));
    }
    return items;
}

inline std::span<const Json> items_numbering(const Json& list, std::size_t count) {
    if (list.items().size() != count) {
        list.expected(fmt::format("a list of {}", count));
    }
    return list.items();
}

inline std::optional<double> loaded_number(const Json& object, std::string_view name) {
    const auto* found = object.find(name);
    return found != nullptr ? std::optional{found->number()} : std::nullopt;
}

inline std::optional<bool> loaded_truth(const Json& object, std::string_view name) {
    const auto* found = object.find(name);
    if (found != nullptr && found->kind != Json::Kind::boolean) {
        found->expected("true or false");
    }
    return found != nullptr ? std::optional{found->raw_number != 0} : std::nullopt;
}

}  // namespace scalescout::formats
