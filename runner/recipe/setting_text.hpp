#pragma once

#include <scalescout/error.hpp>
#include <scalescout/measurements.hpp>

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "formats/settings/settings.hpp"
#include "runner/recipe/placeholders.hpp"

namespace scalescout::runner {

/// Calls `action`, and gives an InputError from it the setting's file and line.
auto at_place(const formats::Setting& setting, const auto& action) {
    try {
        return action();
    } catch (const InputError& error) {
        setting.fail(error.what());
    }
}

[[nodiscard]] inline std::string filled(const formats::Setting& setting, const Labels& values) {
    const auto text = setting.word();
    return at_place(setting, [&] { return fill(text, values); });
}

/// None if the table lacks the key.
[[nodiscard]] inline std::span<const formats::Setting> items_of(const formats::Setting& table, std::string_view key) {
    const auto* entry = table.find(key);
    return entry != nullptr ? entry->items() : std::span<const formats::Setting>{};
}

[[nodiscard]] inline std::string one_of(const formats::Setting& setting,
                                        std::initializer_list<std::string_view> allowed) {
    if (std::ranges::count(allowed, setting.text()) == 0) {
        std::string list;
        for (const auto word : allowed) {
            (list += list.empty() ? "" : ", ") += word;
        }
        setting.fail("\"" + setting.key + "\" cannot be \"" + setting.text() + "\". Use one of: " + list);
    }
    return setting.text();
}

}  // namespace scalescout::runner
