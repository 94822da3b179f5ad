#pragma once

#include <span>
#include <string>
#include <vector>

namespace scalescout::experiments {

/// A figure with its 95% confidence interval. What the data cannot give is NaN.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

[[nodiscard]] double mean_of(std::span<const double> values);
/// The sample standard deviation.
[[nodiscard]] double deviation_of(std::span<const double> values);
/// Interpolates between neighbours.
[[nodiscard]] double quantile_of(std::vector<double> values, double share);

/// Student's interval.
[[nodiscard]] Estimate estimate_mean(std::span<const double> values);
/// Wilson's interval, for values of 0 or 1. It errs on the wide side for values between.
[[nodiscard]] Estimate estimate_share(std::span<const double> values);
/// The interval from order statistics, which assumes no distribution. Below six values it is their range.
[[nodiscard]] Estimate estimate_median(std::vector<double> values);
/// The mean of `first[i] - second[i]`, for two methods that met the same cases.
[[nodiscard]] Estimate paired_difference(std::span<const double> first, std::span<const double> second);
/// The same for figures from 0 to 1, on which few cases may agree by chance. The interval is taken with two more cases,
/// one `step` better and one worse, as Bonett and Price do for paired proportions, whose step is 1.
[[nodiscard]] Estimate paired_shares(std::span<const double> first, std::span<const double> second, double step = 1);

/// As in "93.1 [91.4, 94.5]", after multiplying by `scale`; "-" for NaN.
[[nodiscard]] std::string to_text(const Estimate& estimate, int decimals = 1, double scale = 1);

}  // namespace scalescout::experiments
