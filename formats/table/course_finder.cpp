#include "formats/table/course_finder.hpp"

#include <algorithm>
#include <utility>

#include "base/option_name.hpp"

namespace scalescout::formats {

void CourseFinder::add(std::uint32_t series, const Sample& sample, std::optional<double> progress,
                       std::string_view unit) {
    const auto number = index_.of({series, sample.run});
    if (number == rows_.size()) {
        rows_.push_back({series, sample.point, sample.run});
    }
    auto& rows = rows_[number];
    auto& entries = !progress ? rows.wholes : *progress < 1 ? rows.marks : rows.ends;
    entries.push_back({progress.value_or(1), collector_.checked_value(series, sample, unit), sample.line});
}

std::vector<Mark> CourseFinder::ordered_marks(std::vector<Entry> entries) {
    std::ranges::sort(entries, {}, [](const Entry& entry) { return std::pair(entry.progress, entry.value); });
    std::vector<Mark> marks;
    marks.reserve(entries.size() + 1);
    for (const auto& [progress, value, line] : entries) {
        const auto last = marks.empty() ? Mark{} : marks.back();
        if (value < last.value) {
            source_.fail(line,
                         "the value falls from {} to {} as the progress rises to {}. A mark's value is the time since "
                         "the run's start, and each run needs its own number in a column \"run\". If \"progress\" is a "
                         "parameter, name it with {}",
                         last.value, value, progress, option_name("params"));
        }
        if (marks.empty() || progress > last.progress) {
            marks.push_back({progress, value});
        } else if (value != last.value) {
            repeated_.add(line);
        }
    }
    return marks;
}

bool CourseFinder::collect(Rows& rows) {
    const auto& ends = rows.wholes.empty() ? rows.ends : rows.wholes;
    for (const auto& end : ends) {
        collector_.add(rows.series, {rows.point, end.value, rows.run, end.line});
    }
    if (rows.marks.empty()) {
        return true;
    }
    Course course{rows.point, rows.run, rows.marks.front().line};
    if (rows.wholes.empty() && !ends.empty()) {
        rows.marks.push_back(ends.front());
    }
    course.marks = ordered_marks(std::move(rows.marks));
    if (!rows.wholes.empty()) {
        // A program's own total may leave out what its marks include.
        if (ends.front().value < course.marks.back().value) {
            overlong_.add(ends.front().line);
            return true;
        }
        course.marks.push_back({1, ends.front().value});
    }
    if (!course.marks.back().shows_pace()) {
        return !ends.empty();
    }
    collector_.add_course(rows.series, std::move(course));
    return true;
}

void CourseFinder::finish() {
    std::vector<bool> has_value(collector_.runs().size());
    for (auto& rows : rows_) {
        has_value[rows.run] = collect(rows) || has_value[rows.run];
    }
    for (const auto& rows : rows_) {
        collector_.runs()[rows.run].status = has_value[rows.run] ? Status::ok : Status::timeout;
    }
    if (repeated_.count > 0) {
        source_.warn(repeated_.first_line, "passed over {} mark(s) whose run had reached that progress before",
                     repeated_.count);
    }
    if (overlong_.count > 0) {
        source_.warn(overlong_.first_line, "passed over the marks of {} run(s) whose whole value is below them",
                     overlong_.count);
    }
}

}  // namespace scalescout::formats
