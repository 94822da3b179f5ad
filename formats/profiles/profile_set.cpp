#include "formats/profiles/profile_set.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/units.hpp"
#include "modeler/data/profile.hpp"

namespace scalescout::formats {

void RankProfiles::add(const std::string& rank, Profile profile, const Source& source) {
    if (!by_rank_.contains(rank)) {
        by_rank_.emplace(rank, std::move(profile));
        return;
    }
    for (const auto& [region, cost, calls] : profile.paths()) {
        by_rank_[rank].add(region, cost, calls, source);
    }
}

void RankProfiles::for_each_value(const Source& source, const Take& take) const {
    const auto ranks = static_cast<double>(by_rank_.size());
    const Profile* described = nullptr;
    Profile sum;
    std::vector<double> greatest;
    for (const auto& [rank, profile] : by_rank_) {
        described = profile.paths().empty() ? described : &profile;
        for (const auto& [region, cost, calls] : ranks > 1 ? profile.paths() : sum.paths()) {
            const auto* path = &sum.add(region, cost, calls, source);
            greatest.resize(sum.paths().size());
            auto& most = greatest[path - sum.paths().data()];
            most = std::max(most, cost);
        }
    }
    if (described == nullptr) {
        return;
    }
    if (described->kind.period > 0) {
        take("main", period_metric, described->kind.unit, described->kind.period / ranks);
    }
    const auto metric = std::string(self_prefix) + described->kind.quantity;
    const auto& paths = ranks > 1 ? sum.paths() : described->paths();
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const auto& [region, cost, calls] = paths[index];
        take(region, metric, described->kind.unit, cost / ranks);
        if (calls > 0) {
            take(region, calls_metric, "", calls / ranks);
        }
        if (ranks > 1) {
            take(region, std::string(max_prefix) + metric, described->kind.unit, greatest[index]);
        }
    }
}

void ProfileSet::add(Profile profile, Labels fields) {
    if (!empty() && fields.empty()) {
        source_.fail(0,
                     "a profile does not say at which size it was taken. Put that in each file's name, and pass a "
                     "template such as --extract-name 'n{{n}}.prof'");
    }
    if (!empty() && profile.kind.quantity != quantity_) {
        source_.fail(0, "some profiles hold {} and some {}. Read those of one profiler", quantity_,
                     profile.kind.quantity);
    }
    quantity_ = profile.kind.quantity;
    if (const auto rank = std::ranges::find(fields, "rank", &Labels::value_type::first); rank != fields.end()) {
        const auto name = rank->second;
        fields.erase(rank);
        ranked_[fields].add(name, std::move(profile), source_);
    } else {
        RankProfiles alone;
        alone.add("", std::move(profile), source_);
        add_run(alone, fields);
    }
}

void ProfileSet::add_run(const RankProfiles& ranks, const Labels& fields) {
    std::vector<std::string> names;
    Point values;
    Labels categories;
    for (const auto& [name, text] : fields) {
        if (is_one_of(name, "rep run")) {
            continue;
        }
        if (const auto value = parse_in(text, "")) {
            names.push_back(name);
            values.push_back(*value);
        } else {
            categories.emplace_back(name, text);
        }
    }
    if (names.empty()) {
        names = {"run"};
        values = {1};
    }
    auto& collector = collector_ ? *collector_ : collector_.emplace(source_, names);
    if (names != collector.parameters()) {
        source_.fail(0, "some names give numbers for {}, and others for {}. Name the files alike", name_list(names),
                     name_list(collector.parameters()));
    }
    const auto point = collector.point(values, 0);
    const auto run = static_cast<std::uint32_t>(collector.runs().size());
    collector.runs().push_back({.point = point, .id = std::to_string(run + 1), .categories = categories});
    ranks.for_each_value(source_, [&](auto region, auto metric, auto unit, double value) {
        collector.add(collector.series(region, metric, categories), {point, value, run}, unit);
    });
}

Measurements ProfileSet::finish() {
    for (const auto& [fields, ranks] : ranked_) {
        add_run(ranks, fields);
    }
    auto measured = collector_ ? collector_->finish() : Measurements{};
    if (measured.series.empty()) {
        source_.fail(0, "the profile holds no function. Profile a longer run");
    }
    return measured;
}

}  // namespace scalescout::formats
