#include "report/extrap/template.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>

namespace scalescout::report {
namespace {

constexpr std::string_view outermost_names =
    "parameters points measurements metric callpath model smape rrss rss re ar2";

struct ListPlaceholder {
    std::string_view name;
    std::string_view separator;
    std::string_view entry;
    /// The placeholders that an entry may use.
    std::string_view inner_names;
};

constexpr std::array list_placeholders{
    ListPlaceholder{"parameters", " ", "{parameter}", "parameter"},
    ListPlaceholder{"points", " | ", "({point})", "point"},
    ListPlaceholder{"measurements", "\n", "({point}) Mean: {mean:.2E} Median: {median:.2E}",
                    "point mean median std min max"},
    ListPlaceholder{"point", ", ", "{coordinate:.2E}", "coordinate parameter"},
};

bool is_among(std::string_view name, std::string_view names) {
    return name.find(' ') == std::string_view::npos &&
           fmt::format(" {} ", names).find(fmt::format(" {} ", name)) != std::string::npos;
}

class TemplateParser {
public:
    explicit TemplateParser(std::string_view text) : rest_(text) {}

    /// Reads to the end, or if `quoted`, to the closing apostrophe.
    std::vector<TemplatePiece> pieces(std::string_view names, bool quoted) {
        std::vector<TemplatePiece> result(1);
        while (quoted ? !accept("'") : !rest_.empty()) {
            if (accept("{{")) {
                result.back().text += '{';
            } else if (accept("}}")) {
                result.back().text += '}';
            } else if (accept("{")) {
                result.push_back(placeholder(names));
                result.emplace_back();
            } else if (rest_.starts_with('}')) {
                fail("a \"}\" stands alone. Write }} for the bracket itself");
            } else {
                result.back().text += character(quoted);
            }
        }
        return result;
    }

private:
    [[noreturn]] static void fail(std::string_view cause) { throw InputError(fmt::format("--print: {}", cause)); }

    bool accept(std::string_view word) {
        const bool found = rest_.starts_with(word);
        rest_.remove_prefix(found ? word.size() : 0);
        return found;
    }

    bool accept_after_blanks(std::string_view word) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        return accept(word);
    }

    std::string_view up_to(std::string_view stops) {
        const auto text = rest_.substr(0, rest_.find_first_of(stops));
        if (text.size() == rest_.size()) {
            fail("a \"{\" is not closed. Write {{ for the bracket itself");
        }
        rest_.remove_prefix(text.size());
        return text;
    }

    char character(bool quoted) {
        if (rest_.empty()) {
            fail("an apostrophe is not closed. Write \\' for the apostrophe itself");
        }
        if (quoted) {
            for (const auto& [escape, meaning] : {std::pair{"\\'", '\''}, {"\\n", '\n'}, {"\\t", '\t'}}) {
                if (accept(escape)) {
                    return meaning;
                }
            }
        }
        const char c = rest_[0];
        rest_.remove_prefix(1);
        return c;
    }

    void read_list_options(TemplatePiece& piece, const ListPlaceholder& list) {
        piece.text = list.separator;
        piece.entry = TemplateParser(list.entry).pieces(list.inner_names, false);
        while (!accept_after_blanks("}")) {
            const bool is_separator = accept("sep");
            if (!(is_separator || accept("format")) || !accept_after_blanks(":") || !accept_after_blanks("'")) {
                fail(fmt::format("write the options as in {{{}: sep:', '; format:'{}'}}", list.name, list.entry));
            }
            if (is_separator) {
                for (piece.text.clear(); !accept("'");) {
                    piece.text += character(true);
                }
            } else {
                piece.entry = pieces(list.inner_names, true);
            }
            accept_after_blanks(";");
        }
    }

    TemplatePiece placeholder(std::string_view names) {
        TemplatePiece piece{.hide_repeats = accept("?")};
        piece.name = up_to(":}");
        if (!is_among(piece.name, names)) {
            fail(fmt::format("there is no placeholder {{{}}} here. Choose from: {}", piece.name, names));
        }
        if (piece.hide_repeats && !is_among(piece.name, "metric callpath points parameters")) {
            fail(fmt::format("{{?{}}} cannot have a \"?\". Drop it", piece.name));
        }
        accept(":");
        const auto* const list = std::ranges::find(list_placeholders, piece.name, &ListPlaceholder::name);
        if (list != list_placeholders.end()) {
            read_list_options(piece, *list);
            return piece;
        }
        piece.text = up_to("}");
        accept("}");
        if (piece.name == "model") {
            if (!piece.text.empty() && !is_among(piece.text, "python latex")) {
                fail(fmt::format("{{model:{}}} is unknown. Write {{model}}, {{model:python}} or {{model:latex}}",
                                 piece.text));
            }
        } else if (const auto format =
                       PythonFormat::parse(piece.text, !is_among(piece.name, "metric callpath parameter"))) {
            piece.format = *format;
        } else {
            fail(fmt::format("\"{}\" is no format for {{{}}}. Write it as in >10 or, for a number, .2e", piece.text,
                             piece.name));
        }
        return piece;
    }

    std::string_view rest_;
};

}  // namespace

std::vector<TemplatePiece> parse_extrap_template(std::string_view text) {
    return TemplateParser(text).pieces(outermost_names, false);
}

}  // namespace scalescout::report
