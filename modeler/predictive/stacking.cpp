#include "modeler/predictive/stacking.hpp"

#include <algorithm>

namespace scalescout::modeler {

Marginal stack(const Extrapolation& extrapolation) {
    using namespace stacking;
    double length = 0;
    double stacked = 0;
    double trust = 0;
    double lower = 0;
    double upper = 0;
    for (const auto& [features, candidates, distance, gate, settled_probability, settled_change] : extrapolation.legs) {
        const auto farness = static_cast<float>((distance - 1) / (distance + 1));
        const Eigen::Array<float, Gate::heads, Gate::members> heads =
            gate.topRows<Gate::heads>() + (farness * gate.bottomRows<Gate::heads>());
        double change = 0;
        for (const auto member : heads.colwise()) {
            using Column = Eigen::Array<float, candidate_count, 1>;
            const Column weights = (member.head<candidate_count>() - member.head<candidate_count>().maxCoeff()).exp();
            change += (weights * Column::Map(candidates.data())).sum() / weights.sum() / Gate::members;
        }
        const Eigen::Array<float, Gate::heads, 1> mean = heads.rowwise().mean();
        const double reach = widening * width_scale * std::pow(distance, width_power) *
                             std::pow(std::max(distance / far_distance, 1.0), far_power);
        change += shift_scale * mean[Gate::slope_shift] * distance;
        stacked += std::lerp(change, settled_change, settled_probability);
        lower += std::pow(reach * std::exp(mean[Gate::log_lower]), 2);
        upper += std::pow(reach * std::exp(mean[Gate::log_upper]), 2);
        trust += distance / (1 + std::exp(-mean[Gate::trust_logit]));
        length += distance;
    }
    const auto& [edge, formula, least_trust, legs] = extrapolation;
    if (legs.empty()) {
        return edge;
    }
    trust = std::clamp(((trust / length) - trust_margin) / (1 - (2 * trust_margin)), least_trust, 1.0);
    const double band = length * trust / (1 - trust);
    return {.median = edge.median + stacked + (trust * std::clamp(formula.median - stacked, -band, band)),
            .lower = std::sqrt((edge.lower * edge.lower) + lower + std::pow(trust * formula.lower, 2)),
            .upper = std::sqrt((edge.upper * edge.upper) + upper + std::pow(trust * formula.upper, 2))};
}

}  // namespace scalescout::modeler
