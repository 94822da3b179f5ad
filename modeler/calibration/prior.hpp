#pragma once

#include <array>
#include <string_view>

#include "modeler/deviation/by_kind.hpp"
#include "modeler/deviation/target.hpp"
#include "modeler/laws/traits.hpp"
#include "modeler/predictive/other_machine.hpp"

namespace scalescout::modeler {

/// All that is believed of a series before it is seen. Every number is learned by `scalescout calibrate`.
struct Prior {
    // Up to `drifts`, all are positive.
    std::array<ByKind, kernel_names.size()> kernel_variances;
    std::array<ByKind, column_kinds> column_variances;
    std::array<ByKind, Spreads{}.size()> spread_variances;
    /// Of the Student-t process: the fewer, the more a series may differ from its kind in overall size.
    ByKind freedom;
    /// A factor on the variance of a prediction.
    ByKind inflation;
    /// A factor on the upper half's scale, and a divisor of the lower half's.
    ByKind skew;

    std::array<ByKind, Drifts{}.size()> drifts;
    std::array<ByKind, KindTraits{}.size()> kind_log_odds;
    std::array<double, LawTraits{}.size()> law_log_odds;
    /// The power of the evidence. It is below 1 where the model is too sure of itself.
    double temperature;
    /// It is multiplied by the number of values over 8, to this power.
    double temperature_power;
    /// And by the exponential of this, where repetitions confirm a law.
    double confirmed_log_temperature;
    /// How much the other series of the file count, for the law and for the kind. See siblings.hpp.
    double sibling_log_affinity;
    double sibling_law_power;
    double sibling_kind_power;
    /// A factor on the width of every interval. Priors fit the codes that they were learned from better than others, so
    /// this one is set on sources that were left out.
    double widening;
};

/// A prior as a list, in the order of its fields.
using PriorNumbers = std::array<double, sizeof(Prior) / sizeof(double)>;

/// The sorts of series that have a prior of their own.
enum class Context { size, cores, several, several_with_cores, memory };
inline constexpr std::array<std::string_view, 5> context_names{"one parameter", "one parameter that counts cores",
                                                               "several parameters",
                                                               "several, of which one counts cores", "memory"};

[[nodiscard]] Context context_of(const Observations& observations);

struct Calibration {
    std::array<Prior, context_names.size()> priors;
    LikenessOdds likeness;

    [[nodiscard]] const Prior& prior(Context context) const { return priors[static_cast<std::size_t>(context)]; }
};

/// From learned.inc, which `calibrate` wrote.
[[nodiscard]] const Calibration& learned();

}  // namespace scalescout::modeler
