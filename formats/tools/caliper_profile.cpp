#include "formats/tools/caliper_profile.hpp"

#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "formats/files/limits.hpp"
#include "modeler/data/call_tree.hpp"

namespace scalescout::formats {

void CaliperProfile::begin_record(const std::vector<std::string_view>& names, std::string_view rank,
                                  std::string_view thread, std::uint32_t line) {
    if (rank.find_first_not_of("0123456789.") != std::string_view::npos) {
        source_.fail(line, "the rank {} is no number. Use the profile as Caliper wrote it", in_quotes(rank));
    }
    // Thread 0 is the one that runs outside of parallel regions.
    location_ = rank.empty() && !thread.empty() ? "0" : rank;
    location_ += thread.empty() || thread == "0" ? "" : fmt::format(":{}", thread);
    if (!rank.empty()) {
        ranks_.emplace(rank);
    }
    if (!location_.empty()) {
        locations_.insert(location_);
    }
    path_ = nullptr;
    if (names.empty()) {
        return;
    }
    auto name = fmt::format("{}", fmt::join(names.rbegin(), names.rend(), call_separator));
    const auto number = path_numbers_(name);
    if (number == paths_.size()) {
        if (path_bytes_ += name.size(); path_bytes_ > limits::call_path_bytes) {
            source_.fail(line, "the call paths take more than {} MiB. Filter the call tree",
                         limits::call_path_bytes >> 20U);
        }
        paths_.push_back({std::move(name), line});
    }
    path_ = &paths_[number];
}

void CaliperProfile::add_value(const CaliperMetric& metric, double value) {
    if (path_ == nullptr) {
        return;
    }
    const auto number = metric_numbers_(metric.name);
    metrics_.resize(metric_numbers_.size(), metric);
    // Records of one path and location differ in other keys, such as the iteration.
    const auto [entry, is_new] = path_->values[number].try_emplace(location_, value);
    if (!is_new) {
        auto& kept = entry->second;
        kept = metric.name.starts_with("min#")   ? std::min(kept, value)
               : metric.name.starts_with("max#") ? std::max(kept, value)
                                                 : kept + value;
    }
}

void CaliperProfile::write_metrics(SheetBuilder& sheet, const Path& path) const {
    for (const auto& [number, by_location] : path.values) {
        const auto& metric = metrics_[number];
        const auto name = metric.alias.empty() ? metric.name : metric.alias;
        const auto unit = metric.unit.empty() ? "" : fmt::format(" ({})", metric.unit == "sec" ? "s" : metric.unit);
        // As in "inclusive#sum#time.duration", "iscale#time.duration.ns" and "time (inc)".
        static const RE2 inclusive(R"((?i)inclusive|iscale#|\(i(nc)?\))");
        const Hint hint{.role = Role::values,
                        .inclusive = RE2::PartialMatch(fmt::format("{} {}", metric.name, metric.alias), inclusive)};
        double sum = 0;
        double least = HUGE_VAL;
        double most = -HUGE_VAL;
        for (const auto& [location, value] : by_location) {
            sum += value;
            least = std::min(least, value);
            most = std::max(most, value);
        }
        const auto scaling = source_.options.scaling;
        const bool is_by_location = !by_location.contains("");
        const auto count = !is_by_location || scaling == Scaling::strong ? 1
                           : scaling == Scaling::weak                    ? locations_.size()
                                                                         : by_location.size();
        sheet.set(std::string(name) + unit,
                  exact_number(is_by_location && scaling == Scaling::max ? most : sum / static_cast<double>(count)),
                  hint);
        if (is_by_location) {
            sheet.set(fmt::format("min {}{}", name, unit), exact_number(least), hint);
            sheet.set(fmt::format("max {}{}", name, unit), exact_number(most), hint);
        }
    }
}

Sheet CaliperProfile::finish() {
    if (std::ranges::all_of(paths_, [](const Path& path) { return path.values.empty(); })) {
        source_.fail(0, "holds no values of regions. Record a profile, as with CALI_CONFIG=spot");
    }
    const auto mixed = std::ranges::find_if(paths_, [](const Path& path) {
        return std::ranges::any_of(
            path.values, [](const auto& metric) { return metric.second.contains("") && metric.second.size() > 1; });
    });
    if (mixed != paths_.end()) {
        source_.warn(mixed->line, "only some records of {} name a rank, so its values are sums over all ranks",
                     in_quotes(mixed->name));
    }
    // Of settings that follow each other, the first is kept: the number of ranks, under any of its names.
    constexpr std::string_view rank_counts = "mpi.world.size jobsize";
    std::ranges::stable_partition(metadata_, [&](const auto& entry) { return is_one_of(entry.first, rank_counts); });
    if (!ranks_.empty() && (metadata_.empty() || !is_one_of(metadata_[0].first, rank_counts))) {
        metadata_.insert(metadata_.begin(), {"mpi.world.size", std::to_string(ranks_.size())});
    }
    SheetBuilder sheet(source_);
    for (const auto& path : paths_) {
        sheet.add_row(path.line);
        for (const auto& [name, text] : metadata_) {
            sheet.set(name, text, {is_one_of(name, rank_counts) ? Role::parameter : Role::open, true});
        }
        sheet.set("profile", "1", {Role::parameter, true});  // for want of any other
        sheet.set("region", path.name, {Role::region});
        write_metrics(sheet, path);
    }
    return sheet.finish();
}

}  // namespace scalescout::formats
