// What Python's cProfile dumps, in the marshal format:
//
//     {(file, line, function): (primitive calls, calls, own seconds, all seconds,
//                               {caller: (calls, primitive calls, own seconds, all seconds)})}
//
// Only numbers, text, tuples and dictionaries are decoded, so nothing in a file can run.
#include <re2/re2.h>

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"
#include "formats/binary/cursor.hpp"
#include "formats/files/limits.hpp"
#include "formats/profiles/call_graph.hpp"

namespace scalescout::formats {
namespace {

/// Set in a type's code if later values may refer to this one.
constexpr unsigned referable = 0x80;

class Marshalled {
public:
    struct Value {
        double number = NAN;
        std::string_view text;
        /// Of a dictionary: keys and values in turn.
        std::vector<std::size_t> items;
    };

    Marshalled(std::string_view bytes, const Source& source) : cursor_{source, bytes} { read(0); }

    /// The whole file is value 0.
    [[nodiscard]] const Value& operator[](std::size_t index) const { return values_[index]; }

    [[nodiscard]] const Value& field(std::size_t tuple, std::size_t place) const {
        if (place >= values_[tuple].items.size()) {
            fail_as_damaged(cursor_.source, "an entry lacks a field");
        }
        return values_[values_[tuple].items[place]];
    }

private:
    std::size_t read(int depth) {
        constexpr int deepest = 4;
        const auto code = cursor_.read<std::uint8_t>();
        const auto type = static_cast<char>(code & ~referable);
        if (type == 'r') {
            const auto number = cursor_.read<std::uint32_t>();
            if (number >= referable_.size()) {
                fail_as_damaged(cursor_.source, "it refers to a value that it lacks");
            }
            return referable_[number];
        }
        if (depth > deepest || values_.size() > limits::json_values) {
            fail_as_damaged(cursor_.source, "it has more values, or deeper ones, than a profile may");
        }
        const auto index = values_.size();
        values_.emplace_back();
        if ((code & referable) != 0) {
            referable_.push_back(index);
        }
        auto value = read_value(type, depth);
        values_[index] = std::move(value);
        return index;
    }

    Value read_value(char type, int depth) {
        const auto is = [&](std::string_view types) { return types.find(type) != std::string_view::npos; };
        const auto size = [&] { return is("zZ)") ? cursor_.read<std::uint8_t>() : cursor_.read<std::uint32_t>(); };
        Value value;
        if (is("ig")) {
            value.number = type == 'i' ? cursor_.read<std::int32_t>() : cursor_.read<double>();
        } else if (is("l")) {
            value.number = 0;
            for (std::uint32_t digit = 0, digits = size(); digit < digits; ++digit) {
                value.number += cursor_.read<std::uint16_t>() * std::pow(0x1p15, digit);
            }
        } else if (is("zZaAuts")) {
            value.text = cursor_.take(size());
        } else if (is("()")) {
            for (auto left = size(); left > 0; --left) {
                value.items.push_back(read(depth + 1));
            }
        } else if (is("{")) {
            while (!cursor_.rest.starts_with('0')) {
                value.items.push_back(read(depth + 1));
                value.items.push_back(read(depth + 1));
            }
            cursor_.skip(1);
        } else {
            fail_as_damaged(cursor_.source, "it holds an object that no profile does");
        }
        return value;
    }

    Cursor cursor_;
    std::vector<Value> values_;
    std::vector<std::size_t> referable_;
};

std::string python_label(std::string_view file, double line, std::string_view function) {
    std::string name(function);
    if (file != "~") {
        return to_utf8(frame_label(name, "", file, line >= 1 && line < 1e9 ? static_cast<int>(line) : 0));
    }
    static const RE2 method(R"(^<method '(.+)' of '(.+)' objects>$)");
    static const RE2 built_in(R"(^<(?:built-in method|function) (\S+)(?: .*)?>$)");
    RE2::Replace(&name, method, R"(\2.\1)");
    RE2::Replace(&name, built_in, R"(\1)");
    return to_utf8(name) + " [built-in]";
}

}  // namespace

std::optional<Profile> read_cprofile(std::string_view bytes, Source& source) {
    const auto has_type = [&](std::size_t at, unsigned type) {
        return (static_cast<std::uint8_t>(bytes[at]) & ~referable) == type;
    };
    if (bytes.size() < 3 || !has_type(0, '{') || !(has_type(1, ')') || has_type(1, '(')) || bytes[2] != 3) {
        return std::nullopt;
    }
    const Marshalled data(bytes, source);
    CallGraph graph;
    // References let a small file repeat a long name or a long list of callers.
    std::size_t name_bytes = 0;
    const auto function = [&](std::size_t key) {
        const auto file = data.field(key, 0).text;
        const double line = data.field(key, 1).number;
        const auto name = data.field(key, 2).text;
        if (name_bytes += file.size() + name.size() + sizeof(CallGraph::Arc); name_bytes > limits::call_path_bytes) {
            source.fail(0, "its calls take more than {} MiB. Profile less of the program",
                        limits::call_path_bytes >> 20U);
        }
        const auto index = graph.function(fmt::format("{}\n{}\n{}", file, line, name));
        if (auto& label = graph.functions[index].label; label.empty()) {
            label = python_label(file, line, name);
        }
        return index;
    };
    const auto amount = [&](std::size_t tuple, std::size_t place) {
        const double number = data.field(tuple, place).number;
        if (!std::isfinite(number)) {
            fail_as_damaged(source, "a time or a count is no number");
        }
        return std::max(number, 0.0);
    };
    const auto& entries = data[0].items;
    for (std::size_t at = 0; at + 1 < entries.size(); at += 2) {
        const auto callee = function(entries[at]);
        graph.functions[callee].calls += amount(entries[at + 1], 1);
        graph.functions[callee].cost += amount(entries[at + 1], 2);
        const auto& callers = data.field(entries[at + 1], 4).items;
        for (std::size_t other = 0; other + 1 < callers.size(); other += 2) {
            auto& call = graph.arc(function(callers[other]), callee);
            call.calls += amount(callers[other + 1], 0);
            call.cost += amount(callers[other + 1], 2);
            call.weight += amount(callers[other + 1], 3);
        }
    }
    auto profile = graph.paths(source);
    profile.kind = {"time", "s"};
    return profile;
}

}  // namespace scalescout::formats
