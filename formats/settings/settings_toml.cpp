#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

// toml++ asserts on some malformed keys before it reports them. A debug build must not abort on those.
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include "formats/settings/settings.hpp"

namespace scalescout::formats {
namespace {

constexpr std::size_t largest_settings_file = 1U << 20U;
constexpr std::ptrdiff_t most_dots_in_a_key = 200;

Setting to_setting(const toml::node& node, std::string_view key, const std::string& file) {
    Setting setting{.kind = Setting::Kind::other,
                    .key = std::string{key},
                    .place = fmt::format("{}:{}", file, std::max(node.source().begin.line, 1U))};
    if (const auto* table = node.as_table()) {
        setting.kind = Setting::Kind::table;
        // toml++ sorts by name, but the order of parameters and of derived values has a meaning.
        std::vector<std::pair<const toml::key*, const toml::node*>> entries;
        for (const auto& [name, child] : *table) {
            entries.emplace_back(&name, &child);
        }
        std::ranges::sort(
            entries, [](const auto& a, const auto& b) { return a.first->source().begin < b.first->source().begin; });
        for (const auto& [name, child] : entries) {
            setting.children.push_back(to_setting(*child, name->str(), file));
        }
    } else if (const auto* list = node.as_array()) {
        setting.kind = Setting::Kind::list;
        for (const auto& item : *list) {
            setting.children.push_back(to_setting(item, key, file));
        }
    } else if (const auto* text = node.as_string()) {
        setting.kind = Setting::Kind::text;
        setting.raw_text = text->get();
    } else if (node.is_number()) {
        setting.kind = Setting::Kind::number;
        setting.raw_number =
            node.is_integer() ? static_cast<double>(node.as_integer()->get()) : node.as_floating_point()->get();
    }
    return setting;
}

std::string settings_source(const std::filesystem::path& path) {
    std::ifstream stream(path, std::ios::binary);
    std::string content(largest_settings_file + 1, '\0');
    stream.read(content.data(), static_cast<std::streamsize>(content.size()));
    if (!stream.is_open() || stream.bad()) {
        throw InputError(fmt::format("{}: {}. Name a study file; `scalescout init` writes one", path.string(),
                                     std::strerror(errno)));
    }
    content.resize(static_cast<std::size_t>(stream.gcount()));
    if (content.size() > largest_settings_file) {
        throw InputError(
            fmt::format("{}: a study file may have at most 1 MiB. Is this the right file?", path.string()));
    }
    if (content.find('\0') != std::string::npos) {
        throw InputError(fmt::format("{}:1: this is not UTF-8 text. Save the study file as UTF-8", path.string()));
    }
    // toml++ recurses once per part of a dotted key, and has no limit of its own on that.
    std::ptrdiff_t dots = 0;
    for (const char c : content) {
        dots = c == '\n' || c == ',' || c == '=' ? 0 : dots + (c == '.' ? 1 : 0);
        if (dots > most_dots_in_a_key) {
            throw InputError(fmt::format("{}: a line holds too many dots. Split it", path.string()));
        }
    }
    return content;
}

}  // namespace

Setting read_settings(const std::filesystem::path& path) {
    try {
        return to_setting(toml::parse(settings_source(path)), "", path.string());
    } catch (const toml::parse_error& error) {
        throw InputError(fmt::format("{}:{}: {}. A study file is TOML in UTF-8; `scalescout init` writes an example",
                                     path.string(), error.source().begin.line, error.description()));
    }
}

}  // namespace scalescout::formats
