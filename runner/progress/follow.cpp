#include "runner/progress/follow.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <future>
#include <optional>

#include "formats/logs/mark_reader.hpp"
#include "runner/progress/followed_file.hpp"
#include "runner/progress/followed_stream.hpp"

namespace scalescout::runner {
namespace {

/// Between two looks at a stream, so that a program which prints without pause does not wake us for each line.
constexpr double stream_pause_seconds = 0.0005;
/// A program's own clock may be this far ahead of ours, as when it rounds.
constexpr double clock_slack_seconds = 1;

/// Reads a program's lines on a thread of its own, from its construction on.
class Follower {
public:
    /// Points the request's streams here, if it is those that are followed.
    Follower(const ProgressRule& rule, Launch& request)
        : reader_(rule.extract, rule.total), limit_(request.time_limit.value_or(INFINITY)) {
        if (rule.from.empty()) {
            request.output_descriptor = output_.emplace(request.output, rule.keeps_output).writing_end();
            request.errors_descriptor = errors_.emplace(request.errors, rule.keeps_output).writing_end();
        } else {
            file_.emplace(request.folder / rule.from);
        }
        start_ = steady_seconds();
        following_ = std::async(std::launch::async, [this, ended = ended_.get_future()] { follow(ended); });
    }
    Follower(const Follower&) = delete;
    Follower& operator=(const Follower&) = delete;
    ~Follower() {
        if (following_.valid()) {
            ended_.set_value();
        }
    }

    [[nodiscard]] const formats::MarkReader& finish(const Exit& exit) {
        ended_.set_value();
        following_.get();
        if (file_) {
            file_->read_last(lines_, seconds());
        } else if (output_ && errors_) {
            output_->read_last(lines_, seconds());
            errors_->read_last(error_lines_, seconds());
        }
        for (auto* lines : {&lines_, &error_lines_}) {
            exit.ok() ? lines->flush() : lines->cut_off();
        }
        return reader_;
    }

private:
    [[nodiscard]] double seconds() const { return std::round((steady_seconds() - start_) * 1e6) / 1e6; }

    /// Returns the seconds until the next look.
    double look() {
        if (output_ && errors_) {
            std::array<pollfd, 2> wanted{
                {{.fd = output_->reading_end(), .events = POLLIN}, {.fd = errors_->reading_end(), .events = POLLIN}}};
            poll(wanted.data(), wanted.size(), 20);
            const bool is_behind = output_->read(lines_, seconds());
            return errors_->read(error_lines_, seconds()) || is_behind ? 0 : stream_pause_seconds;
        }
        if (file_) {
            file_->read(lines_, seconds());
        }
        // Each look may be a question to a file server, so they come only as often as stamps to 0.2% need.
        return std::clamp(seconds() / 500, 0.005, 1.0);
    }

    void follow(const std::future<void>& ended) {
        while (ended.wait_for(std::chrono::duration<double>(look())) == std::future_status::timeout) {
        }
    }

    void take(std::string_view line, double stamp) {
        // What a program prints once it is told to stop, such as "100%", is no progress.
        if (stamp <= limit_) {
            // The two streams are read in turn, so a line that ends late may have an earlier stamp than the last.
            latest_ = std::max(latest_, stamp);
            reader_.add(line, latest_);
        }
    }

    formats::MarkReader reader_;
    double limit_;
    double start_ = 0;
    double latest_ = 0;
    StampedLines lines_{[this](std::string_view line, double stamp) { take(line, stamp); }};
    StampedLines error_lines_{[this](std::string_view line, double stamp) { take(line, stamp); }};
    std::optional<FollowedStream> output_;
    std::optional<FollowedStream> errors_;
    std::optional<FollowedFile> file_;
    std::promise<void> ended_;
    std::future<void> following_;
};

Progress progress_from(const formats::MarkReader& reader, double elapsed) {
    auto marks = reader.marks();
    if (const auto& fault = reader.fault()) {
        return {.fault = fault->message};
    }
    if (!reader.reads_time()) {
        // Of lines that were held back and came together, only the last was printed at about that time.
        marks.erase(marks.begin(), std::unique(marks.rbegin(), marks.rend(), [](const Mark& a, const Mark& b) {
                                       return a.value == b.value;
                                   }).base());
    } else if (!marks.empty() && marks.back().value > elapsed + clock_slack_seconds) {
        return {.fault = fmt::format("the time in its lines reaches {:.4g} s within {:.4g} s, so it is no wall time. "
                                     "Write {{_}} for it",
                                     marks.back().value, elapsed)};
    }
    return {.marks = std::move(marks), .unmatched = reader.unmatched()};
}

}  // namespace

Exit launch_and_follow(Launch request, const ProgressRule& rule, const RunFolder& folder) {
    Follower follower(rule, request);
    const auto exit = launch(request);
    auto progress = progress_from(follower.finish(exit), exit.seconds);
    if (!progress.unmatched.empty() && !rule.from.empty() && !std::filesystem::exists(request.folder / rule.from)) {
        progress.unmatched = fmt::format("there is no file {}", (request.folder / rule.from).string());
    }
    // The run may have filled the disk.
    std::filesystem::remove(folder.reserve());
    folder.write(progress);
    return exit;
}

}  // namespace scalescout::runner
