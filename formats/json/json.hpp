#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/files/source.hpp"

namespace scalescout::formats {

/// A JSON value that knows its place. The getters throw InputError with the line and the form that was expected.
struct Json {
    enum class Kind : std::uint8_t { null, boolean, number, text, list, object };

    Kind kind = Kind::null;
    std::uint32_t line = 0;
    const Source* source = nullptr;
    /// The key within its object.
    std::string key;
    std::string raw_text;
    double raw_number = 0;
    std::vector<Json> children;

    /// Null if this is no object, lacks the key or has null there. Letter case counts only if it tells keys apart.
    [[nodiscard]] const Json* find(std::string_view name) const;
    [[nodiscard]] const Json& at(std::string_view name) const;

    [[nodiscard]] const std::vector<Json>& members() const;
    /// A single value counts as a list of one.
    [[nodiscard]] std::span<const Json> items() const;
    [[nodiscard]] bool holds_number() const;
    /// Also from text that spells a number.
    [[nodiscard]] double number() const;
    [[nodiscard]] std::vector<double> numbers() const;
    [[nodiscard]] std::uint32_t index(std::size_t count) const;
    /// Also from a number or a truth value.
    [[nodiscard]] std::string text() const;
    /// For a cell of a table: without the spaces around a text, and with a number that has one reading only.
    [[nodiscard]] std::string cell() const;
    [[nodiscard]] std::string text_or(std::string_view name, std::string_view otherwise) const;

    [[noreturn]] void expected(std::string_view form) const;
};

/// Hands over each top-level value in turn. Allows what people and programs add to JSON: NaN, Infinity, comments,
/// a comma before a closing bracket, and semicolons for commas.
void parse_json(std::string text, const Source& source, const std::function<void(Json&&)>& take,
                std::uint32_t first_line = 1);

/// The only value in `text`.
[[nodiscard]] Json parse_json(std::string text, const Source& source, std::uint32_t first_line = 1);

}  // namespace scalescout::formats
