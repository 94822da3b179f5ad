#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace scalescout {

/// Appends compact JSON to a string. No tree is built: that would cost more than fitting the models it describes.
class JsonWriter {
public:
    JsonWriter& begin_object() { return open('{'); }
    JsonWriter& end_object() { return close('}'); }
    JsonWriter& begin_array() { return open('['); }
    JsonWriter& end_array() { return close(']'); }
    JsonWriter& key(std::string_view name);
    /// Inserts a value that is JSON already.
    JsonWriter& raw(std::string_view json);

    /// Escapes "<" too, so that the result can stand inside an HTML script element. Invalid UTF-8 becomes U+FFFD.
    JsonWriter& value(std::string_view text);
    JsonWriter& value(const char* text) { return value(std::string_view{text}); }
    /// Writes null for a number that is not finite.
    JsonWriter& value(double number);
    JsonWriter& value(bool truth) { return raw(truth ? "true" : "false"); }
    JsonWriter& value(std::integral auto number) { return raw(std::to_string(number)); }

    template <class T>
    JsonWriter& value(const std::optional<T>& maybe) {
        return maybe ? value(*maybe) : raw("null");
    }

    template <class T>
    JsonWriter& value(const std::vector<T>& items) {
        begin_array();
        for (const auto& item : items) {
            value(item);
        }
        return end_array();
    }

    template <class T>
    JsonWriter& field(std::string_view name, const T& content) {
        return key(name).value(content);
    }

    /// Opens a command's result with the fields that every one has.
    JsonWriter& begin_result(const std::vector<std::string>& warnings) {
        return begin_object().field("version", 1).field("warnings", warnings);
    }

    [[nodiscard]] const std::string& text() const& { return text_; }
    [[nodiscard]] std::string text() && { return std::move(text_); }

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);

    std::string text_;
    bool needs_comma_ = false;
};

/// In quotes and escaped.
[[nodiscard]] inline std::string json_string(std::string_view text) {
    return JsonWriter().value(text).text();
}

}  // namespace scalescout
