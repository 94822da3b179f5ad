#pragma once

#include <fmt/format.h>
#include <scalescout/error.hpp>
#include <scalescout/read_options.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/note.hpp"
#include "modeler/classic/method.hpp"

namespace scalescout::formats {

/// `json` covers Extra-P's JSON in both layouts, JSON Lines and any records.
enum class Format { detect, csv, text, json, talpas, cube, experiment, extrap3 };

/// What Extra-P's command line needs beyond `ReadOptions`.
struct ReadMode {
    Format format = Format::detect;
    /// Does as Extra-P does where we do otherwise: its names for an unnamed region or metric and, in profiles, only
    /// top-level metrics, only call paths that every point has, and siblings of one name as repetitions.
    bool as_extrap = false;
    /// What will be taken of a point's samples. For any but the mean, a profile gives a sample per thread; a file
    /// that holds only statistics gives this one.
    classic::Measure measure = classic::Measure::mean;
    /// The file is the output of one run, so a table needs no parameter.
    bool one_run = false;
};

/// The input that is being read: how to read it, and where its errors and warnings go.
struct Source {
    std::string name;
    ReadOptions options;
    ReadMode mode;
    std::vector<std::string> warnings;

    /// Where several files are read as one, each holds the `count` lines after line `first`.
    struct Part {
        std::string name;
        std::size_t first = 0;
        std::size_t count = 0;
    };
    std::vector<Part> parts;

    /// Throws InputError. Line 0 stands for the file as a whole.
    template <class... Values>
    [[noreturn]] void fail(std::size_t line, fmt::format_string<const Values&...> text, const Values&... values) const {
        raise(line, fmt::format(text, values...));
    }

    template <class... Values>
    void warn(std::size_t line, fmt::format_string<const Values&...> text, const Values&... values) {
        warnings.push_back(placed(line, fmt::format(text, values...)));
    }

    /// A warning that asks nothing of the user.
    template <class... Values>
    void note(std::size_t line, fmt::format_string<const Values&...> text, const Values&... values) {
        warnings.push_back(as_note(placed(line, fmt::format(text, values...))));
    }

private:
    [[nodiscard]] std::string placed(std::size_t line, std::string_view message) const {
        for (const auto& part : parts) {
            if (line > part.first && line <= part.first + part.count) {
                return fmt::format("{}:{}: {}", part.name, line - part.first, message);
            }
        }
        return line == 0 ? fmt::format("{}: {}", name, message) : fmt::format("{}:{}: {}", name, line, message);
    }
    [[noreturn]] void raise(std::size_t line, std::string_view message) const {
        throw InputError(placed(line, message));
    }
};

/// Counts the cases of one kind, so that a file gets one warning for all of them.
struct Occurrences {
    std::size_t count = 0;
    std::size_t first_line = 0;

    void add(std::size_t line) { first_line = count++ == 0 ? line : first_line; }
};

}  // namespace scalescout::formats
