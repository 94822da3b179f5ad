#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace scalescout::formats {

/// Text with fields, as in "Running on {nodes} nodes". A field stands for a whole number, duration, size or word, and
/// "{_}" for one that is passed over. Matching takes linear time. Cheap to copy.
class Template {
public:
    enum class Kind {
        /// Sought anywhere in a line. Any run of spaces counts as one.
        line,
        /// Matches the end of a path, from a "/" on. "*" stands for any text.
        file_name
    };

    struct Field {
        std::string name;
        /// The unit that follows it in the template, if any.
        std::string unit;
    };

    /// Throws InputError if there is no field, or two touch or have one name.
    explicit Template(std::string_view text, Kind kind = Kind::line);

    [[nodiscard]] static bool has_fields(std::string_view text);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }

    /// The text of each field, at the first match.
    [[nodiscard]] std::optional<std::vector<std::string_view>> match(std::string_view line) const;

private:
    std::string text_;
    std::vector<Field> fields_;
    /// Whether no text of the template stands before its first field, and after its last.
    bool starts_open_ = false;
    bool ends_open_ = false;
    std::shared_ptr<const re2::RE2> pattern_;
};

}  // namespace scalescout::formats
