#include "formats/settings/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

#include "base/units.hpp"

namespace scalescout::formats {

void Setting::fail(std::string_view message) const {
    throw InputError(fmt::format("{}: {}", place, message));
}

const Setting* Setting::find(std::string_view name) const {
    const auto found = std::ranges::find(entries(), name, &Setting::key);
    return found == children.end() ? nullptr : &*found;
}

void Setting::allow_only(std::initializer_list<std::string_view> keys) const {
    for (const auto& entry : entries()) {
        if (std::ranges::count(keys, entry.key) == 0) {
            entry.fail(fmt::format("\"{}\" is unknown{}. Use one of: {}", entry.key,
                                   key.empty() ? "" : " in [" + key + "]", fmt::join(keys.begin(), keys.end(), ", ")));
        }
    }
}

const std::vector<Setting>& Setting::entries() const {
    if (kind != Kind::table) {
        fail(fmt::format("\"{0}\" must be a table. Write [{0}] on a line of its own, and its keys below", key));
    }
    return children;
}

std::span<const Setting> Setting::items() const {
    return kind == Kind::list ? std::span<const Setting>{children} : std::span<const Setting>{this, 1};
}

const std::string& Setting::text() const {
    if (kind != Kind::text) {
        fail(fmt::format("\"{}\" must be text. Put it in quotes", key));
    }
    if (raw_text.find('\0') != std::string::npos) {
        fail(fmt::format("\"{}\" holds a NUL character. Remove it", key));
    }
    return raw_text;
}

std::string Setting::word() const {
    return kind == Kind::number ? exact_number(raw_number) : text();
}

double Setting::amount() const {
    if (kind != Kind::number) {
        fail(fmt::format("\"{}\" takes numbers. Write them without quotes, as in 64 or 1.5e6", key));
    }
    if (!std::isfinite(raw_number) || raw_number < 0) {
        fail(fmt::format("\"{}\" cannot be {}. Give a finite number that is not negative", key, raw_number));
    }
    return raw_number + 0.0;  // -0 becomes 0
}

int Setting::count(int least) const {
    constexpr int most = 1'000'000'000;
    if (kind != Kind::number || raw_number != std::floor(raw_number) || raw_number < least || raw_number > most) {
        fail(fmt::format("\"{}\" must be a whole number from {} to {}", key, least, most));
    }
    return static_cast<int>(raw_number);
}

double Setting::seconds() const {
    const double value = kind == Kind::text     ? parse_duration(raw_text).value_or(-1)
                         : kind == Kind::number ? amount()
                                                : -1;
    if (value < 0) {
        fail(fmt::format(R"("{}" must be a duration. Write it as in 90, "10 min", "2 h" or "1:30:00")", key));
    }
    return value;
}

Expression Setting::expression(std::span<const std::string> names) const {
    const auto source = word();
    try {
        return Expression::parse(source, names);
    } catch (const InputError& error) {
        fail(error.what());
    }
}

}  // namespace scalescout::formats
