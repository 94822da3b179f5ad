#pragma once

#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/expression.hpp"
#include "base/text.hpp"

namespace scalescout::formats {

/// A value of a TOML file that knows its place. The getters throw InputError with the file, the line and the form
/// that was expected.
struct Setting {
    enum class Kind { table, list, text, number, other };

    Kind kind = Kind::table;
    /// The key within its table; an item of a list has the list's.
    std::string key;
    /// As in "study.toml:12".
    std::string place;
    std::string raw_text;
    double raw_number = 0;
    /// A table's entries in the order of the file, or a list's items.
    std::vector<Setting> children;

    [[noreturn]] void fail(std::string_view message) const;

    /// Null if this table has no such key.
    [[nodiscard]] const Setting* find(std::string_view name) const;
    /// Refuses every other key.
    void allow_only(std::initializer_list<std::string_view> keys) const;

    [[nodiscard]] const std::vector<Setting>& entries() const;
    /// A single value counts as a list of one.
    [[nodiscard]] std::span<const Setting> items() const;
    [[nodiscard]] const std::string& text() const;
    /// Text, or a number written out.
    [[nodiscard]] std::string word() const;
    /// Finite and not negative.
    [[nodiscard]] double amount() const;
    [[nodiscard]] int count(int least) const;
    /// Seconds, from a number or from text such as "10 min" or "1:30:00".
    [[nodiscard]] double seconds() const;
    /// From a number or from text.
    [[nodiscard]] Expression expression(std::span<const std::string> names) const;
};

/// Throws InputError if the file cannot be read or is not TOML.
[[nodiscard]] Setting read_settings(const std::filesystem::path& path);

}  // namespace scalescout::formats
