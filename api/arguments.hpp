#pragma once

#include <scalescout/measurements.hpp>

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout::api {

struct Option {
    std::string name;
    /// What the help calls the value, as in "FILE". Empty for a switch.
    std::string value;
    std::string help;
    bool repeatable = false;
    /// The heading under which the help lists it. Empty for a command's own options.
    std::string group;
};

/// Appends options that several commands share.
[[nodiscard]] std::vector<Option> with_group(std::vector<Option> options, std::string_view group,
                                             std::vector<Option> shared);

/// How a command tells of its progress, and learns that the user wants out. By default nobody listens.
struct Observer {
    std::function<void(const std::string&)> say = [](const std::string&) {};
    /// May be given the same warning again, and the result has it too.
    std::function<void(const std::string&)> warn = [](const std::string&) {};
    /// Replaces the last such line. Empty if there is no place for one.
    std::function<void(const std::string&)> show_status;
    /// From this call on, an interrupt does not end the process. The result tells whether one has come.
    std::function<std::function<bool()>()> catch_interrupts = [] { return [] { return false; }; };
};

class Input;

/// What the user gave a command, by the names of its options. The getters throw InputError, naming the option, if a
/// value has the wrong form.
struct Arguments {
    std::vector<std::string> operands;
    std::map<std::string, std::vector<std::string>, std::less<>> options;
    /// Empty where the front end has lists of its own, so that a name may hold a comma.
    std::string list_separators = ",";
    /// Points that the front end has as numbers, with NaN where no value is given. They follow those of `at`.
    std::vector<Point> points;
    /// What the front end has read or fitted already. If there are any, the operands only name them.
    std::vector<std::shared_ptr<Input>> inputs;
    Observer observer;

    [[nodiscard]] bool has(std::string_view name) const { return options.contains(name); }
    [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
    /// The items of every value.
    [[nodiscard]] std::vector<std::string> list(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    /// Reads "5%" or "0.05"; the result is above 0 and below 1, or else it is `allowed_end`.
    [[nodiscard]] std::optional<double> share(std::string_view name, std::optional<double> allowed_end = {}) const;
    /// A gate's limit, as in "10%" or "0.1". Unlike a share, it may be 0, or 100% and more.
    [[nodiscard]] std::optional<double> allowance(std::string_view name) const;
    [[nodiscard]] std::optional<std::int64_t> integer(std::string_view name, std::int64_t least,
                                                      std::int64_t most = INT64_MAX) const;
    /// The first of `allowed` is the default.
    [[nodiscard]] std::string choice(std::string_view name, std::initializer_list<std::string_view> allowed) const;
    /// A front end picks the format when it shows the result, but a wrong one is refused before the work.
    void check_format(std::initializer_list<std::string_view> allowed) const { (void)choice("format", allowed); }
};

}  // namespace scalescout::api
