#include "cli/warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "base/note.hpp"
#include "cli/status_line.hpp"

namespace scalescout::cli {
namespace {

constexpr std::size_t most_warnings = 3;

struct Warnings {
    bool shows_all = false;
    std::set<std::string> seen;
    std::size_t shown = 0;
    std::vector<std::string> held;

    void show(const std::string& message) {
        say(is_note(message) ? message : "warning: " + message);
        ++shown;
    }

    void show_or_hold(const std::string& message, std::size_t places) {
        if (shows_all || (shown < places && !is_note(message))) {
            show(message);
        } else {
            held.push_back(message);
        }
    }

    void add(const std::string& message, std::size_t places) {
        if (seen.insert(message).second) {
            show_or_hold(message, places);
        }
    }
};

Warnings& the_warnings() {
    static Warnings warnings;
    return warnings;
}

}  // namespace

void show_all_warnings() {
    the_warnings().shows_all = true;
}

void warn(const std::string& message) {
    the_warnings().add(message, most_warnings);
}

void warn_early(const std::string& message) {
    the_warnings().add(message, most_warnings - 1);
}

void close_warnings() {
    auto& warnings = the_warnings();
    for (const auto& message : std::exchange(warnings.held, {})) {
        warnings.show_or_hold(message, most_warnings);
    }
    const auto held = std::exchange(warnings.held, {});
    if (!held.empty()) {
        const bool is_one = held.size() == 1;
        say(fmt::format("({} {}{}; --verbose shows {})", held.size(),
                        std::ranges::all_of(held, is_note) ? "note" : "more warning", is_one ? "" : "s",
                        is_one ? "it" : "them"));
    }
    warnings.shown = 0;
}

void release_warnings() {
    auto& warnings = the_warnings();
    for (const auto& message : std::exchange(warnings.held, {})) {
        warnings.show(message);
    }
}

}  // namespace scalescout::cli
