#include "runner/runs/record.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "formats/files/atomic_file.hpp"
#include "formats/settings/settings.hpp"
#include "runner/system/files.hpp"

namespace scalescout::runner {
namespace {

/// Version 2 added the zero bytes that refer to variables.
constexpr std::string_view record_version = "version 2";
constexpr std::string_view first_record_version = "version 1";

}  // namespace

std::optional<Record> Record::read(const std::filesystem::path& path) {
    const auto content = file_content(path);
    if (!content) {
        return std::nullopt;
    }
    const auto lines = split_at(*content, '\n');
    if (lines.empty() || (lines.front() != record_version && lines.front() != first_record_version)) {
        throw InputError(
            fmt::format("{}:1: this file is damaged, or a later scalescout wrote it. Restore it, or "
                        "start afresh in another --folder",
                        path.string()));
    }
    Record record;
    for (std::size_t number = 1; number < lines.size(); ++number) {
        const auto line = lines[number];
        const auto space = line.find(' ');
        std::string value;
        for (auto at = std::min(space, line.size()) + 1; at < line.size(); ++at) {
            const bool escaped = line[at] == '\\' && at + 1 < line.size();
            at += escaped ? 1 : 0;
            value += escaped && line[at] == 'n' ? '\n' : escaped && line[at] == '0' ? '\0' : line[at];
        }
        record.add(line.substr(0, space), value);
    }
    return record;
}

void Record::write(const std::filesystem::path& path, formats::Readers readers) const {
    std::string content = fmt::format("{}\n", record_version);
    for (const auto& [key, value] : fields) {
        content += key + " ";
        for (const char letter : value) {
            content += letter == '\n'   ? R"(\n)"
                       : letter == '\0' ? R"(\0)"
                       : letter == '\\' ? R"(\\)"
                                        : std::string(1, letter);
        }
        content += '\n';
    }
    formats::write_file(path, content, readers);
}

Record& Record::add(std::string_view key, std::string_view value) {
    fields.emplace_back(key, value);
    return *this;
}

Record& Record::add(std::string_view key, std::optional<double> value) {
    return value && std::isfinite(*value) ? add(key, exact_number(*value)) : *this;
}

std::string Record::text(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Labels::value_type::first);
    return found != fields.end() ? found->second : "";
}

std::vector<std::string> Record::texts(std::string_view key) const {
    std::vector<std::string> values;
    for (const auto& [name, value] : fields) {
        if (name == key) {
            values.push_back(value);
        }
    }
    return values;
}

std::optional<double> Record::number(std::string_view key) const {
    return whole_text_number(text(key));
}

std::vector<Record> Record::sections(std::string_view key) const {
    std::vector<Record> parts;
    for (const auto& field : fields) {
        if (field.first == key) {
            parts.emplace_back();
        }
        if (!parts.empty()) {
            parts.back().fields.push_back(field);
        }
    }
    return parts;
}

std::optional<double> whole_text_number(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() && std::isfinite(value) ? std::optional{value}
                                                                                            : std::nullopt;
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        parts.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
    }
    return parts;
}

}  // namespace scalescout::runner
