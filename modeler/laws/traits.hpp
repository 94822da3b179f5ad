#pragma once

// The prior of a law is log-linear: its log odds are the sum of its traits, each times a learned weight.

#include <array>
#include <string_view>

#include "modeler/laws/response.hpp"
#include "modeler/search/common_factors.hpp"

namespace scalescout::modeler {

/// The factors that have no odds of their own.
enum class RareFactor {
    fraction,
    with_logarithm,
    falling,
    high_power,
    free_power,
    whole_base,
    free_base,
    other_form,
    count
};
inline constexpr std::array<std::string_view, static_cast<std::size_t>(RareFactor::count)> rare_factor_names{
    "another fraction", "another power with a logarithm",   "another falling power", "a high power",
    "a free power",     "an exponential with a whole base", "another exponential",   "a plateau"};

inline constexpr std::size_t factor_traits = common_factors.size() + rare_factor_names.size();

/// These follow the factors of parameters that do not count cores, and then of those that do.
enum class Trait {
    term,
    third_term,
    constant,
    negative_constant,
    negative_term,
    faintness,
    late_term,
    user_term,
    absent_parameter,
    repeated_factor,
    further_factor,
    multiplied_factor,
    full_product,
    change_of_regime,
    earlier_term,
    short_last_regime,
    knee,
    outlier,
    large_outlier,
    fast_outlier,
    repeated_outlier,
    step,
    large_step,
    fast_step,
    count,
};
inline constexpr std::array<std::string_view, static_cast<std::size_t>(Trait::count)> trait_names{
    "a term",
    "a term after the second",
    "a constant",
    "a negative constant",
    "a negative term",
    "a term that is faint everywhere",
    "a term that shows at the largest value alone",
    "a user's term",
    "a parameter without effect",
    "a factor in a further term",
    "a further factor of one parameter",
    "a further factor in one term",
    "a term with all parameters",
    "a change of regime",
    "a term of an earlier regime",
    "a short last regime",
    "a knee",
    "an outlier at the edge",
    "a large outlier",
    "a fast outlier",
    "a repeated outlier",
    "a step at the last value",
    "a large step",
    "a fast step"};

using LawTraits = std::array<float, (2 * factor_traits) + trait_names.size()>;

/// What shifts the odds of the kinds of deviation.
inline constexpr auto kind_trait_names = std::to_array<std::string_view>(
    {"any law", "a second term", "a third term", "an event", "runs that were not repeated", "an uncommon factor",
     "a slope that is still to rise by 1", "the same along cores", "the same, where a law is confirmed",
     "a law that is confirmed", "a last regime that has settled", "a late term"});
using KindTraits = std::array<float, kind_trait_names.size()>;

struct Traits {
    LawTraits law{};
    KindTraits kind{};
};

/// One per law. `places` are the measured points.
[[nodiscard]] std::vector<Traits> traits_of(const Laws& laws, const Places& places, const Observations& observations);

}  // namespace scalescout::modeler
