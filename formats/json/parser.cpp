#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>

#include "base/parallel.hpp"
#include "formats/files/limits.hpp"
#include "formats/json/json.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

/// As Python and C print them.
std::string_view non_finite_word(std::string_view text) {
    const auto letter = text.substr(text.starts_with('-') ? 1 : 0, 1);
    if (letter == "n" || letter == "N" || letter == "i" || letter == "I") {
        for (const std::string_view word : {"NaN", "Infinity", "-Infinity", "nan", "-nan", "inf", "-inf"}) {
            if (text.starts_with(word)) {
                return word;
            }
        }
    }
    return {};
}

/// Rewrites the additions that `parse_json` allows as plain JSON, on the same lines.
std::string plain_json(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    std::size_t open_comma = std::string::npos;
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        const auto rest = text.substr(at);
        std::size_t length = 1;
        if (letter == '#' || (letter == '/' && rest.starts_with("//"))) {
            at += std::min(rest.find('\n'), rest.size());
            continue;
        }
        if (letter == '"') {
            while (length < rest.size() && rest[length] != '"') {
                length += rest[length] == '\\' ? 2 : 1;
            }
            plain += rest.substr(0, ++length);
        } else if (const auto word = non_finite_word(rest); !word.empty()) {
            plain.append(1, '"').append(word) += '"';
            length = word.size();
        } else {
            plain += letter == ';' ? ',' : letter;
        }
        if ((letter == ']' || letter == '}') && open_comma != std::string::npos) {
            plain[open_comma] = ' ';
        }
        if (letter != ' ' && letter != '\n' && letter != '\t') {
            open_comma = plain.back() == ',' ? plain.size() - 1 : std::string::npos;
        }
        at += length;
    }
    return plain;
}

struct JsonPlace {
    const char* at;
    std::uint32_t line;
    /// Of the last character that was not a line end: the parser reads one past a number.
    std::uint32_t token_line;
    std::size_t offset = 0;
};

/// Lets the parser read while we watch how far it has come.
struct WatchedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    JsonPlace* place;

    reference operator*() const { return *place->at; }
    WatchedIterator& operator++() {
        if (*place->at++ == '\n') {
            ++place->line;
        } else {
            place->token_line = place->line;
        }
        analysis::LoopWatcher::poll(++place->offset);
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return place->at == other.place->at; }
};

class TreeBuilder {
public:
    TreeBuilder(const Source& source, const JsonPlace& place) : source_(source), place_(place), open_(1) {}

    Json take() {
        Json value = std::move(open_[0].children[0]);
        open_[0].children.clear();
        count_ = 0;
        return value;
    }

    bool null() { return add(Json::Kind::null); }
    bool boolean(bool truth) { return add(Json::Kind::boolean, truth ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add(Json::Kind::number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Json::Kind::number, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return add(Json::Kind::number, value); }
    bool string(std::string& text) { return add(Json::Kind::text, 0, checked(text)); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Json::Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Json::Kind::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(std::string& name) {
        key_ = checked(name);
        return true;
    }

    [[noreturn]] bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const std::exception& error) const {
        std::string_view cause = error.what();
        const auto dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        source_.fail(place_.token_line, "this is not valid JSON: {}. Correct it; the file may be cut short",
                     cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 100)));
    }

private:
    /// Holds escaped text to the rules for any other, so that every format can be written from it.
    const std::string& checked(std::string& text) const {
        for (char& letter : text) {
            if (static_cast<unsigned char>(letter) < '\t') {
                source_.fail(place_.token_line, "this text holds the control character {}. Remove it",
                             static_cast<int>(letter));
            }
            letter = letter == '\r' ? '\n' : letter;
        }
        return text;
    }

    Json node(Json::Kind kind, double number = 0, std::string_view text = {}) {
        if (++count_ > limits::json_values) {
            source_.fail(place_.token_line, "one JSON document holds more than {} values. Use JSON Lines or CSV",
                         limits::json_values);
        }
        return {kind, place_.token_line, &source_, std::exchange(key_, {}), std::string(text), number};
    }

    bool add(Json::Kind kind, double number = 0, std::string_view text = {}) {
        open_.back().children.push_back(node(kind, number, text));
        return true;
    }

    bool open(Json::Kind kind) {
        if (open_.size() > limits::json_depth) {
            source_.fail(place_.token_line, "JSON is nested more than {} deep. No format of measurements needs that",
                         limits::json_depth);
        }
        open_.push_back(node(kind));
        return true;
    }

    bool close() {
        open_[open_.size() - 2].children.push_back(std::move(open_.back()));
        open_.pop_back();
        return true;
    }

    const Source& source_;
    const JsonPlace& place_;
    std::vector<Json> open_;
    std::string key_;
    std::size_t count_ = 0;
};

}  // namespace

void parse_json(std::string text, const Source& source, const std::function<void(Json&&)>& take,
                std::uint32_t first_line) {
    text = plain_json(text);
    JsonPlace place{text.data(), first_line, first_line};
    JsonPlace end{text.data() + text.size(), 0, 0};
    TreeBuilder builder(source, place);
    for (WatchedIterator reader{&place}; place.at != end.at;) {
        if (std::string_view(" \t\n,").find(*reader) != std::string_view::npos) {
            ++reader;
            continue;
        }
        nlohmann::json::sax_parse(reader, WatchedIterator{&end}, &builder, nlohmann::json::input_format_t::json, false,
                                  true);
        take(builder.take());
    }
}

Json parse_json(std::string text, const Source& source, std::uint32_t first_line) {
    std::vector<Json> values;
    parse_json(
        std::move(text), source,
        [&](Json&& value) {
            if (!values.empty()) {
                source.fail(value.line, "more follows the end of the JSON document. Remove it");
            }
            values.push_back(std::move(value));
        },
        first_line);
    if (values.empty()) {
        source.fail(first_line, "the JSON document is empty. Export it again");
    }
    return std::move(values[0]);
}

}  // namespace scalescout::formats
