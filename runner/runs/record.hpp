#pragma once

#include <scalescout/measurements.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/files/atomic_file.hpp"

namespace scalescout::runner {

/// A small file of the runner's own state: one key and its value a line. Keys may repeat. It is replaced whole.
struct Record {
    Labels fields;

    /// Empty if there is no such file. Throws InputError if it is damaged or of a later version.
    [[nodiscard]] static std::optional<Record> read(const std::filesystem::path& path);
    void write(const std::filesystem::path& path, formats::Readers readers = formats::Readers::as_usual) const;

    Record& add(std::string_view key, std::string_view value);
    /// Adds nothing for an empty or infinite value.
    Record& add(std::string_view key, std::optional<double> value);

    /// Empty if the key is absent.
    [[nodiscard]] std::string text(std::string_view key) const;
    /// Of a key that repeats.
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
    [[nodiscard]] std::optional<double> number(std::string_view key) const;
    /// The fields from each `key` up to the next.
    [[nodiscard]] std::vector<Record> sections(std::string_view key) const;
};

/// Empty unless all of `text` is one finite number.
[[nodiscard]] std::optional<double> whole_text_number(std::string_view text);

/// The parts between separators; a last empty part is dropped.
[[nodiscard]] std::vector<std::string_view> split_at(std::string_view text, char separator);

}  // namespace scalescout::runner
