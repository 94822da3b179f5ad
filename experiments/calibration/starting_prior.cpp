#include "experiments/calibration/starting_prior.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::calibration {

using modeler::ByKind;

modeler::Prior starting_prior(Random random) {
    using modeler::Trait;
    modeler::Prior prior{.freedom = ByKind::all(5),
                         .inflation = ByKind::all(1),
                         .skew = ByKind::all(1),
                         .temperature = 1,
                         .sibling_log_affinity = -4,
                         .sibling_law_power = 0.5,
                         .sibling_kind_power = 0.5,
                         .widening = 1};
    for (std::size_t kind = 0; kind < modeler::kind_count; ++kind) {
        const double size =
            kind == 0 ? -8 : std::lerp(-5.5, -2.3, static_cast<double>(kind - 1) / (modeler::kind_count - 2));
        const auto variance = [&] { return std::exp(2 * (size + (0.7 * random.normal()))); };
        for (std::size_t kernel = 0; kernel < modeler::kernel_names.size(); ++kernel) {
            // These are shares of what the residuals show.
            const bool is_rough = modeler::kernel_names[kernel].find("rough") != std::string_view::npos ||
                                  modeler::kernel_names[kernel] == "a spike";
            prior.kernel_variances[kernel].set(
                kind, is_rough ? std::exp((kind == 0 ? -8 : -3) + random.normal()) : variance());
        }
        for (auto& variances : prior.spread_variances) {
            variances.set(kind, variance());
        }
        prior.column_variances[static_cast<std::size_t>(modeler::Column::overlap)].set(kind, 30 * variance());
    }
    // Planted laws would teach the first kind to have no doubt at all. A real code strays by a percent per factor of e,
    // and by more along cores, where an overhead may still be too small to see.
    prior.spread_variances[0].set(0, 1e-4);
    prior.spread_variances[modeler::spread_names.size()].set(0, 1e-3);
    using modeler::kernel_named;
    for (const auto kernel :
         {kernel_named("the noise that repetitions show"), kernel_named("rounding to the timer's ticks"),
          kernel_named("the misfit of an earlier regime")}) {
        prior.kernel_variances[kernel] = ByKind::all(1);
    }
    auto& residual_noise = prior.kernel_variances[kernel_named("the noise that the residuals show")];
    residual_noise = ByKind::all(0.3);
    residual_noise.set(0, 1);
    for (const auto column : {modeler::Column::coefficient, modeler::Column::shape, modeler::Column::jump}) {
        prior.column_variances[static_cast<std::size_t>(column)] =
            ByKind::all(column == modeler::Column::coefficient ? 4 : 1);
    }
    for (std::size_t index = 0; index < 2 * modeler::factor_traits; ++index) {
        const auto factor = index % modeler::factor_traits;
        prior.law_log_odds[index] =
            -0.8 *
            (factor < modeler::common_factors.size() ? modeler::common_factors[factor].cost : modeler::uncommon_cost);
    }
    for (const auto trait : {Trait::negative_constant, Trait::negative_term, Trait::change_of_regime, Trait::knee,
                             Trait::outlier, Trait::step}) {
        prior.law_log_odds[(2 * modeler::factor_traits) + static_cast<std::size_t>(trait)] = -3;
    }
    // An exponential fits any steep end, and errs by orders of magnitude where it is wrong.
    for (const auto first : {std::size_t{0}, modeler::factor_traits}) {
        prior.law_log_odds[first + modeler::common_factors.size() +
                           static_cast<std::size_t>(modeler::RareFactor::free_base)] = -7;
    }
    // A term that shows at the last value alone is no ground to trust a law fully.
    prior.kind_log_odds[modeler::place_in(modeler::kind_trait_names, "a late term")].set(0, -3);
    // A law that has settled pays for the coefficients of its transition, which say nothing against it.
    prior.kind_log_odds[modeler::place_in(modeler::kind_trait_names, "a last regime that has settled")].set(0, 6);
    return prior;
}

modeler::Prior prior_scales() {
    modeler::Prior scales{.freedom = ByKind::all(1),
                          .inflation = ByKind::all(0.7),
                          .skew = ByKind::all(0.3),
                          .temperature = 0.2,
                          .temperature_power = 0.15,
                          .confirmed_log_temperature = 0.5,
                          .sibling_log_affinity = 2,
                          .sibling_law_power = 0.5,
                          .sibling_kind_power = 0.5};
    scales.kernel_variances.fill(ByKind::all(2.5));
    scales.column_variances.fill(ByKind::all(1.5));
    scales.spread_variances.fill(ByKind::all(2.5));
    scales.drifts.fill(ByKind::all(0.15));
    for (const auto first : {std::size_t{0}, modeler::drift_names.size()}) {
        std::fill_n(
            scales.drifts.begin() +
                static_cast<std::ptrdiff_t>(first + modeler::place_in(modeler::drift_names, "per rise of the slope")),
            4, ByKind::all(0.4));
    }
    // The first kind is the law itself. Its size may be learned, but it has no drift.
    for (auto& drift : scales.drifts) {
        drift.set(0, 0);
    }
    for (const auto walk : {std::size_t{0}, modeler::spread_names.size()}) {
        scales.spread_variances[walk].set(0, 0);
    }
    scales.kind_log_odds.fill(ByKind::all(1));
    scales.law_log_odds.fill(1.5);
    return scales;
}

}  // namespace scalescout::calibration
