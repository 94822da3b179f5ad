#include "answers/matching/priors.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>
#include <scalescout/fit.hpp>

#include <algorithm>
#include <map>
#include <set>

#include "answers/matching/versions.hpp"
#include "base/text.hpp"
#include "study/alignment.hpp"

namespace scalescout {
namespace {

template <class SeriesOrModel>
std::string label_of(const SeriesOrModel& named) {
    return fmt::format("{} ({})", named.region, named.metric);
}

std::string labels_of(const Measurements& measurements) {
    std::vector<std::string> labels(measurements.series.size());
    std::ranges::transform(measurements.series, labels.begin(), label_of<Series>);
    return name_list(labels);
}

Measurements with_parameters(const std::vector<std::string>& parameters, Measurements old, const std::string& path) {
    try {
        return align(Study{.parameters = parameters}, old);
    } catch (const InputError&) {
        throw InputError(
            fmt::format("{}: a prior must vary the same parameters ({}), but it has {}. Rename its columns, "
                        "or keep one value of each other parameter with `scalescout convert --where`",
                        path, name_list(parameters), name_list(old.parameters)));
    }
}

/// Keeps the old series that have a counterpart, and names the new ones that have none.
void keep_counterparts(Measurements& old, const Measurements& measured, const std::string& path,
                       std::vector<std::string>& warnings) {
    std::map<std::string, std::vector<const Series*>> by_label;
    for (const auto& series : old.series) {
        by_label[label_of(series)].push_back(&series);
    }
    std::set<const Series*> chosen;
    std::vector<std::string> unmatched;
    for (const auto& series : measured.series) {
        const auto& rivals = by_label[label_of(series)];
        auto found = std::ranges::find(rivals, series.categories, &Series::categories);
        if (found == rivals.end() && rivals.size() > 1) {
            throw InputError(
                fmt::format("{}: it has {} series that could be the prior of {}. Keep one with `scalescout "
                            "convert --where`",
                            path, rivals.size(), label_of(series)));
        }
        if (rivals.empty()) {
            unmatched.push_back(label_of(series));
        } else {
            chosen.insert(found == rivals.end() ? rivals.front() : *found);
        }
    }
    if (chosen.empty()) {
        throw InputError(
            fmt::format("{}: the prior has no region and metric in common with the measurements. It has {}; "
                        "they have {}. Name them alike",
                        path, labels_of(old), labels_of(measured)));
    }
    if (!unmatched.empty()) {
        warnings.push_back(fmt::format("{}: it has no prior for {}", path, name_list(unmatched)));
    }
    std::vector<Series> kept;
    kept.reserve(chosen.size());
    for (const auto* series : chosen) {
        kept.push_back(*series);
    }
    old.series = std::move(kept);
}

}  // namespace

Measurements matched_prior(Measurements old, const std::string& path, const Measurements& measured,
                           std::vector<std::string>& warnings) {
    if (old.series.empty()) {
        throw InputError(fmt::format("{}: it holds no measurements, so it cannot be a prior", path));
    }
    old = with_parameters(measured.parameters, std::move(old), path);
    match_parameter_units(measured, old, warnings);
    if (old.series.size() == 1 && measured.series.size() == 1) {
        // With one series on each side, there is no doubt which belong together, whatever they are called.
        old.series.front().region = measured.series.front().region;
        old.series.front().metric = measured.series.front().metric;
    } else if (!measured.series.empty()) {
        keep_counterparts(old, measured, path, warnings);
    }
    return old;
}

std::vector<Model> fit_priors(const Measurements& matched, const std::string& path, const FitOptions& options,
                              std::vector<std::string>& warnings) {
    auto priors = fit(matched, options);
    std::erase_if(priors, [&](const Model& prior) {
        if (!prior.error.empty()) {
            warnings.push_back(fmt::format("{}: {} gives no prior: {}", path, prior.region, prior.error));
        }
        return !prior.error.empty();
    });
    return priors;
}

void add_missing_priors(const Measurements& measured, const FitOptions& options, std::vector<std::string>& warnings) {
    std::set<std::string> known;
    for (const auto& prior : options.priors) {
        known.insert(label_of(prior));
    }
    std::vector<std::string> missing;
    for (const auto& series : measured.series) {
        if (!known.empty() && !known.contains(label_of(series))) {
            missing.push_back(label_of(series));
        }
    }
    if (!missing.empty()) {
        warnings.push_back(fmt::format("there is no prior for {}", name_list(missing)));
    }
}

void add_dropped_priors(const std::vector<Model>& models, std::vector<std::string>& warnings) {
    for (const auto& model : models) {
        for (const auto& diagnostic : model.error.empty() ? model.diagnose() : std::vector<Diagnostic>{}) {
            if (diagnostic.kind == "prior_dropped") {
                warnings.push_back(fmt::format("{}: {}", model.region, diagnostic.message));
            }
        }
    }
}

}  // namespace scalescout
