#include "modeler/data/direction.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cctype>
#include <set>
#include <string>
#include <string_view>

namespace scalescout::modeler {
namespace {

constexpr std::string_view time_words =
    " ns us ms s sec secs second seconds min minute minutes h hr hour hours d day days cycle ";
/// A plain "flops" or "ops" may be a count, and "rate" that of misses or errors.
constexpr std::string_view rate_words =
    " throughput goodput bandwidth bw speed speedup efficiency fom kflops mflops gflops tflops pflops mips mops gops"
    " iops qps rps tps fps kbps mbps gbps gups mlups glups teps mteps gteps ";
constexpr std::string_view cost_words = " time latency duration elapsed runtime ";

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

bool higher_is_better(const Series& series) {
    if (series.higher_is_better) {
        return *series.higher_is_better;
    }
    const auto words = words_of(series.metric + " " + series.unit);
    // With a unit, it is the time of a phase of that name.
    if (words == std::vector<std::string>{"load", "balance"}) {
        return true;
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
        return time_words.find(" " + per[-1] + " ") < time_words.find(" " + per[1] + " ");
    }
    return !has(cost_words) && (per != words.end() || has(rate_words));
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
