#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace scalescout::runner {

/// Cuts a stream into lines as it comes, each with the time at which its last character came. A carriage return or a
/// backspace ends a line too, as in a progress bar. Empty lines are left out.
class StampedLines {
public:
    using Take = std::function<void(std::string_view line, double seconds)>;

    explicit StampedLines(Take take) : take_(std::move(take)) {}

    void add(std::string_view bytes, double seconds);
    /// Gives the last line although nothing has ended it.
    void flush();
    /// For a stream that was cut off. A progress bar is drawn at one go, but another line may lack its last digits.
    void cut_off();

private:
    Take take_;
    std::string line_;
    double seconds_ = 0;
    bool is_bar_ = false;
};

}  // namespace scalescout::runner
