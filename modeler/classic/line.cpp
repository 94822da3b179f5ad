#include "modeler/classic/line.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace scalescout::classic {
namespace {

/// Centred sums of a term `t` and the values `y`. They merge without cancellation, which gives all the fits that leave
/// one point out in linear time.
struct Moments {
    double count = 0;
    double mean_t = 0;
    double mean_y = 0;
    double tt = 0;
    double ty = 0;
    double least_y = HUGE_VAL;

    [[nodiscard]] Moments operator+(const Moments& other) const {
        if (count == 0 || other.count == 0) {
            return count == 0 ? other : *this;
        }
        const double share = other.count / (count + other.count);
        const double dt = other.mean_t - mean_t;
        const double dy = other.mean_y - mean_y;
        return {count + other.count,
                mean_t + (share * dt),
                mean_y + (share * dy),
                tt + other.tt + (count * share * dt * dt),
                ty + other.ty + (count * share * dt * dy),
                std::min(least_y, other.least_y)};
    }
};

struct Straight {
    double constant = 0;
    double slope = 0;
};

// Extra-P solves without scaling the columns and drops singular values below machine precision, which costs a term of
// 1e15 or more its constant. Its numbers depend on that, so the same solution of least norm is taken here.
Straight least_squares(const Moments& m) {
    const double trace = (m.count * (1 + (m.mean_t * m.mean_t))) + m.tt;
    const double cutoff = std::numeric_limits<double>::epsilon() * std::max(m.count, 2.0);
    if (std::sqrt(m.count * m.tt) > cutoff * trace) {
        const double slope = m.ty / m.tt;
        return {m.mean_y - (slope * m.mean_t), slope};
    }
    return {m.count * m.mean_y / trace, ((m.count * m.mean_t * m.mean_y) + m.ty) / trace};
}

double cleaned_constant(double constant, double least_value, double share) {
    return std::abs(least_value == 0 ? constant : constant / least_value) < share ? 0 : constant;
}

}  // namespace

Function LineFit::function() const {
    Function result{.constant = constant, .scores = scores};
    if (exponents != Exponents{}) {
        result.products.push_back({coefficient, {{0, exponents}}});
    }
    return result;
}

double mean_of(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

Scores scores_of(std::span<const double> predicted, std::span<const double> measured, std::size_t degrees) {
    const auto count = static_cast<double>(measured.size());
    const double mean = mean_of(measured);
    Scores scores;
    double total_squares = 0;
    for (std::size_t i = 0; i < measured.size(); ++i) {
        const double error = std::abs(predicted[i] - measured[i]);
        const double relative = measured[i] == 0 ? 0 : error / std::abs(measured[i]);
        const double size = std::abs(predicted[i]) + std::abs(measured[i]);
        scores.rss += error * error;
        scores.relative_rss += relative * relative;
        scores.relative_error += relative / count;
        scores.smape += size == 0 ? 0 : 200 * error / size / count;
        total_squares += (measured[i] - mean) * (measured[i] - mean);
    }
    if (degrees > 0) {
        scores.adjusted_r2 =
            1 - (scores.rss / total_squares * (count - 1) / (count - 1 - static_cast<double>(degrees)));
    }
    return scores;
}

bool contributes(double coefficient, std::span<const double> term, std::span<const double> measured,
                 double least_share) {
    for (std::size_t i = 0; coefficient != 0 && i < term.size(); ++i) {
        if (std::abs(coefficient * term[i]) >= least_share * std::abs(measured[i])) {
            return true;
        }
    }
    return false;
}

LineFit fit_constant(const Line& line) {
    LineFit fit{.constant = mean_of(line.y)};
    fit.scores = scores_of(std::vector(line.y.size(), fit.constant), line.y, 0);
    fit.normalized_error = std::sqrt(fit.scores.rss) / fit.constant;
    return fit;
}

std::optional<LineFit> fit_term(const Line& line, Exponents exponents, const Options& options) {
    const auto count = line.x.size();
    std::vector<double> term(count);
    std::ranges::transform(line.x, term.begin(), [&](double x) { return term_value(exponents, x); });
    const auto moments_at = [&](std::size_t i) { return Moments{1, term[i], line.y[i], 0, 0, line.y[i]}; };
    std::vector<Moments> from(count + 1);
    for (auto i = count; i-- > 0;) {
        from[i] = moments_at(i) + from[i + 1];
    }
    const auto whole = least_squares(from[0]);
    LineFit fit{.constant = whole.constant, .coefficient = whole.slope, .exponents = exponents};

    std::vector<double> predicted(count);
    if (options.cross_validate) {
        Moments before;
        double squares = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const auto others = before + from[i + 1];
            const auto [constant, slope] = least_squares(others);
            predicted[i] = cleaned_constant(constant, others.least_y, 0.0005) + (slope * term[i]);
            // Extra-P averages the running total here, and its thresholds for segments are set for that.
            squares += (predicted[i] - line.y[i]) * (predicted[i] - line.y[i]);
            fit.normalized_error += std::sqrt(squares) / others.mean_y / static_cast<double>(count);
            before = before + moments_at(i);
        }
    } else {
        fit.constant = cleaned_constant(fit.constant, from[0].least_y, 0.001);
        std::ranges::transform(term, predicted.begin(), [&](double t) { return fit.constant + (fit.coefficient * t); });
    }
    fit.scores = scores_of(predicted, line.y, 1);
    if (!options.cross_validate) {
        fit.normalized_error = std::sqrt(fit.scores.rss) / from[0].mean_y;
    }
    fit.contributes = contributes(fit.coefficient, term, line.y, options.least_contribution);
    return std::isfinite(fit.scores.rss) ? std::optional{fit} : std::nullopt;
}

bool suits_logarithms(const Line& line, const Options& options) {
    const double least = std::ranges::min(line.x);
    return least > 1 ||
           (least == 1 && std::ranges::none_of(options.exponents, [](Exponents e) { return e.log_power < 0; }));
}

bool is_better(const LineFit& challenger, const LineFit& holder, const Options& options) {
    return options.terms_by_rss ? challenger.scores.rss < holder.scores.rss
                                : challenger.scores.smape < holder.scores.smape;
}

LineFit fit_basic(const Line& line, const Options& options) {
    auto best = fit_constant(line);
    if (best.scores.rss == 0) {
        return best;
    }
    const bool with_logarithms = suits_logarithms(line, options);
    for (const auto exponents : options.exponents) {
        if (with_logarithms || exponents.log_power == 0) {
            const auto fit = fit_term(line, exponents, options);
            if (fit && fit->contributes && is_better(*fit, best, options)) {
                best = *fit;
            }
        }
    }
    return best;
}

}  // namespace scalescout::classic
