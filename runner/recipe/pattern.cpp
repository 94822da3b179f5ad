#include "runner/recipe/pattern.hpp"

#include <fstream>
#include <regex>

namespace scalescout::runner {

struct Pattern::Compiled {
    std::regex expression;
};

Pattern::Pattern(const formats::Setting& setting) : text_(setting.text()) {
    if (text_.size() > longest_line) {
        setting.fail("a pattern may have at most " + std::to_string(longest_line) + " characters. Shorten it");
    }
    try {
        compiled_ = std::make_shared<const Compiled>(Compiled{std::regex(text_)});
    } catch (const std::regex_error& error) {
        setting.fail("\"" + setting.key + "\" is no regular expression (" + error.what() +
                     "). Use ECMAScript syntax in single quotes, as in 'time: (\\S+) s'");
    }
}

std::size_t Pattern::group_count() const {
    return compiled_->expression.mark_count();
}

std::vector<std::vector<std::string>> Pattern::matches(const std::vector<std::filesystem::path>& files) const {
    std::vector<std::vector<std::string>> found;
    std::string line;
    const auto end_line = [&] {
        if (!line.empty() && line.size() <= longest_line) {
            for (std::sregex_iterator match(line.begin(), line.end(), compiled_->expression), end; match != end;
                 ++match) {
                found.emplace_back(match->begin(), match->end());
            }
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
