#include "modeler/laws/traits.hpp"

#include <algorithm>
#include <cmath>

#include "modeler/events/segmentation.hpp"

namespace scalescout::modeler {
namespace {

/// A term counts as faint where its greatest share is below this.
constexpr double visible_share = 0.2;
/// A jump counts as large from a factor of 1.35 on, and fully from a factor of 2.
constexpr double small_jump = 0.3;
constexpr double large_jump = 0.7;

std::size_t factor_trait(const Slot& factor, const Observations& observations) {
    auto index = common_index(factor);
    if (index == common_factors.size() || factor.is_free()) {
        auto rare = RareFactor::other_form;
        if (factor.family == normal_form) {
            rare = factor.falls() ? RareFactor::falling
                                  : (factor.log_power > 0 ? RareFactor::with_logarithm : RareFactor::fraction);
        } else if (families()[factor.family].value == power_value) {
            rare = factor.is_free() ? RareFactor::free_power : RareFactor::high_power;
        } else if (families()[factor.family].witnesses > 0) {
            rare = factor.is_free() ? RareFactor::free_base : RareFactor::whole_base;
        }
        index = common_factors.size() + static_cast<std::size_t>(rare);
    }
    return index + (observations.axes[factor.axis].counts_cores ? factor_traits : 0);
}

/// On log-log paper: along the parameters that do not count cores, and along those that do.
using Slopes = std::array<double, 2>;

Slopes final_slopes(const Product& term, const Observations& observations) {
    constexpr double step = 0.1;
    Slopes slopes{};
    for (const auto& factor : term.factors()) {
        const auto& axis = observations.axes[factor.axis];
        const auto at = [&](double log) { return factor.value(std::exp(log), log); };
        const double slope = std::log(at(axis.logs.back() + step) / at(axis.logs.back())) / step;
        slopes[axis.counts_cores ? 1 : 0] += std::isfinite(slope) && factor.role != Role::user ? slope : 0;
    }
    return slopes;
}

class TraitCounter {
public:
    TraitCounter(const Laws& laws, const Places& places, const Observations& observations)
        : laws_(laws),
          places_(places),
          observations_(observations),
          slopes_(laws.terms.size()),
          settled_(!laws.regimes.empty() &&
                   settled_after(observations).value_or(INFINITY) < laws.regimes.back().first) {
        std::ranges::transform(laws.terms, slopes_.begin(),
                               [&](const Product& term) { return final_slopes(term, observations); });
    }

    Traits operator()(const Law& law) {
        traits_ = {};
        factors_.clear();
        // The way into a law that has settled was not searched for, so it costs nothing.
        const bool has_settled = law.event == Event::regimes && settled_;
        for (const auto& summand : law.summands) {
            if (summand.regime < law.summands.back().regime) {
                count(Trait::earlier_term) += has_settled ? 0 : 1;
            } else {
                add_term(summand);
                add_visibility(summand);
            }
        }
        count(Trait::third_term) = std::max(count(Trait::term) - 2, 0.0F);
        for (const auto parameter : observations_.varied) {
            const auto own = std::ranges::count(factors_, parameter, &Slot::axis);
            count(own == 0 ? Trait::absent_parameter : Trait::further_factor) += static_cast<float>(std::abs(own - 1));
        }
        count(Trait::absent_parameter) *= count(Trait::user_term) > 0 ? 0 : 1;
        if (!has_settled) {
            add_event(law);
        }
        const auto flag = [](bool holds) { return holds ? 1.0F : 0.0F; };
        const auto is_uncommon = [](const Slot& factor) { return cost_of(factor) > 2; };
        const float confirmed = flag(is_confirmed(laws_, observations_));
        const std::array rises{pending_rise(law, 0), pending_rise(law, 1)};
        traits_.kind = {1,
                        flag(count(Trait::term) > 1),
                        flag(count(Trait::term) > 2),
                        flag(law.event != Event::none && !has_settled),
                        flag(!observations_.within.known()),
                        flag(std::ranges::any_of(factors_, is_uncommon)),
                        (1 - confirmed) * rises[0],
                        (1 - confirmed) * rises[1],
                        confirmed * (rises[0] + rises[1]),
                        confirmed,
                        flag(has_settled),
                        count(Trait::late_term)};
        return traits_;
    }

private:
    float& count(Trait trait) { return traits_.law[(2 * factor_traits) + static_cast<std::size_t>(trait)]; }

    void add_term(const Summand& summand) {
        const auto factors = laws_.terms[summand.term].factors();
        count(Trait::term) += 1;
        count(Trait::constant) += factors.empty() ? 1 : 0;
        count(Trait::multiplied_factor) += std::max(static_cast<float>(factors.size()) - 1, 0.0F);
        if (factors.size() > 1 && factors.size() == observations_.varied.size()) {
            count(Trait::full_product) = 1;
        }
        if (summand.coefficient < 0 && observations_.positive) {
            count(factors.empty() ? Trait::negative_constant : Trait::negative_term) += 1;
        }
        for (const auto& factor : factors) {
            const auto is_same = [&](const Slot& seen) {
                return seen.axis == factor.axis && seen.shape() == factor.shape();
            };
            if (factor.role == Role::user) {
                count(Trait::user_term) += 1;
            } else if (std::ranges::any_of(factors_, is_same)) {
                count(Trait::repeated_factor) += 1;
            } else {
                factors_.push_back(factor);
                traits_.law[factor_trait(factor, observations_)] +=
                    observations_.axes[factor.axis].assumed_power ? 0 : 1;
            }
        }
    }

    /// A faint term says no more than the law without it, and a steep one fits any single step.
    void add_visibility(const Summand& summand) {
        double greatest = 1e-9;
        double second = 0;
        for (std::size_t point = 0; point < observations_.size(); ++point) {
            const double share =
                std::abs(summand.coefficient * places_.term(summand.term, point)) / observations_.scales[point];
            second = std::max(second, std::min(share, greatest));
            greatest = std::max(greatest, share);
        }
        if (greatest < visible_share && !laws_.terms[summand.term].factors().empty()) {
            count(Trait::faintness) += static_cast<float>(std::min(std::log(visible_share / greatest), 4.0));
        }
        count(Trait::late_term) +=
            static_cast<float>(observations_.size() > 1 ? std::max(1 - (2 * second / greatest), 0.0) : 0);
    }

    /// How much steeper the law's steepest term is than the law at the last point: growth that no run has shown yet.
    [[nodiscard]] float pending_rise(const Law& law, std::size_t direction) const {
        constexpr double greatest_rise = 3;
        double steepest = -HUGE_VAL;
        double sum = 0;
        double total = 1e-300;
        for (const auto& summand : law.summands) {
            if (summand.regime == law.summands.back().regime) {
                const double size =
                    std::abs(summand.coefficient * places_.term(summand.term, observations_.size() - 1));
                steepest = std::max(steepest, slopes_[summand.term][direction]);
                sum += size * slopes_[summand.term][direction];
                total += size;
            }
        }
        return static_cast<float>(std::fmin(steepest - (sum / total), greatest_rise));
    }

    void add_event(const Law& law) {
        if (law.event == Event::regimes) {
            const auto& values = observations_.axes[laws_.regime_parameter].values;
            const auto length = values.end() - std::ranges::lower_bound(values, laws_.regimes.back().first);
            count(Trait::change_of_regime) = static_cast<float>(laws_.regimes.size() - 1);
            count(Trait::short_last_regime) = 2 / static_cast<float>(length);
        }
        count(Trait::knee) = law.event == Event::knee ? 1 : 0;
        const bool is_step = law.event == Event::step;
        for (std::size_t odd = 0; odd < law.jumps.size(); ++odd) {
            const double size = std::abs(law.jumps[odd]);
            const auto large =
                static_cast<float>(std::clamp((size - small_jump) / (large_jump - small_jump), 0.0, 1.0));
            count(is_step ? Trait::step : Trait::outlier) += 1;
            count(is_step ? Trait::large_step : Trait::large_outlier) += large;
            count(is_step ? Trait::fast_step : Trait::fast_outlier) += law.jumps[odd] < 0 ? large : 0;
            count(Trait::repeated_outlier) += !is_step && observations_.repetitions[laws_.odd_points[odd]] > 1 ? 1 : 0;
        }
    }

    const Laws& laws_;
    const Places& places_;
    const Observations& observations_;
    /// One per term.
    std::vector<Slopes> slopes_;
    bool settled_;
    Traits traits_;
    /// The distinct ones so far.
    std::vector<Slot> factors_;
};

}  // namespace

std::vector<Traits> traits_of(const Laws& laws, const Places& places, const Observations& observations) {
    std::vector<Traits> traits(laws.laws.size());
    std::ranges::transform(laws.laws, traits.begin(), TraitCounter(laws, places, observations));
    return traits;
}

}  // namespace scalescout::modeler
