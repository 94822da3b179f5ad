#include "formats/table/records.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "formats/files/limits.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {

bool Records::next() {
    for (cells.clear(); cells.empty() && at_ != end_;) {
        read_record();
    }
    return !cells.empty();
}

std::string_view Records::text() const {
    const auto first = std::ranges::find_if(cells, [](auto cell) { return !cell.empty(); });
    return {first->begin(), cells.back().end()};
}

std::size_t Records::count_numbers() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(cells, [](auto cell) { return parse_numeral(cell).has_value(); }));
}

std::size_t Records::count_filled() const {
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, std::string_view{}));
}

bool Records::is_rule() const {
    return std::ranges::all_of(cells,
                               [](auto cell) { return cell.find_first_not_of("-=:+") == std::string_view::npos; });
}

bool Records::holds_units() const {
    return std::ranges::all_of(cells,
                               [](auto cell) { return means_missing(cell) || is_bracketed(cell) || find_unit(cell); });
}

void Records::skip_spaces() {
    while (at_ != end_ && (*at_ == ' ' || (*at_ == '\t' && separator_ != '\t'))) {
        ++at_;
    }
}

std::string_view Records::read_quoted() {
    char* const start = ++at_;
    char* kept = start;
    for (; at_ != end_; *kept++ = *at_++) {
        if (*at_ == '"') {
            ++at_;
            if (at_ == end_ || *at_ != '"') {
                return {start, kept};
            }
        }
        next_line_ += *at_ == '\n' ? 1 : 0;
    }
    has_open_quote = true;
    return {start, kept};
}

std::string_view Records::read_cell() {
    const bool is_quoted = at_ != end_ && *at_ == '"' && !is_comment;
    const auto inside = is_quoted ? read_quoted() : std::string_view{};
    char* const start = at_;
    while (at_ != end_ && *at_ != '\n' && *at_ != separator_ && (separator_ != ' ' || *at_ != '\t')) {
        ++at_;
    }
    const auto rest = trim({start, at_});
    if (is_quoted && !rest.empty()) {
        char* const first = const_cast<char*>(inside.data());
        return {first, std::copy(start, at_, first + inside.size())};
    }
    return is_quoted ? inside : rest;
}

void Records::read_record() {
    line = next_line_++;
    analysis::LoopWatcher::poll(line);
    skip_spaces();
    is_comment = at_ != end_ && *at_ == '#';
    at_ += is_comment ? 1 : 0;
    std::size_t filled = 0;
    width = 0;
    for (bool more = true; more; at_ += at_ != end_ ? 1 : 0) {
        skip_spaces();
        const auto cell = read_cell();
        if (++width <= limits::columns + 1) {
            cells.push_back(cell);
            filled = cell.empty() ? filled : width;
        }
        more = at_ != end_ && *at_ != '\n';
    }
    cells.resize(filled);
    width = separator_ == ' ' ? filled : width;
}

}  // namespace scalescout::formats
