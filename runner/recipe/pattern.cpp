#include "runner/recipe/pattern.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <boost/regex.hpp>
#include <fstream>
#include <optional>

namespace scalescout::runner {
namespace {

/// Rewrites the two forms of ECMAScript that neither library reads.
std::string in_perl_syntax(std::string_view pattern) {
    std::string result;
    while (!pattern.empty()) {
        const bool code_point = pattern.starts_with("\\u") && pattern.size() >= 6;
        const bool anything = pattern.starts_with("[^]");
        const std::size_t length = code_point ? 6 : anything ? 3 : pattern.starts_with('\\') ? 2 : 1;
        result += code_point ? fmt::format("\\x{{{}}}", pattern.substr(2, 4))
                  : anything ? "."
                             : std::string(pattern.substr(0, length));
        pattern.remove_prefix(std::min(length, pattern.size()));
    }
    return result;
}

RE2::Options bytewise_options() {
    RE2::Options options(RE2::Quiet);
    // A program's output need not be UTF-8.
    options.set_encoding(RE2::Options::EncodingLatin1);
    return options;
}

void find_in_linear_time(const RE2& expression, const std::string& line, std::vector<Match>& found) {
    std::vector<re2::StringPiece> groups(expression.NumberOfCapturingGroups() + 1);
    for (std::size_t start = 0;
         start <= line.size() &&
         expression.Match(line, start, line.size(), RE2::UNANCHORED, groups.data(), static_cast<int>(groups.size()));) {
        auto& spans = found.emplace_back(Match{line}).spans;
        for (const auto& group : groups) {
            spans.emplace_back(group.data() != nullptr ? group.data() - line.data() : 0, group.size());
        }
        start = spans[0].first + std::max<std::size_t>(spans[0].second, 1);
    }
}

void find_by_backtracking(const boost::regex& expression, const std::string& line, std::vector<Match>& found) {
    try {
        for (boost::sregex_iterator match(line.begin(), line.end(), expression), end; match != end; ++match) {
            auto& spans = found.emplace_back(Match{line}).spans;
            for (const auto& group : *match) {
                spans.emplace_back(group.matched ? group.first - line.begin() : 0, group.length());
            }
        }
    } catch (const std::runtime_error&) {
        throw InputError(
            fmt::format("the pattern '{}' takes too long on the output. Write it without lookahead and back-references",
                        expression.str()));
    }
}

}  // namespace

/// RE2 matches in linear time. Lookahead and back-references cannot be matched so, and go to a matcher that gives up
/// after a bounded number of steps.
struct Pattern::Compiled {
    explicit Compiled(const std::string& text) : linear(text, bytewise_options()) {
        if (!linear.ok()) {
            backtracking.emplace(text, boost::regex::ECMAScript);
        }
    }

    RE2 linear;
    std::optional<boost::regex> backtracking;
};

Pattern::Pattern(const formats::Setting& setting) : text_(setting.text()) {
    if (text_.size() > longest_line) {
        setting.fail("a pattern may have at most " + std::to_string(longest_line) + " characters. Shorten it");
    }
    try {
        compiled_ = std::make_shared<const Compiled>(in_perl_syntax(text_));
    } catch (const std::runtime_error& error) {
        const std::string_view cause = error.what();
        setting.fail(
            fmt::format(R"("{}" is no regular expression ({}). Write it in single quotes, as in 'time: (\S+) s')",
                        setting.key, cause.substr(0, cause.find(".  "))));
    }
}

std::size_t Pattern::group_count() const {
    return compiled_->backtracking ? compiled_->backtracking->mark_count()
                                   : compiled_->linear.NumberOfCapturingGroups();
}

std::vector<Match> Pattern::matches(const std::vector<std::filesystem::path>& files) const {
    std::vector<Match> found;
    std::string line;
    const auto end_line = [&] {
        if (!line.empty() && line.size() <= longest_line) {
            compiled_->backtracking ? find_by_backtracking(*compiled_->backtracking, line, found)
                                    : find_in_linear_time(compiled_->linear, line, found);
        }
        line.clear();
    };
    for (const auto& file : files) {
        std::ifstream stream(file, std::ios::binary);
        for (char letter = 0; stream.get(letter);) {
            if (letter == '\n' || letter == '\r') {
                end_line();
            } else if (line.size() <= longest_line) {
                line += letter;
            }
        }
        end_line();
    }
    return found;
}

}  // namespace scalescout::runner
