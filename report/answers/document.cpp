#include "report/answers/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include "base/option_name.hpp"

namespace scalescout::report {
namespace {

std::string section_text(const Section& section) {
    auto text = (section.title.empty() ? "" : printable(section.title) + '\n') +
                (section.table.rows.empty() ? "" : section.table.text());
    text += text.empty() || section.notes.empty() ? "" : "\n";
    for (const auto& note : section.notes) {
        text += printable(note) + '\n';
    }
    return text;
}

std::string section_markup(const Section& section, bool as_latex) {
    const auto paragraph = [&](const std::string& text) {
        return as_latex ? "\\noindent " + latex_prose(text) + '\n' : markdown_text(text) + '\n';
    };
    std::vector<std::string> paragraphs;
    if (!section.title.empty()) {
        paragraphs.push_back(paragraph(section.title));
    }
    if (!section.table.rows.empty()) {
        paragraphs.push_back(as_latex ? "\\smallskip\\noindent\n" + section.table.latex() + "\\smallskip\n"
                                      : section.table.markdown());
    }
    for (const auto& note : section.notes) {
        paragraphs.push_back(paragraph(note));
    }
    return fmt::format("{}{}", fmt::join(paragraphs, "\n"), as_latex ? "\\medskip\n" : "");
}

}  // namespace

std::string Document::render(std::string_view format) const {
    if (const auto own = layouts.find(format); own != layouts.end()) {
        return own->second();
    }
    if (format == "json") {
        return json;
    }
    if (format == "csv" && !records.columns.empty()) {
        return records.csv();
    }
    if (format != "text" && format != "markdown" && format != "latex") {
        throw InputError(fmt::format("{} cannot be \"{}\". Choose from: text, json, {}markdown, latex",
                                     option_name("format"), format, records.columns.empty() ? "" : "csv, "));
    }
    std::vector<std::string> parts;
    parts.reserve(sections.size());
    for (const auto& section : sections) {
        parts.push_back(format == "text" ? section_text(section) : section_markup(section, format == "latex"));
    }
    if (format == "text" && !omission.empty()) {
        parts.push_back(omission + '\n');
    }
    return fmt::format("{}", fmt::join(parts, "\n"));
}

std::vector<std::string> concatenated(std::initializer_list<std::vector<std::string>> warnings) {
    std::vector<std::string> all;
    for (const auto& some : warnings) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

}  // namespace scalescout::report
