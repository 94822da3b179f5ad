#include "report/text/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace scalescout::report {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::size_t display_width(std::string_view text) {
    const auto starts_character = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; };
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

bool is_number(std::string_view text) {
    double value = 0;
    return std::from_chars(text.data(), text.data() + text.size(), value).ptr == text.data() + text.size();
}

/// The titles and then every row, each cell escaped, and all rows of one length.
Rows escaped_rows(const Table& table, std::string (*escape)(std::string_view)) {
    Rows rows(table.rows.size() + 1, std::vector<std::string>(table.columns.size()));
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        rows[0][column] = escape(table.columns[column].title);
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            rows[row + 1][column] = column < table.rows[row].size() ? escape(table.rows[row][column]) : "";
        }
    }
    return rows;
}

std::string joined(const Rows& rows, std::string_view before, std::string_view between, std::string_view after) {
    std::string text;
    for (const auto& row : rows) {
        text += before;
        for (std::size_t column = 0; column < row.size(); ++column) {
            text.append(column > 0 ? between : "").append(row[column]);
        }
        text += after;
    }
    return text;
}

/// pdfLaTeX sets Latin letters by itself, but Greek ones and signs only in mathematics. Each is followed by its
/// command.
constexpr std::string_view latex_symbols =
    R"(α \alpha β \beta γ \gamma δ \delta ε \varepsilon ϵ \epsilon ζ \zeta η \eta θ \theta ϑ \vartheta ι \iota κ \kappa )"
    R"(λ \lambda μ \mu µ \mu ν \nu ξ \xi ο o π \pi ρ \rho ς \varsigma σ \sigma τ \tau υ \upsilon φ \varphi ϕ \phi χ \chi )"
    R"(ψ \psi ω \omega Α \mathrm{A} Β \mathrm{B} Γ \Gamma Δ \Delta ∆ \Delta Ε \mathrm{E} Ζ \mathrm{Z} Η \mathrm{H} )"
    R"(Θ \Theta Ι \mathrm{I} Κ \mathrm{K} Λ \Lambda Μ \mathrm{M} Ν \mathrm{N} Ξ \Xi Ο \mathrm{O} Π \Pi Ρ \mathrm{P} )"
    R"(Σ \Sigma Τ \mathrm{T} Υ \Upsilon Φ \Phi Χ \mathrm{X} Ψ \Psi Ω \Omega ≤ \le ≥ \ge ≠ \ne ≈ \approx ∞ \infty − - )"
    R"(√ \surd ∂ \partial ∇ \nabla ∑ \Sigma ⋅ \cdot ⁻ {}^{-} ⁴ {}^{4} ₀ {}_{0} ₁ {}_{1} ₂ {}_{2} ₃ {}_{3})";

std::string with_latex_symbols(std::string text) {
    static const auto words = split(latex_symbols, " ");
    for (std::size_t word = 0; word < words.size(); word += 2) {
        const auto symbol = words[word];
        for (auto at = text.find(symbol); at != std::string::npos; at = text.find(symbol, at)) {
            text.replace(at, symbol.size(), fmt::format("\\ensuremath{{{}}}", words[word + 1]));
        }
    }
    return text;
}

}  // namespace

std::string printable(std::string_view text) {
    return with_escapes(text);
}

std::string latex_text(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) {
            escaped += {'\\', c};
        } else if (std::string_view("[]*").find(c) != std::string_view::npos) {
            escaped += {'{', c, '}'};  // at the start of a row, these would belong to the \\ before it
        } else if (const auto place = std::string_view("\\^~<>|").find(c); place != std::string_view::npos) {
            constexpr std::array names{"backslash", "asciicircum", "asciitilde", "less", "greater", "bar"};
            escaped += fmt::format("\\text{}{{}}", names[place]);
        } else {
            escaped += c;
        }
    }
    return with_latex_symbols(escaped);
}

std::string latex_prose(std::string_view text) {
    auto cell = latex_text(text);
    for (auto dots = cell.find(" .. "); dots != std::string::npos; dots = cell.find(" .. ")) {
        cell.replace(dots, 4, "--");
    }
    return cell;
}

std::string markdown_text(std::string_view text) {
    const auto plain = printable(text);
    std::string escaped;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        const bool starts_address = plain[i] == '(' && i > 0 && plain[i - 1] == ']';
        escaped.append(plain[i] == '|' || plain[i] == '<' || starts_address ? "\\" : "") += plain[i];
    }
    return escaped;
}

std::string csv_cell(std::string_view text) {
    const bool is_formula = text.find_first_of("=+-@\t\r") == 0 && !is_number(text);
    std::string cell = is_formula ? "'" : "";
    for (const char c : printable(text)) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

void Table::drop_empty_columns() {
    for (auto column = std::ssize(columns); column-- > 0;) {
        if (std::ranges::all_of(rows, [&](const auto& row) { return row[column].empty(); })) {
            columns.erase(columns.begin() + column);
            std::ranges::for_each(rows, [&](auto& row) { row.erase(row.begin() + column); });
        }
    }
}

std::string Table::text() const {
    const auto cells = escaped_rows(*this, printable);
    std::vector<std::size_t> widths(columns.size());
    for (const auto& row : cells) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(row[column]));
        }
    }
    std::string result;
    for (const auto& row : cells) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - display_width(row[column]), ' ');
            line += columns[column].align == Align::right ? padding + row[column] : row[column] + padding;
            line += "  ";
        }
        result += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    return result;
}

std::string Table::markdown() const {
    auto cells = escaped_rows(*this, markdown_text);
    std::vector<std::string> rule(columns.size());
    std::ranges::transform(columns, rule.begin(),
                           [](const Column& column) { return column.align == Align::right ? "---:" : "---"; });
    cells.insert(cells.begin() + 1, rule);
    return joined(cells, "| ", " | ", " |\n");
}

std::string Table::latex() const {
    std::string alignment;
    for (const auto& column : columns) {
        alignment += column.align == Align::right ? 'r' : 'l';
    }
    const auto cells = escaped_rows(*this, latex_prose);
    return fmt::format("\\begin{{tabular}}{{{}}}\n\\hline\n{}\\hline\n{}\\hline\n\\end{{tabular}}\n", alignment,
                       joined({cells.front()}, "", " & ", " \\\\\n"),
                       joined({cells.begin() + 1, cells.end()}, "", " & ", " \\\\\n"));
}

std::string Table::csv() const {
    return joined(escaped_rows(*this, csv_cell), "", ",", "\n");
}

}  // namespace scalescout::report
