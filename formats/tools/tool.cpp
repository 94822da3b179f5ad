#include "formats/tools/tool.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/json/flatten.hpp"
#include "formats/tools/known_tools.hpp"

namespace scalescout::formats {
namespace {

/// People who save a tool's table again may tidy its header.
bool is_spelled(std::string_view name, std::string_view original) {
    return same_letters(name, original) ||
           (name.find(' ') != std::string_view::npos && folded(name) == folded(original));
}

/// What the "*" of the pattern stands for; empty if the name does not match.
std::optional<std::string_view> wild_part(std::string_view pattern, std::string_view name) {
    const auto star = pattern.find('*');
    if (star == std::string_view::npos) {
        return is_spelled(name, pattern) ? std::optional{pattern} : std::nullopt;
    }
    const auto tail = pattern.substr(star + 1);
    const bool fits = name.size() >= pattern.size() && same_letters(name.substr(0, star), pattern.substr(0, star)) &&
                      same_letters(name.substr(name.size() - tail.size()), tail);
    return fits ? std::optional{name.substr(star, name.size() - star - tail.size())} : std::nullopt;
}

/// A path of JSON without the key of the outermost list of records, so that it reads like the tool's CSV.
std::string_view field_name(std::string_view path, const Tool& tool) {
    const auto list = tool.records.substr(0, tool.records.find('.'));
    return !list.empty() && path.starts_with(list) && path.substr(list.size()).starts_with('.')
               ? path.substr(list.size() + 1)
               : path;
}

Sheet renamed(const Sheet& raw, const Tool& tool, Source& source) {
    SheetBuilder sheet(source);
    std::vector<bool> is_taken(raw.header.size());
    std::vector<std::pair<std::size_t, std::size_t>> copies;
    for (const auto& rule : tool.rules) {
        for (const auto pattern : split(rule.patterns, "|")) {
            for (std::size_t column = 0; column < raw.header.size(); ++column) {
                const auto part =
                    is_taken[column] ? std::nullopt : wild_part(pattern, field_name(raw.header[column], tool));
                if (part) {
                    std::string name(rule.name);
                    if (const auto star = name.find('*'); star != std::string::npos) {
                        name.replace(star, 1, *part);
                    }
                    copies.emplace_back(column, sheet.column(name, {rule.role, rule.is_incidental}));
                    is_taken[column] = true;
                }
            }
        }
    }
    for (std::size_t column = 0; column < raw.header.size(); ++column) {
        if (!is_taken[column]) {
            copies.emplace_back(column, sheet.column(raw.header[column], {Role::ignored}));
        }
    }
    for (std::size_t row = 0; row < raw.rows(); ++row) {
        sheet.add_row(raw.lines[row]);
        for (const auto& [from, to] : copies) {
            sheet.set(to, raw.cell(row, from));
        }
    }
    auto result = sheet.finish();
    result.separator = raw.separator;
    if (tool.refine != nullptr) {
        result = tool.refine(result, source);
        result.separator = raw.separator;
    }
    return result;
}

}  // namespace

std::optional<Sheet> tool_sheet(std::span<const Json> documents, Source& source) {
    for (const auto& tool : known_tools()) {
        const auto bears_mark = [&](std::string_view path) {
            return std::ranges::any_of(documents, [&](const Json& document) { return has_path(document, path); });
        };
        const auto marks = split(tool.json_marks, "&");
        if (marks.empty() ||
            !std::ranges::all_of(marks, [&](auto mark) { return std::ranges::any_of(split(mark, "|"), bears_mark); })) {
            continue;
        }
        std::vector<std::pair<std::string_view, Role>> patterns;
        for (const auto& rule : tool.rules) {
            for (const auto pattern : split(rule.patterns, "|")) {
                patterns.emplace_back(pattern, rule.role);
            }
        }
        const auto kind_of = [&](std::string_view path) {
            const auto name = field_name(path, tool);
            for (const auto& [pattern, role] : patterns) {
                // What stands outside the records must be named in full.
                if (name == path && !tool.records.empty() ? pattern == name : wild_part(pattern, name).has_value()) {
                    return role == Role::parameter ? FieldKind::setting : FieldKind::measured;
                }
            }
            return FieldKind::unwanted;
        };
        return renamed(flatten(documents, tool.records, kind_of, source), tool, source);
    }
    return std::nullopt;
}

void apply_tool_rules(Sheet& sheet, Source& source) {
    const auto has_column = [&](std::string_view name) {
        return std::ranges::any_of(sheet.header,
                                   [&](const auto& header) { return wild_part(name, header).has_value(); });
    };
    for (const auto& tool : known_tools()) {
        const auto marks = split(tool.csv_marks, "&");
        if (!marks.empty() &&
            std::ranges::all_of(marks, [&](auto mark) { return std::ranges::any_of(split(mark, "|"), has_column); })) {
            sheet = renamed(sheet, tool, source);
            return;
        }
    }
}

}  // namespace scalescout::formats
