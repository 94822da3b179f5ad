#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/option_name.hpp"
#include "formats/extrap/extras.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/readers.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

enum class Keyword { none, parameter, points, region, metric, data };

struct Statement {
    Keyword keyword = Keyword::none;
    std::string_view rest;
    /// The spaces between the keyword and `rest`.
    std::uint32_t gap = 0;
};

Statement parse_statement(std::string_view line) {
    if (line.starts_with("DATA ")) {
        return {Keyword::data, line.substr(5)};
    }
    const auto is_letter = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); };
    const auto word =
        line.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(line, is_letter) - line.begin()));
    const auto rest = line.substr(word.size());
    if (!rest.empty() && trim(rest).size() == rest.size() && rest[0] != '(') {
        return {};
    }
    const auto keyword = same_letters(word, "data")                ? Keyword::data
                         : same_letters(word, "region")            ? Keyword::region
                         : same_letters(word, "metric")            ? Keyword::metric
                         : same_letters(word, "points")            ? Keyword::points
                         : is_one_of(word, "parameter parameters") ? Keyword::parameter
                                                                   : Keyword::none;
    return {keyword, trim(rest), static_cast<std::uint32_t>(rest.size() - trim(rest).size())};
}

/// Takes the next word off `text`, without a comma at its end. Empty when there is none before a comment.
std::string_view take_word(std::string_view& text) {
    const auto is_gap = [](char c) {
        return c == ' ' || c == '\t' || c == ';' || c == '(' || c == ')' || c == '\xC2' || c == '\xA0';
    };
    const auto start = std::ranges::find_if_not(text, is_gap);
    const auto end = std::find_if(start, text.end(), is_gap);
    const std::string_view word(start, end);
    text = {end, text.end()};
    if (word.starts_with('#')) {
        return {};
    }
    return word.size() > 1 && word.ends_with(',') ? word.substr(0, word.size() - 1) : word;
}

/// Extra-P reads any run of spaces in a name as one.
std::string single_spaced(std::string_view name) {
    std::string result;
    for (const auto word : split(name, " \t")) {
        result.append(result.empty() ? "" : " ").append(word);
    }
    return result;
}

char find_decimal_mark(std::string_view text) {
    if (text.find(',') == std::string_view::npos) {
        return '.';
    }
    DecimalEvidence evidence;
    bool has_comma = false;
    for (Lines lines(text); lines.next();) {
        auto [keyword, rest, gap] = parse_statement(lines.text());
        for (auto word = take_word(rest); keyword == Keyword::data && !word.empty(); word = take_word(rest)) {
            const auto numeral = parse_numeral(word).value_or(Numeral{});
            evidence.add(numeral);
            has_comma = has_comma || numeral.mark == ',';
        }
    }
    return evidence.point || evidence.comma || has_comma ? evidence.mark() : '.';
}

class TextReader {
public:
    TextReader(std::string_view text, Source& source)
        : lines_(text),
          source_(source),
          decimal_(source.options.decimal != 0 ? source.options.decimal : find_decimal_mark(text)) {}

    Measurements read() {
        while (lines_.next()) {
            if (lines_.text().starts_with(extras_comment) && lines_.text().ends_with('}')) {
                read_extras(
                    parse_json(std::string(lines_.text().substr(extras_comment.size())), source_, lines_.number()));
            } else if (!lines_.text().starts_with('#')) {
                follow(parse_statement(lines_.text()));
            }
        }
        end_block();
        if (last_data_line_ == 0 && (!collector_ || !points_.empty())) {
            fail("the file ends before any DATA line. It may be cut short; export it again");
        }
        if (open_region_line_ != 0) {
            source_.warn(open_region_line_, "the last region has no DATA; the file may be cut short");
        }
        return collector_->finish();
    }

private:
    template <class... Values>
    [[noreturn]] void fail(fmt::format_string<const Values&...> text, const Values&... values) const {
        source_.fail(lines_.number(), text, values...);
    }

    void follow(const Statement& statement) {
        switch (statement.keyword) {
            case Keyword::parameter:
                if (collector_) {
                    fail("PARAMETER comes after POINTS. Name every parameter first");
                }
                for (const auto name : split(statement.rest, " \t,;")) {
                    parameters_.emplace_back(name);
                }
                break;
            case Keyword::points:
                read_points(statement.rest);
                break;
            case Keyword::region:
            case Keyword::metric:
                end_block();
                (statement.keyword == Keyword::region ? region_ : metric_) = single_spaced(statement.rest);
                indent_ = statement.keyword == Keyword::region ? statement.gap : indent_;
                open_region_line_ = lines_.number();
                unit_.clear();
                categories_.clear();
                break;
            case Keyword::data:
                read_data(statement.rest);
                break;
            case Keyword::none:
                if (!parameters_.empty()) {  // what comes before is a title
                    fail("{} is not understood. Start a line with PARAMETER, POINTS, REGION, METRIC, DATA or #",
                         in_quotes(lines_.text()));
                }
        }
    }

    void read_extras(const Json& extras) {
        if (const auto* names = extras.find("parameters"); names != nullptr && !collector_) {
            parameters_.resize(names->items().size());
            std::ranges::transform(names->items(), parameters_.begin(), &Json::text);
        }
        if (const auto* runs = extras.find("runs"); runs != nullptr && collector_) {
            read_runs(*runs, *collector_);
        }
        if (const auto* run = extras.find("run")) {
            next_runs_.assign(run->items().begin(), run->items().end());
        }
        if (extras.find("region") != nullptr && !source_.mode.as_extrap) {
            region_ = extras.at("region").text();
            metric_ = extras.text_or("metric", metric_);
            unit_ = extras.text_or("unit", "");
            categories_ = read_labels(extras.find("categories"));
        }
    }

    void read_word(std::string_view word, bool commas_separate) {
        if (const auto numeral =
                commas_separate && word.find(',') != std::string_view::npos ? std::nullopt : parse_numeral(word);
            numeral && numeral->unit.empty()) {
            if (numeral->ambiguous && decimal_ == 0) {
                fail("{} may mean {} or {}. Pass {} or {}", in_quotes(word), numeral->value, numeral->value_with(0),
                     option_name("decimal", "."), option_name("decimal", ","));
            }
            numbers_.push_back(numeral->value_with(decimal_));
            return;
        }
        for (const auto piece : split(word, ",")) {
            const auto value = parse_plain(piece);
            if (!value) {
                fail("{} is not a number. Correct it, or remove it", in_quotes(word));
            }
            numbers_.push_back(*value);
        }
    }

    /// Takes numbers as programs write them off `text`, and leaves the rest to the slower, lenient reading.
    void read_plain_numbers(std::string_view& text) {
        const char* const end = text.data() + text.size();
        for (double value = 0; !text.empty();) {
            const auto [stop, error] = std::from_chars(end - text.size(), end, value);
            if (error != std::errc{} || (stop != end && *stop != ' ')) {
                return;
            }
            numbers_.push_back(value);
            text = {stop + (stop != end ? 1 : 0), end};
        }
    }

    void read_numbers(std::string_view text, bool commas_separate = false) {
        numbers_.clear();
        if (decimal_ == '.') {
            read_plain_numbers(text);
        }
        for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
            read_word(word, commas_separate);
        }
    }

    void read_points(std::string_view text) {
        if (parameters_.empty()) {
            fail("POINTS comes before any PARAMETER. Start with a line such as: PARAMETER p");
        }
        if (!collector_) {
            collector_.emplace(source_, parameters_, lines_.number());
        }
        text = text.substr(0, text.find('#'));
        if (std::ranges::count(text, '(') != std::ranges::count(text, ')')) {
            fail("the parentheses do not pair up. Write each point as in: ( 4 100 )");
        }
        for (const auto group : split(text, "()")) {
            read_numbers(group);
            if (numbers_.size() < parameters_.size()) {
                read_numbers(group, true);
            }
            const auto width = parameters_.size() == 1 ? 1 : numbers_.size();
            for (std::size_t at = 0; at < numbers_.size(); at += width) {
                points_.push_back(collector_->point(std::span{numbers_}.subspan(at, width), lines_.number()));
            }
        }
    }

    void read_data(std::string_view text) {
        if (next_point_ == points_.size()) {
            fail(
                "there are more DATA lines than the {} POINTS. Give one per point; a REGION or METRIC line may be "
                "missing",
                points_.size());
        }
        if (next_point_ == 0) {
            series_ = collector_->series(region_, metric_, categories_);
            collector_->nest(series_, std::nullopt, indent_);
        }
        read_numbers(text);
        const auto point = points_[next_point_];
        for (std::size_t index = 0; index < numbers_.size(); ++index) {
            const auto run =
                index < next_runs_.size() ? read_run_number(next_runs_[index], 0, point, *collector_) : no_run;
            collector_->add(series_, {point, numbers_[index], run, lines_.number()}, unit_);
        }
        next_runs_.clear();
        ++next_point_;
        last_data_line_ = lines_.number();
        open_region_line_ = 0;
    }

    void end_block() {
        if (next_point_ != 0 && next_point_ < points_.size()) {
            source_.fail(last_data_line_,
                         "region {} has {} DATA lines for {} POINTS. The file may be cut short; write a bare DATA line "
                         "for a point without values",
                         in_quotes(region_.empty() ? "main" : region_), next_point_, points_.size());
        }
        next_point_ = 0;
    }

    Lines lines_;
    Source& source_;
    char decimal_;
    std::string region_;
    std::string metric_;
    std::string unit_;
    Labels categories_;
    std::vector<Json> next_runs_;
    std::vector<std::string> parameters_;
    std::optional<Collector> collector_;
    std::vector<std::uint32_t> points_;
    std::vector<double> numbers_;
    std::size_t next_point_ = 0;
    std::uint32_t series_ = 0;
    std::uint32_t indent_ = 0;
    std::uint32_t last_data_line_ = 0;
    std::uint32_t open_region_line_ = 0;
};

}  // namespace

bool is_extrap_text(std::string_view text) {
    int seen = 0;
    for (Lines lines(text); seen < 100 && lines.next(); seen += lines.text().starts_with('#') ? 0 : 1) {
        const auto [keyword, rest, gap] = parse_statement(lines.text());
        if ((keyword == Keyword::points && rest.find_first_of("(0123456789") == 0) ||
            lines.text().starts_with("PARAMETER ")) {
            return true;
        }
    }
    return false;
}

Measurements read_extrap_text(std::string_view text, Source& source) {
    return TextReader(text, source).read();
}

}  // namespace scalescout::formats
