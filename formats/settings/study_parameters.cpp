#include "formats/settings/study_parameters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "study/range.hpp"

namespace scalescout::formats {
namespace {

constexpr std::size_t most_study_parameters = 16;
constexpr std::size_t most_variants_modeled = 100;
constexpr std::size_t most_variants_searched = 10'000;

/// The values to take from each of so many ranges.
std::size_t values_per_range(std::size_t ranges, Purpose purpose) {
    const bool search = purpose == Purpose::search;
    const double even_share = std::pow(search ? 1e5 : 1e4, 1.0 / static_cast<double>(std::max<std::size_t>(ranges, 1)));
    return std::clamp<std::size_t>(static_cast<std::size_t>(even_share + 1e-6), 3,
                                   search ? 1024 : most_values_to_climb);
}

std::vector<double> range_values(const Setting& entry, std::size_t most) {
    entry.allow_only({"min", "max", "multiple_of", "powers_of"});
    if (entry.find("min") == nullptr || entry.find("max") == nullptr) {
        entry.fail(
            fmt::format("the range of \"{0}\" needs both ends, as in {0} = {{ min = 10, max = 1e6 }}", entry.key));
    }
    const auto amount_of = [&](const char* key) {
        const auto* setting = entry.find(key);
        return setting != nullptr ? std::optional{setting->amount()} : std::nullopt;
    };
    const Range range{*amount_of("min"), *amount_of("max"), amount_of("multiple_of"), amount_of("powers_of")};
    if (range.multiple_of == 0) {
        entry.fail("multiple_of cannot be 0. Give the step between two values");
    }
    if (range.powers_of.value_or(2) <= 1) {
        entry.fail("powers_of must be above 1, as in powers_of = 2");
    }
    auto values = values_in(range, most);
    if (values.empty()) {
        entry.fail(fmt::format("the range of \"{}\" holds no value from {} to {}. Widen it", entry.key,
                               exact_number(range.min), exact_number(range.max)));
    }
    return values;
}

std::vector<Labels> with_each_text(const std::vector<Labels>& variants, const Setting& entry, std::size_t most) {
    if (variants.size() * entry.items().size() > most) {
        entry.fail(fmt::format("a study may have at most {} combinations of text values. List fewer", most));
    }
    std::vector<std::string> texts;
    for (const auto& item : entry.items()) {
        const auto text = item.word();
        if (std::ranges::count(texts, text) > 0) {
            item.fail(fmt::format("\"{}\" lists {} twice. List it once", entry.key, in_quotes(text)));
        }
        if (std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; })) {
            item.fail(fmt::format(
                "a value of \"{0}\" holds a control character. Name it here, and put its text in [linked.{0}]",
                entry.key));
        }
        texts.push_back(text);
    }
    std::vector<Labels> finer;
    for (const auto& variant : variants) {
        for (const auto& text : texts) {
            finer.emplace_back(variant).emplace_back(entry.key, text);
        }
    }
    return finer;
}

}  // namespace

bool takes_text(const Setting& parameter) {
    return std::ranges::count(parameter.items(), Setting::Kind::text, &Setting::kind) > 0;
}

std::vector<double> listed_values(const Setting& entry) {
    std::vector<double> values;
    for (const auto& item : entry.items()) {
        values.push_back(item.amount());
    }
    if (values.empty()) {
        entry.fail(fmt::format("\"{0}\" has no values. List them, as in {0} = [2, 4, 8]", entry.key));
    }
    std::ranges::sort(values);
    if (const auto twice = std::ranges::adjacent_find(values); twice != values.end()) {
        entry.fail(fmt::format("\"{}\" lists {} twice. List it once", entry.key, exact_number(*twice)));
    }
    return values;
}

StudyParameters read_parameters(const Setting& document, Purpose purpose) {
    const auto* table = document.find("parameters");
    if (table == nullptr || table->entries().empty()) {
        document.fail("the study has no parameters. Add [parameters], and below it a line such as: p = [2, 4, 8, 16]");
    }
    const auto& entries = table->entries();
    if (entries.size() > most_study_parameters) {
        entries[most_study_parameters].fail(
            fmt::format("a study may have at most {} parameters. Remove some", most_study_parameters));
    }
    const auto most = values_per_range(std::ranges::count(entries, Setting::Kind::table, &Setting::kind), purpose);
    StudyParameters parameters{.variants = {{}}};
    for (const auto& entry : entries) {
        if (takes_text(entry)) {
            parameters.variants =
                with_each_text(parameters.variants, entry,
                               purpose == Purpose::search ? most_variants_searched : most_variants_modeled);
        } else {
            parameters.names.push_back(entry.key);
            parameters.values.push_back(entry.kind == Setting::Kind::table ? range_values(entry, most)
                                                                           : listed_values(entry));
        }
    }
    if (parameters.names.empty() && purpose == Purpose::prediction) {
        entries[0].fail(
            "every parameter is text, and a model needs one that is a number. Write numbers without quotes, or add one "
            "such as n = [10, 20, 40]");
    }
    return parameters;
}

}  // namespace scalescout::formats
