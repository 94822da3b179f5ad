#include "modeler/data/direction.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cctype>
#include <set>
#include <string>
#include <string_view>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "base/units.hpp"

namespace scalescout::modeler {
namespace {

constexpr std::string_view time_words =
    " ns us ms s sec secs second seconds min minute minutes h hr hour hours d day days cycle ";
/// A plain "flops" or "ops" may be a count, and "rate" that of misses or errors.
constexpr std::string_view rate_words =
    " throughput goodput bandwidth bw speed speedup efficiency fom kflops mflops gflops tflops pflops mips mops gops"
    " iops qps rps tps fps kbps mbps gbps gups mlups glups teps mteps gteps ";
constexpr std::string_view cost_words = " time latency duration elapsed runtime ";
/// These show a cost unless the metric is one per time.
constexpr std::string_view amount_words =
    " cost value wall walltime wallclock memory mem rss maxrss bytes allocs energy power cycles instructions calls "
    "visits"
    " error errors loss miss misses fault faults overhead ";
constexpr std::string_view two_way_words =
    " score scores performance perf rate rating result accuracy quality utilization utilisation ";

bool is_among(std::string_view words, const std::string& word) {
    return words.find(" " + word + " ") != std::string_view::npos;
}

/// In lower case, split at signs and at the capitals of camel case. A slash is the word "per".
std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto letter = [&](std::size_t at) {
            return static_cast<unsigned char>(at < text.size() ? text[at] : ' ');
        };
        const bool starts_word = std::isupper(letter(i)) && std::islower(letter(i - 1)) && std::islower(letter(i + 1));
        if (starts_word || !std::isalpha(letter(i))) {
            words.insert(words.end(), {text[i] == '/' ? "per" : "", ""});
        }
        if (std::isalpha(letter(i))) {
            words.back() += static_cast<char>(std::tolower(letter(i)));
        }
    }
    std::erase(words, "");
    return words;
}

}  // namespace

Direction direction_of(const Series& series) {
    const auto higher_if = [](bool is_rate) { return is_rate ? Direction::higher : Direction::lower; };
    if (series.higher_is_better) {
        return higher_if(*series.higher_is_better);
    }
    const auto words = words_of(series.metric + " " + series.unit);
    // With a unit, it is the time of a phase of that name.
    if (words == std::vector<std::string>{"load", "balance"}) {
        return Direction::higher;
    }
    const auto has = [&](std::string_view kind) {
        return std::ranges::any_of(words, [&](const auto& word) { return is_among(kind, word); });
    };
    // Simulated time per real time is a rate only this way round: ns/day is one, and hours/ns is a cost.
    const auto per_time = [](const std::string& first, const std::string& second) {
        return first == "per" && is_among(time_words, second);
    };
    const auto per = std::ranges::adjacent_find(words, per_time);
    if (per != words.end() && per != words.begin() && is_among(time_words, per[-1])) {
        return higher_if(time_words.find(" " + per[-1] + " ") < time_words.find(" " + per[1] + " "));
    }
    if (has(cost_words) || per != words.end() || has(rate_words)) {
        return higher_if(!has(cost_words));
    }
    if (has(amount_words) || has(time_words) || find_unit(series.unit)) {
        return Direction::lower;
    }
    return has(two_way_words) ? Direction::in_doubt : Direction::unstated;
}

void ask_for_direction(const std::string& metric) {
    throw InputError(fmt::format("is more of {0} better or worse? The answer depends on it. Pass {2} {1} or {3} {1}",
                                 in_quotes(metric), shell_word(metric), option_name("higher-is-better"),
                                 option_name("lower-is-better")));
}

void require_direction(const Series& series) {
    if (direction_of(series) == Direction::in_doubt) {
        ask_for_direction(series.metric);
    }
}

void set_directions(Measurements& measurements, std::span<const std::string> higher,
                    std::span<const std::string> lower) {
    std::set<std::string> metrics;
    for (auto& series : measurements.series) {
        metrics.insert(series.metric);
        if (const bool rises = std::ranges::count(higher, series.metric) > 0;
            rises || std::ranges::count(lower, series.metric) > 0) {
            series.higher_is_better = rises;
        }
    }
    for (const auto names : {higher, lower}) {
        for (const auto& name : names) {
            if (!metrics.contains(name) && !metrics.empty()) {
                throw InputError(fmt::format("there is no metric \"{}\" to give a direction. Choose from: {}", name,
                                             fmt::join(metrics, ", ")));
            }
            if (std::ranges::count(higher, name) > 0 && std::ranges::count(lower, name) > 0) {
                throw InputError(fmt::format("\"{}\" cannot be better both higher and lower. Keep one", name));
            }
        }
    }
}

}  // namespace scalescout::modeler
