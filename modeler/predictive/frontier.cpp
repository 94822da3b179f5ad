#include "modeler/predictive/frontier.hpp"

#include <algorithm>
#include <numbers>
#include <stdexcept>

namespace scalescout::modeler {
namespace {

/// Fills an array of a fixed size, to the last place.
template <class Array>
class Filler {
public:
    void operator()(std::initializer_list<double> values) {
        for (const double value : values) {
            array_.at(next_++) = static_cast<float>(value);
        }
    }
    [[nodiscard]] Array full() const {
        return next_ == array_.size() ? array_ : throw std::logic_error("the count of features or candidates is wrong");
    }

private:
    Array array_{};
    std::size_t next_ = 0;
};

/// Like a logarithm of either sign, and straight within `scale` of zero.
double squashed(double value, double scale = 0.15) {
    return std::copysign(std::log(1 + static_cast<float>(std::abs(value) / scale)), value);
}

double floored_log(double value, double floor = 0.005) {
    return std::log(static_cast<float>(value + floor));
}

/// The mean slope up to `distance`, from those over one doubling and three.
double slope_at(double soon, double later, double distance) {
    return std::lerp(soon, later, std::clamp(((distance / std::numbers::ln2) - 1) / 2, 0.0, 1.0));
}

/// ln(1 - s + s e^(k d)): a constant and a term of the next whole exponent k, with the share s that gives the last
/// step.
double toward_whole_exponent(double slope, double step, double distance) {
    const double exponent = slope > 0 ? std::max(std::ceil(slope - 0.1), 1.0) : -1;
    const double share = std::clamp(std::expm1(-slope * step) / std::expm1(-exponent * step), 0.0, 1.0);
    return std::log(1 - share + (share * std::exp(std::clamp(exponent * distance, -500.0, 500.0))));
}

/// a / x + b x with the present slope: divided work, and contention that turns the curve around.
double with_contention(double slope, double distance) {
    const double share = std::max((slope + 1) / 2, 0.0);
    return slope >= 1 ? slope * distance
                      : -distance + std::log(1 - share + (share * std::exp(std::min(2 * distance, 500.0))));
}

}  // namespace

Features features_of(const Frontier& frontier) {
    const auto& trend = frontier.trend;
    const double slope = trend.near.slope;
    const auto beside = [&](double other) { return squashed(other - slope); };
    Filler<Features> add;

    add({std::clamp(slope, -2.0, 4.0), std::tanh(4 * slope), std::tanh(4 * (slope - 1)), std::tanh(4 * (slope + 0.8)),
         std::clamp((2 * slope) - 1, 0.0, 1.0) * std::sin(2 * std::numbers::pi * slope)});
    add({beside(trend.step_slopes[0]), beside(trend.step_slopes[1]), beside(trend.step_slopes[2])});
    add({beside(trend.middle.slope), beside(trend.wide.slope), beside(trend.whole.slope), beside(trend.end_slope)});
    for (std::size_t window = 1; window < trend.window_slopes.size(); ++window) {
        add({beside(trend.window_slopes[window])});
    }
    add({beside(trend.greatest_slope), beside(trend.least_slope), beside(trend.median_slope),
         beside(trend.first_slope)});
    add({squashed(trend.bend), squashed(trend.near.offset, 0.02), squashed(trend.middle.offset, 0.03), trend.zigzag});
    add({floored_log(trend.near.scatter), floored_log(trend.middle.scatter), floored_log(trend.wide.scatter),
         floored_log(trend.roughness), floored_log(trend.recent_roughness)});
    add({floored_log(trend.last_step), floored_log(trend.span), floored_log(trend.points), floored_log(trend.rise, 0.1),
         floored_log(trend.fall, 0.1), frontier.counts_cores ? 1.0 : 0.0, frontier.upward ? 1.0 : 0.0});

    const auto& analogues = frontier.analogues;
    for (std::size_t kind = 0; kind < Analogues::peer_kinds; ++kind) {
        const auto& peers = analogues.peers[kind];
        add({beside(peers.slope), floored_log(peers.weight, 0.2)});
        if (kind != Analogues::higher) {
            add({squashed(peers.turn), floored_log(peers.scatter, 0.03)});
        }
    }
    for (const auto& sequel : analogues.sequels) {
        add({squashed(sequel.soon), squashed(sequel.later), floored_log(sequel.weight, 0.1),
             floored_log(sequel.scatter, 0.02)});
    }
    add({analogues.log_roughness, beside(analogues.steep), beside(analogues.shallow)});

    const auto& quality = frontier.quality;
    const bool repeated = !std::isnan(quality.standard_error);
    add({floored_log(quality.misfit, 0.001), repeated ? 1.0 : 0.0,
         floored_log(repeated ? quality.standard_error : 0.015, 0.002), squashed(std::max(quality.lack_of_fit, 0.0), 2),
         quality.correlation, floored_log(quality.spare_points, 1), quality.terms - quality.parameters,
         std::min(quality.parameters, 3.0), quality.regimes});
    // Whether the end of the line follows a whole exponent, and the formulas, as closely as its noise allows.
    const double noise = floored_log(repeated ? quality.standard_error : trend.roughness, 0.002);
    add({floored_log(trend.rounded.scatter, 0.002), floored_log(trend.rounded.scatter, 0.002) - noise,
         floored_log(std::abs(frontier.formula_later - trend.rounded.slope), 0.01)});
    add({beside(frontier.formula_soon), beside(frontier.formula_later), floored_log(frontier.formula_width, 0.01),
         squashed(frontier.formula_edge.median - trend.level, 0.02), frontier.measured, frontier.end_measured,
         floored_log(frontier.edge.deviation())});
    return add.full();
}

Candidates candidates_of(const Frontier& frontier, double distance, double settled) {
    const auto& trend = frontier.trend;
    const auto& analogues = frontier.analogues;
    const double slope = trend.near.slope;
    const double faded = -std::expm1(-distance);
    Filler<Candidates> add;

    add({trend.step_slopes[0] * distance, 0});
    for (const auto& line : {trend.near, trend.middle, trend.wide, trend.whole, trend.rounded}) {
        add({(line.slope * distance) + (settled * line.offset)});
    }
    // The last bend, dying away; and a rise that is logarithmic, or a fall that ends on a plateau.
    add({(slope * distance) + (std::clamp(trend.bend, -1.0, 1.0) * (distance - faded)),
         slope > 0 ? std::log1p(slope * distance) : slope * faded,
         toward_whole_exponent(slope, std::max(trend.last_step, 0.3), distance), with_contention(slope, distance)});
    for (const auto kind : {Analogues::alike, Analogues::once_alike, Analogues::same_series, Analogues::higher}) {
        add({analogues.peers[kind].slope * distance});
    }
    for (const auto& sequel : analogues.sequels) {
        add({(trend.window_slopes[0] + slope_at(sequel.soon, sequel.later, distance)) * distance});
    }
    // The formulas, held near the line: here they are one rule among others.
    constexpr double greatest_departure = 0.75;
    const double departure = slope_at(frontier.formula_soon, frontier.formula_later, distance) - slope;
    add({(slope + std::clamp(departure, -greatest_departure, greatest_departure)) * distance});

    auto candidates = add.full();
    for (float& candidate : candidates) {
        candidate += static_cast<float>(settled * (trend.level - frontier.edge.median));
    }
    return candidates;
}

}  // namespace scalescout::modeler
