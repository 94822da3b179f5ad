// The Callgrind format, version 1, as Valgrind's manual specifies it. Of several events, the first is read.
#include <re2/re2.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>

#include "formats/profiles/call_graph.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

class CallgrindReader {
public:
    CallgrindReader(std::string_view text, const Source& source) : lines_(text), source_(source) {}

    Profile read() {
        while (lines_.next()) {
            const auto line = lines_.text();
            const auto mark = line.find_first_of("=:");
            if (line.find_first_of("0123456789+-*") == 0) {
                read_cost(split(line, " \t"));
            } else if (line.starts_with('#')) {
                continue;
            } else if (mark == std::string_view::npos) {
                fail("is no line of a callgrind profile");
            } else if (line[mark] == '=') {
                read_position(line.substr(0, mark), trim(line.substr(mark + 1)));
            } else {
                read_header(line.substr(0, mark), split(line.substr(mark + 1), " \t"));
            }
        }
        if (stated_total_ ? *stated_total_ != total_ : is_from_callgrind_ || event_.empty()) {
            source_.fail(0, "the costs do not add up to a line \"totals:\", so the file is cut short. Record it again");
        }
        auto profile = graph_.paths(source_);
        profile.kind.quantity = event_ == "Ir" ? "instructions" : lowercase(event_);
        return profile;
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        source_.fail(lines_.number(), "{} {}. Record the profile again", in_quotes(lines_.text()), cause);
    }

    [[nodiscard]] double number(std::string_view word) const {
        const bool is_hex = word.starts_with("0x");
        std::uint64_t value = 0;
        const auto [end, error] =
            std::from_chars(word.data() + (is_hex ? 2 : 0), word.data() + word.size(), value, is_hex ? 16 : 10);
        if (error != std::errc{} || end != word.data() + word.size()) {
            fail("lacks a number");
        }
        return static_cast<double>(value);
    }

    void read_header(std::string_view key, const std::vector<std::string_view>& words) {
        if (words.empty()) {
            return;
        }
        if (key == "events") {
            event_ = words[0];
        } else if (key == "positions") {
            positions_ = words.size();
            has_lines_ = words.back() == "line";
        } else if (key == "totals") {
            stated_total_ = stated_total_.value_or(0) + number(words[0]);
        } else if (key == "creator") {
            is_from_callgrind_ = words[0].starts_with("callgrind");
        }
    }

    /// "(7) name" also defines "(7)", for objects, files and functions apart.
    std::string_view expanded(char kind, std::string_view name) {
        const auto close = name.find(')');
        if (!name.starts_with('(') || close == std::string_view::npos ||
            std::isdigit(static_cast<unsigned char>(name[1])) == 0) {
            return name;
        }
        auto& known = names_[{kind, name.substr(0, close)}];
        known = close + 1 < name.size() ? trim(name.substr(close + 1)) : known;
        if (known.empty()) {
            fail("refers to a name that was not given");
        }
        return known == "???" ? "" : known;
    }

    /// Callers, or the depth of a recursion, may follow a name after a quote. It is one function all the same.
    std::uint32_t function(std::string_view object, std::string_view name) {
        name = name.substr(0, name.find('\''));
        const auto index = graph_.function(fmt::format("{}\n{}", object, name));
        if (index == plain_names_.size()) {
            plain_names_.push_back(name);
            graph_.functions[index].label = frame_label(plain_names_.back(), object);
        }
        return index;
    }

    void read_position(std::string_view key, std::string_view value) {
        if (key == "ob" || key == "cob") {
            (key == "ob" ? object_ : called_object_.emplace()) = expanded('o', value);
        } else if (key == "fl" || key == "fi" || key == "fe") {
            file_ = expanded('f', value);
        } else if (key == "cfi" || key == "cfl" || key == "jfi") {
            expanded('f', value);
        } else if (key == "fn") {
            function_ = function(object_, expanded('n', value));
        } else if (key == "cfn" || key == "jfn") {
            (key == "cfn" ? called_name_ : value) = expanded('n', value);
        } else if (key == "calls") {
            calls_ = number(value.substr(0, value.find_first_of(" \t")));
        }
    }

    void read_cost(const std::vector<std::string_view>& words) {
        if (!function_ || words.size() < positions_) {
            fail("lacks its function or its position");
        }
        if (const auto word = words[positions_ - 1]; word.find_first_of("+-") == 0) {
            line_ += (word[0] == '+' ? 1 : -1) * number(word.substr(1));
        } else if (word != "*") {
            line_ = number(word);
        }
        // A function may begin with code that was inlined from a library.
        if (auto& name = plain_names_[*function_]; !name.empty() && has_lines_ && !is_installed(file_)) {
            graph_.functions[*function_].label =
                frame_label(std::exchange(name, {}), object_, file_, static_cast<int>(std::clamp(line_, 0.0, 1e9)));
        }
        const double cost = words.size() > positions_ ? number(words[positions_]) : 0;
        if (calls_) {
            auto& call = graph_.arc(*function_, function(called_object_.value_or(object_), called_name_));
            call.calls += *calls_;
            call.weight += cost;
            calls_.reset();
            called_object_.reset();
        } else {
            graph_.functions[*function_].cost += cost;
            total_ += cost;
        }
    }

    Lines lines_;
    const Source& source_;
    CallGraph graph_;
    std::map<std::pair<char, std::string_view>, std::string_view> names_;
    /// By function; empty once its label has a place.
    std::vector<std::string_view> plain_names_;
    std::string_view event_, object_, file_, called_name_;
    std::optional<std::string_view> called_object_;
    std::optional<std::uint32_t> function_;
    /// Set while the next cost is that of a call.
    std::optional<double> calls_;
    std::optional<double> stated_total_;
    std::size_t positions_ = 1;
    double line_ = 0;
    double total_ = 0;
    bool has_lines_ = true;
    bool is_from_callgrind_ = false;
};

}  // namespace

std::optional<Profile> read_callgrind(std::string_view text, Source& source) {
    static const RE2 opening(R"(\A\s*(?:# callgrind format|(?:(?:#.*|[a-z]+:.*|)\n)*events: *[A-Za-z].*\n(?s:.*)fn=))");
    constexpr std::size_t header_bytes = 1U << 16U;
    if (const auto header = text.substr(0, header_bytes); !RE2::PartialMatch({header.data(), header.size()}, opening)) {
        return std::nullopt;
    }
    return CallgrindReader(text, source).read();
}

}  // namespace scalescout::formats
