#include "agent/state/model_belief.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>

#include "modeler/data/courses.hpp"

namespace scalescout::agent {
namespace {

constexpr std::size_t most_fitted = 256;
constexpr std::size_t most_followed = 8;
constexpr std::size_t formulas_followed = 48;

/// A series with marks is the time of the whole run.
double peak(const Series* series) {
    double greatest = series->courses.empty() ? 0 : HUGE_VAL;
    for (const auto& sample : series->samples) {
        greatest = std::max(greatest, std::abs(sample.value));
    }
    return greatest;
}

}  // namespace

std::optional<ModelBelief> ModelBelief::of(const PlanRequest& request, const std::string& metric) {
    const auto& measured = request.measured;
    std::vector<const Series*> chosen;
    for (const auto& series : measured.series) {
        if (series.metric == metric && !has_no_runs(series)) {
            chosen.push_back(&series);
        }
    }
    if (chosen.size() > most_fitted) {
        std::ranges::stable_sort(chosen, std::greater{}, peak);
        chosen.resize(most_fitted);
    }
    auto options = request.fit_options;
    options.assumptions.insert(options.assumptions.begin(), request.study.assumptions.begin(),
                               request.study.assumptions.end());
    std::vector<Model> models;
    if (chosen.size() == 1) {
        models.push_back(fit(measured, *chosen.front(), options));
    } else if (!chosen.empty()) {
        Measurements part{measured.parameters, measured.points, {}, measured.runs};
        std::ranges::transform(chosen, std::back_inserter(part.series), [](const Series* series) { return *series; });
        models = fit(part, options);
    }
    ModelBelief belief;
    auto& regions = belief.regions_;
    for (auto& model : models) {
        if (!model.error.empty()) {
            continue;
        }
        Region region{std::move(model)};
        for (const auto& target : request.study.targets) {
            const auto prediction = region.model.predict(target);
            const double size = std::max(std::abs(prediction.value), 1e-300);
            region.weight += size;
            region.precision =
                std::max(region.precision, std::min((prediction.high - prediction.low) / (2 * size), 1e6));
        }
        if (std::isfinite(region.weight)) {
            regions.push_back(std::move(region));
        }
    }
    std::ranges::stable_sort(regions, std::greater{}, &Region::weight);
    regions.resize(std::min(regions.size(), most_followed));
    double whole = 0;
    for (const auto& region : regions) {
        whole += region.weight;
    }
    for (auto& region : regions) {
        region.weight /= whole;
        belief.precision_ += region.weight * region.precision;
    }
    return regions.empty() ? std::nullopt : std::optional{std::move(belief)};
}

void ModelBelief::follow(std::span<const Point> points, Eigen::Index targets) {
    for (auto& region : regions_) {
        region.uncertainty = Uncertainty(modeler::belief_at(region.model, points, formulas_followed), targets);
    }
    first_variance_ = target_variance();
}

void ModelBelief::observe(Eigen::Index point, double error) {
    for (auto& region : regions_) {
        region.uncertainty.observe(point, error);
    }
}

double ModelBelief::target_variance() const {
    double variance = 0;
    for (const auto& region : regions_) {
        variance += region.weight * region.uncertainty.target_variance();
    }
    return variance;
}

double ModelBelief::gain(Eigen::Index point, double error) const {
    double sum = 0;
    for (const auto& region : regions_) {
        sum += region.weight * region.uncertainty.reduction(point, error);
    }
    return sum / target_variance();
}

double ModelBelief::expected_precision() const {
    // The model's own interval is narrowed in step with the Gaussian's, on the scale of logarithms.
    return std::sinh(std::asinh(precision_) * std::sqrt(target_variance() / first_variance_));
}

}  // namespace scalescout::agent
