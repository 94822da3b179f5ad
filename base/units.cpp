#include "base/units.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace scalescout {
namespace {

struct Spellings {
    /// Letter case does not count.
    std::string_view words;
    std::string_view base;
    double factor;
};

constexpr auto known_units = std::to_array<Spellings>({
    {"s sec secs second seconds", "s", 1},
    {"ms msec msecs millisecond milliseconds", "s", 1e-3},
    {"us \u00B5s \u03BCs usec usecs microsecond microseconds", "s", 1e-6},
    {"ns nsec nsecs nanosecond nanoseconds", "s", 1e-9},
    {"ps picosecond picoseconds", "s", 1e-12},
    {"min mins minute minutes", "s", 60},
    {"h hr hrs hour hours", "s", 3600},
    {"day days", "s", 86400},
    {"b byte bytes", "B", 1},
    {"kb kbyte kbytes kilobytes", "B", 1e3},
    {"mb mbyte mbytes megabytes", "B", 1e6},
    {"gb gbyte gbytes gigabytes", "B", 1e9},
    {"tb tbyte tbytes terabytes", "B", 1e12},
    {"kib ki", "B", 0x1p10},
    {"mib mi", "B", 0x1p20},
    {"gib gi", "B", 0x1p30},
    {"tib ti", "B", 0x1p40},
    {"kbit kbits", "B", 1e3 / 8},
    {"mbit mbits", "B", 1e6 / 8},
    {"gbit gbits", "B", 1e9 / 8},
    {"tbit tbits", "B", 1e12 / 8},
    {"flops", "flop/s", 1},
    {"mflops", "flop/s", 1e6},
    {"gflops", "flop/s", 1e9},
    {"tflops", "flop/s", 1e12},
    {"hz", "1/s", 1},
    {"khz", "1/s", 1e3},
    {"mhz", "1/s", 1e6},
    {"ghz", "1/s", 1e9},
    {"j joule joules", "J", 1},
    {"kj", "J", 1e3},
    {"wh", "J", 3600},
    {"kwh", "J", 3.6e6},
    {"w watt watts", "W", 1},
    {"kw", "W", 1e3},
    {"%", "%", 1},
});

/// These stand only above or below a slash. Any other word there is a count of its own kind.
constexpr auto counted_units = std::to_array<Spellings>({
    {"flop flops", "flop", 1},
    {"mflop mflops", "flop", 1e6},
    {"gflop gflops", "flop", 1e9},
    {"tflop tflops", "flop", 1e12},
    {"op ops", "op", 1},
    {"bit bits", "B", 1.0 / 8},
});

/// These are times only where a duration is expected: elsewhere "2d" is a dimension, and "m" a length.
constexpr auto duration_letters = std::to_array<Spellings>({{"m", "s", 60}, {"d", "s", 86400}});

/// What is held for a time, as in "core-hours".
constexpr auto held_units =
    std::to_array<Spellings>({{"core", "core-s", 1}, {"cpu", "core-s", 1}, {"node", "node-s", 1}, {"gpu", "gpu-s", 1}});

std::optional<Unit> look_up(std::span<const Spellings> table, std::string_view name) {
    const auto found = std::ranges::find_if(table, [&](const auto& row) { return is_one_of(name, row.words); });
    return found == table.end() ? std::nullopt : std::optional{Unit{std::string(found->base), found->factor}};
}

std::optional<Unit> simple_unit(std::string_view name) {
    for (const auto& held : held_units) {
        // "cores" are no core-seconds.
        if (name.size() > held.words.size() && !same_letters(name.substr(held.words.size()), "s") &&
            same_letters(name.substr(0, held.words.size()), held.words)) {
            name.remove_prefix(held.words.size());
            const auto time = look_up(known_units, name.substr(name.find_first_of("-_ *") == 0 ? 1 : 0));
            return time && time->base == "s" ? std::optional{Unit{std::string(held.base), time->factor}} : std::nullopt;
        }
    }
    auto unit = look_up(known_units, name);
    // Sizes in "Mb" are bits by IEEE 1541, but often bytes by habit, so they convert only among themselves.
    if (unit && name.size() > 1 && std::isupper(static_cast<unsigned char>(name[0])) != 0 && name.ends_with('b')) {
        return Unit{"Kb", unit->factor / 1e3};
    }
    return unit;
}

Unit side_of_quotient(std::string_view name) {
    // In a rate, a small "b" is a bit (IEEE 1541), unless the prefix shows that letter case was not kept.
    if (const auto size = look_up(known_units, name); size && name.ends_with('b') && name.find_first_of("mgt") != 0) {
        return {"B", size->factor / 8};
    }
    const auto counted = look_up(counted_units, name);
    return counted ? *counted : simple_unit(name).value_or(Unit{lowercase(name)});
}

/// Empty unless the name is a quotient with a time on one side.
std::optional<std::pair<Unit, Unit>> split_quotient(std::string_view name) {
    if (is_one_of(name, "bps kbps mbps gbps tbps")) {
        const auto size = name.substr(0, name.size() - 2);
        return std::pair{side_of_quotient(size.ends_with('B') ? std::string(size) : std::string(size) + "it"),
                         Unit{"s"}};
    }
    for (const std::string_view bar : {"/", " per ", "_per_"}) {
        if (const auto at = name.rfind(bar); at != std::string_view::npos) {
            std::pair sides{side_of_quotient(trim(name.substr(0, at))),
                            side_of_quotient(trim(name.substr(at + bar.size())))};
            return sides.first.base == "s" || sides.second.base == "s" ? std::optional{sides} : std::nullopt;
        }
    }
    return std::nullopt;
}

/// Takes a finite number that is not negative off the front of `text`.
std::optional<double> take_amount(std::string_view& text, std::chars_format format = std::chars_format::fixed) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(end - text.size(), end, value, format);
    if (error != std::errc{} || !std::isfinite(value) || std::signbit(value)) {
        return std::nullopt;
    }
    text = {stop, end};
    return value;
}

/// "[hours:]minutes:seconds", or after days, as in Slurm, "hours:minutes[:seconds]".
std::optional<double> colon_seconds(std::string_view text, bool after_days) {
    const auto colons = std::ranges::count(text, ':');
    // Two fields are a clock only in its strict form, since "0:9" may be an exit code, and "1:4" a ratio.
    const auto last = text.substr(text.rfind(':') + 1);
    if (colons > 2 || (colons == 1 && (std::min(last.find('.'), last.size()) != 2 || last[0] > '5'))) {
        return std::nullopt;
    }
    double seconds = 0;
    for (auto left = colons; left >= 0; --left) {
        const auto field = take_amount(text);
        if (!field || (left > 0 ? !text.starts_with(':') : !text.empty())) {
            return std::nullopt;
        }
        text.remove_prefix(left > 0 ? 1 : 0);
        seconds = (60 * seconds) + *field;
    }
    return seconds * (after_days && colons == 1 ? 60 : 1);
}

/// Amounts of ever smaller units, or days before a time of the clock.
std::optional<double> summed_seconds(std::string_view text, int least_fields) {
    double seconds = 0;
    double previous = HUGE_VAL;
    for (; !text.empty(); --least_fields) {
        if (previous >= 86400 && text.find(':') < text.find_first_of("- dD")) {
            const auto rest = colon_seconds(text, previous == 86400);
            return rest ? std::optional{seconds + *rest} : std::nullopt;
        }
        const auto amount = take_amount(text);
        const auto written = text.substr(0, text.find_first_of("0123456789"));
        text.remove_prefix(written.size());
        auto name = trim(written.substr(0, written.find(',')));
        name = written == "-" && text.find(':') != std::string_view::npos ? "d" : name;
        auto unit = look_up(duration_letters, name);
        unit = unit ? unit : look_up(known_units, name);
        if (!amount || !unit || unit->base != "s" || unit->factor >= previous) {
            return std::nullopt;
        }
        previous = unit->factor;
        seconds += *amount * unit->factor;
    }
    return least_fields <= 0 ? std::optional{seconds} : std::nullopt;
}

std::optional<double> if_finite(std::optional<double> value) {
    return value && std::isfinite(*value) ? value : std::nullopt;
}

}  // namespace

std::optional<Unit> find_unit(std::string_view name) {
    name = trim(name);
    if (const auto sides = split_quotient(name)) {
        return Unit{sides->first.base + "/" + sides->second.base, sides->first.factor / sides->second.factor};
    }
    return simple_unit(name);
}

std::vector<std::string_view> name_words(std::string_view name) {
    std::vector<std::string_view> words;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= name.size(); ++at) {
        const bool is_gap = at == name.size() || std::string_view(" _-./#").find(name[at]) != std::string_view::npos;
        // The capitals in "MiB" and "kWh" start no word.
        if (is_gap || (at >= start + 3 && std::isupper(static_cast<unsigned char>(name[at])) != 0 &&
                       std::islower(static_cast<unsigned char>(name[at - 1])) != 0)) {
            if (at > start) {
                words.push_back(name.substr(start, at - start));
            }
            if (name.substr(at).starts_with('/')) {
                words.emplace_back("per");
            }
            start = is_gap ? at + 1 : at;
        }
    }
    return words;
}

std::string unit_in_name(std::string_view name) {
    auto words = name_words(name);
    const bool ends_in_min = words.size() > 1 && is_one_of(words.back(), "min");
    while (!words.empty() && is_one_of(words.back(), "mean avg median min max sum total elapsed p50 p90 p95 p99")) {
        words.pop_back();
    }
    const auto word = [&](std::size_t back) { return back < words.size() ? words[words.size() - 1 - back] : ""; };
    if (is_one_of(word(1), "per")) {
        const auto quotient = fmt::format("{}/{}", word(2), word(0));
        return find_unit(word(2)) && find_unit(quotient) ? quotient : "";
    }
    const auto base = find_unit(word(0)).value_or(Unit{}).base;
    if (base == "s" && is_one_of(word(1), "core node")) {
        return fmt::format("{}-{}", word(1), word(0));
    }
    if (base == "s" && word(1).size() > 1 && is_one_of(find_unit(word(1)).value_or(Unit{}).base, "B Kb")) {
        return fmt::format("{}/{}", word(1), word(0));
    }
    // A lone letter is more often a label, as in "time_b", and "flops" and "bytes" are counts.
    if (base == "s" || (word(0).size() > 1 && !is_one_of(word(0), "bytes") && is_one_of(base, "B Kb B/s J W"))) {
        return std::string(word(0));
    }
    const auto is_time = [](std::string_view other) {
        return lowercase(other).ends_with("time") || is_one_of(other, "wall wallclock elapsed duration");
    };
    return ends_in_min && std::ranges::any_of(name_words(name), is_time) ? "min" : "";
}

std::optional<double> conversion(std::string_view from, std::string_view to) {
    if (from == to) {
        return 1;
    }
    const auto source = find_unit(from);
    const auto target = find_unit(to);
    if (!source || !target || source->base != target->base || is_rate(from) != is_rate(to)) {
        return std::nullopt;
    }
    return source->factor / target->factor;
}

double seconds_per(std::string_view unit, std::string_view what) {
    const auto letter = look_up(duration_letters, unit);
    const auto factor = letter ? letter->factor : conversion(unit.empty() ? "s" : unit, "s");
    if (!factor) {
        throw InputError(
            fmt::format("{} is in {}, which is no unit of time. Write s, ms, min or h", what, in_quotes(unit)));
    }
    return *factor;
}

std::optional<double> core_seconds_per(std::string_view unit) {
    const auto found = find_unit(unit.empty() ? "s" : unit);
    return found && (found->base == "s" || found->base == "core-s") ? std::optional{found->factor} : std::nullopt;
}

bool is_rate(std::string_view unit) {
    if (const auto sides = split_quotient(trim(unit))) {
        const auto& [above, below] = *sides;
        return below.base == "s" && (above.base != "s" || above.factor < below.factor);
    }
    return simple_unit(trim(unit)).value_or(Unit{}).base.ends_with("/s");
}

std::optional<Quantity> with_suffix(double number, std::string_view suffix) {
    if (suffix == "k") {
        return Quantity{1000 * number};
    }
    if (const auto power = std::string_view("KMGT").find(suffix); suffix.size() == 1 && power < 4) {
        return Quantity{std::ldexp(number, 10 * static_cast<int>(power + 1)), "B"};
    }
    return suffix.empty() || find_unit(suffix) ? std::optional{Quantity{number, suffix}} : std::nullopt;
}

std::optional<double> parse_clock(std::string_view text) {
    return if_finite(summed_seconds(trim(text), 2));
}

std::optional<Quantity> parse_quantity(std::string_view text) {
    if (const auto seconds = parse_clock(text)) {
        return Quantity{*seconds, "s"};
    }
    text = trim(text);
    const auto amount = take_amount(text, std::chars_format::general);
    const auto quantity = amount ? with_suffix(*amount, trim(text)) : std::nullopt;
    return quantity && std::isfinite(quantity->value) ? quantity : std::nullopt;
}

std::optional<double> parse_in(std::string_view text, std::string_view unit) {
    const auto quantity = parse_quantity(text);
    if (!quantity || quantity->unit.empty()) {
        return quantity ? std::optional{quantity->value} : std::nullopt;
    }
    const auto factor = unit.empty() && quantity->unit == "B" ? 1 : conversion(quantity->unit, unit);
    return factor ? if_finite(quantity->value * *factor) : std::nullopt;
}

std::optional<double> parse_duration(std::string_view text) {
    const auto seconds = parse_in(text, "s");
    return seconds ? seconds : if_finite(summed_seconds(trim(text), 1));
}

}  // namespace scalescout
