#include "formats/settings/kept_study.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

#include "formats/files/atomic_file.hpp"

namespace scalescout::formats {
namespace {

std::string toml_string(std::string_view text) {
    std::string quoted = "\"";
    for (const unsigned char letter : text) {
        quoted += letter < ' ' || letter == 127     ? fmt::format("\\u{:04X}", letter)
                  : letter == '"' || letter == '\\' ? fmt::format("\\{:c}", letter)
                                                    : std::string(1, static_cast<char>(letter));
    }
    return quoted + '"';
}

std::string toml_key(const std::string& key) {
    const bool bare = !key.empty() && std::ranges::all_of(key, [](unsigned char letter) {
        return (letter < 128 && std::isalnum(letter) != 0) || letter == '_' || letter == '-';
    });
    return bare ? key : toml_string(key);
}

std::string toml_value(const Setting& setting) {
    using Kind = Setting::Kind;
    if (setting.kind == Kind::number) {
        // TOML's integers end at 2^63.
        return std::abs(setting.raw_number) < 1e18 ? exact_number(setting.raw_number)
                                                   : fmt::format("{:e}", setting.raw_number);
    }
    if (setting.kind != Kind::list && setting.kind != Kind::table) {
        return toml_string(setting.text());
    }
    std::vector<std::string> parts;
    parts.reserve(setting.children.size());
    for (const auto& child : setting.children) {
        parts.push_back((setting.kind == Kind::table ? toml_key(child.key) + " = " : "") + toml_value(child));
    }
    return setting.kind == Kind::table ? fmt::format("{{ {} }}", fmt::join(parts, ", "))
                                       : fmt::format("[{}]", fmt::join(parts, ", "));
}

std::string whole_file(const std::filesystem::path& path) {
    return (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
}

/// The file as it was written, which shows whether it has been edited since.
std::filesystem::path unedited_copy(const std::filesystem::path& folder) {
    return folder / ".study.given";
}

bool was_given_before(const std::filesystem::path& folder, const Setting& document) {
    return std::filesystem::exists(kept_study_file(folder)) && whole_file(unedited_copy(folder)) == to_toml(document);
}

}  // namespace

std::string to_toml(const Setting& document) {
    std::string top;
    std::string tables;
    for (const auto& entry : document.entries()) {
        if (entry.kind != Setting::Kind::table) {
            top += fmt::format("{} = {}\n", toml_key(entry.key), toml_value(entry));
            continue;
        }
        tables += fmt::format("\n[{}]\n", toml_key(entry.key));
        for (const auto& child : entry.children) {
            tables += fmt::format("{} = {}\n", toml_key(child.key), toml_value(child));
        }
    }
    return top + tables.substr(top.empty() && !tables.empty() ? 1 : 0);
}

std::filesystem::path kept_study_file(const std::filesystem::path& folder) {
    return folder / "study.toml";
}

Setting study_to_keep(const std::filesystem::path& folder, const Setting& document) {
    const auto file = kept_study_file(folder);
    if (was_given_before(folder, document)) {
        return read_settings(file);
    }
    const auto content = whole_file(file);
    if (std::filesystem::exists(file) && content != whole_file(unedited_copy(folder)) && content != to_toml(document)) {
        throw InputError(
            fmt::format("{} has edits, which this other study would replace. Make the change in that file, or choose "
                        "another folder",
                        file.string()));
    }
    return document;
}

void keep_study(const std::filesystem::path& folder, const Setting& document) {
    if (!was_given_before(folder, document)) {
        write_file(kept_study_file(folder), to_toml(document));
        write_file(unedited_copy(folder), to_toml(document));
    }
}

}  // namespace scalescout::formats
