#pragma once

// What steers the search. These judgements only decide which laws are weighed; the odds by which they are then weighed
// are learned, by `calibrate`.

namespace scalescout::modeler::priors {

/// The relative deviation of a run before any repetition is seen, and how many repetitions that belief is worth.
inline constexpr double usual_noise = 0.03;
inline constexpr double noise_freedom = 1.5;

/// The natural logarithm of the range of sizes that a coefficient may have, given the others.
inline constexpr double coefficient_log_range = 6;
/// Real data has negative intercepts more often than negative terms.
inline constexpr double negative_constant_odds = 0.2;
inline constexpr double negative_term_odds = 0.002;
/// How many variances the square of a coefficient must have for its term to count as half seen, and the least that a
/// faint term counts.
inline constexpr double faintness = 10;
inline constexpr double least_visibility = 0.02;

inline constexpr double constant = 0.7;
/// That a parameter has no effect; and the same where a user's term may stand for it.
inline constexpr double absent = 0.4;
inline constexpr double absent_beside_user_term = 0.7;
/// Of a further factor in one parameter, unless it is the overhead of work that is divided.
inline constexpr double further_factor_odds = 0.3;
/// A formula with a single factor leaves the normal form this much more readily.
inline constexpr double lone_factor_odds = 10;
/// The common factors hold about half of the normal form's prior, and stand for all of it where they are pinned.
inline constexpr double pinned_odds = 2;
/// That all parameters are multiplied, all are added, or they are grouped in another way.
inline constexpr double product = 0.45;
inline constexpr double sum = 0.35;
inline constexpr double other_grouping = 0.15;
/// Of a factor standing in one more term.
inline constexpr double shared_factor_odds = 0.2;

}  // namespace scalescout::modeler::priors
