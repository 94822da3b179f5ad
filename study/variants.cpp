#include "study/variants.hpp"

#include <algorithm>

#include "modeler/data/courses.hpp"

namespace scalescout {
namespace {

std::string_view category_value(const Labels& categories, const std::string& name) {
    const auto found = std::ranges::find(categories, name, &Labels::value_type::first);
    return found != categories.end() ? found->second : std::string_view{};
}

}  // namespace

bool is_of(const Labels& variant, const Labels& categories) {
    return std::ranges::all_of(
        variant, [&](const auto& label) { return category_value(categories, label.first) == label.second; });
}

const Study* find_variant(const Variants& variants, const Labels& categories) {
    const auto found = std::ranges::find_if(variants, [&](const Study& one) { return is_of(one.variant, categories); });
    return found != variants.end() ? &*found : nullptr;
}

Measurements runs_of(const Labels& variant, const Measurements& measured) {
    auto own = measured;
    std::erase_if(own.series, [&](const Series& series) { return !is_of(variant, series.categories); });
    std::vector<bool> keep(own.runs.size());
    for (std::size_t run = 0; run < keep.size(); ++run) {
        keep[run] = is_of(variant, own.runs[run].categories);
    }
    // Most formats give the categories of values alone.
    for (const auto& series : own.series) {
        for_each_run(series, [&](const auto& one) {
            if (one.run != no_run) {
                keep[one.run] = true;
            }
        });
    }
    keep_runs(own, keep);
    return own;
}

void keep_runs(Measurements& measured, const std::vector<bool>& keep) {
    std::vector<Run> kept;
    std::vector<std::uint32_t> new_index;
    for (std::size_t run = 0; run < keep.size(); ++run) {
        new_index.push_back(static_cast<std::uint32_t>(kept.size()));
        if (keep[run]) {
            kept.push_back(std::move(measured.runs[run]));
        }
    }
    measured.runs = std::move(kept);
    for (auto& series : measured.series) {
        erase_runs_if(series, [&](const auto& one) { return one.run != no_run && !keep[one.run]; });
        for_each_run(series, [&](auto& one) { one.run = one.run == no_run ? no_run : new_index[one.run]; });
    }
}

}  // namespace scalescout
