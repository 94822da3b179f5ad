#include "formats/table/outcome.hpp"

#include <array>

#include "base/text.hpp"
#include "base/units.hpp"

namespace scalescout::formats {

std::optional<Status> parse_status(std::string_view text) {
    // In the order of `Status`. A fixed-width listing of sacct cuts long states short, and adds a "+".
    static constexpr std::array<std::string_view, 4> words{
        "ok completed complete success successful succeeded done pass passed finished cached",
        "failed fail failure error err cancelled canceled oom out_of_memory out_of_me out-of-mem out-of-memory "
        "int-overflow crash crashed segfault killed abort aborted dnf node_fail boot_fail preempted revoked fail_deps",
        "timeout timedout timed_out time-out timed t/o tle deadline",
        "pending running queued requeued suspended completing submitted"};
    if (text.starts_with('>') && parse_duration(text.substr(1))) {
        return Status::timeout;
    }
    const auto word = same_letters(text, "out of memory") ? "oom" : text.substr(0, text.find_first_of(" +:(.;"));
    for (std::size_t status = 0; status < words.size(); ++status) {
        if (is_one_of(word, words[status])) {
            return static_cast<Status>(status);
        }
    }
    return std::nullopt;
}

std::optional<bool> parse_truth(std::string_view text) {
    if (is_one_of(text, "true yes 1")) {
        return true;
    }
    return is_one_of(text, "false no 0 0.0 0:0") ? std::optional{false} : std::nullopt;
}

}  // namespace scalescout::formats
