#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/logs/template.hpp"

namespace scalescout::formats {

/// Finds the progress marks in the lines that one run prints, in bounded memory.
///
/// The progress is {percent}, or {done} over the total, or else the count of lines with a time over the total. The
/// total is {total}, or is given. The seconds are {time}, or the sum of {step_time}, or else the lines' stamps. Each
/// field may stand in a template of its own. A template of nothing but fields matches only rows of numbers.
class MarkReader {
public:
    struct Fault {
        /// Counts the calls of `add`, from 1.
        std::size_t line = 0;
        /// The cause, with the line's text, and the remedy.
        std::string message;
    };

    /// Throws InputError if the templates have other fields, or give no progress.
    explicit MarkReader(std::span<const std::string> templates, std::optional<double> total = {});

    /// If not, every line needs a stamp.
    [[nodiscard]] bool reads_time() const { return has(Field::time) || has(Field::step_time); }

    /// `stamp` is the seconds from the run's start to the line's arrival. Where the lines give a time too, the stamps
    /// only add what passed before the program started its clock. Carriage returns part a line, as in progress bars.
    void add(std::string_view line, std::optional<double> stamp = {});

    /// The first few, the last, and evenly spaced ones between: at most `most_marks`. Empty, or as a `Course` wants
    /// them. Empty after a fault, and while the last has no progress or no time.
    [[nodiscard]] std::vector<Mark> marks() const;

    /// Where the progress or the time first went backwards, or the progress beyond the total.
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }

    /// Names a template that no line has matched, with the lines that came closest; empty if there is none.
    [[nodiscard]] std::string unmatched() const;

    static constexpr std::size_t most_marks = 300;

private:
    enum class Field { done, percent, total, time, step_time };
    struct Rule {
        Template pattern;
        std::vector<Field> fields;
        /// Its text around the fields, in lower case.
        std::vector<std::string> words;
        bool was_found = false;
    };
    /// Lines that differ only in their numbers.
    struct Shape {
        std::string example;
        std::size_t count = 0;
    };

    [[nodiscard]] bool has(Field field) const;
    /// Empty unless the line matches with a number in each field.
    [[nodiscard]] static std::vector<double> numbers_in(std::string_view line, const Rule& rule);
    [[nodiscard]] static std::size_t shared_words(std::string_view line, const Rule& rule);
    void read(std::string_view line, std::optional<double> stamp);
    void note_shape(std::string_view line);
    void add_mark(Mark mark, std::string_view line);

    std::vector<Rule> rules_;
    std::optional<double> total_;
    /// Of the mark that is being read, whose step and time may stand on different lines.
    std::optional<double> done_, time_;
    std::optional<bool> time_comes_first_;
    double steps_ = 0;
    double summed_time_ = 0;
    std::optional<double> least_delay_;

    std::vector<Mark> kept_;
    Mark last_;
    std::size_t count_ = 0;
    std::size_t stride_ = 1;

    std::size_t lines_ = 0;
    std::optional<Fault> fault_;
    std::map<std::string, Shape> shapes_;
};

}  // namespace scalescout::formats
