#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "synth/function.hpp"

namespace scalescout::synth {

/// On the normal form: published, normal, falling, weak, strong, communication.
/// Off it: free-exponent, two-term, overlap, exponential, regime, cache, bend, imbalance, drift, field.
[[nodiscard]] std::vector<std::string> family_names();

/// The family of a scenario's own functions. Their form is not known, so they count as off the normal form.
inline constexpr std::string_view own_family = "own";

[[nodiscard]] bool is_off_form(std::string_view family);

/// A random function of the family over a grid with these values. Throws InputError for an unknown family.
[[nodiscard]] TrueFunction draw_function(std::string_view family, const std::vector<std::vector<double>>& values,
                                         Random random);

}  // namespace scalescout::synth
