// In the terms of modeler/deviation/regression.hpp, let U = K^-1 Z, b = A^-1 Z' K^-1 r, a = K^-1 r - U b, and for a
// target e = A^-1 g and w = K^-1 k + U e. Then
//
//     d squares         = -a' dK a                      - sum_j b_j^2 dV_j / V_j^2
//     d log determinant = tr((K^-1 - U A^-1 U') dK)     + sum_j (V_j - A^-1_jj) dV_j / V_j^2
//     d mean            = a' dk - w' dK a               + sum_j e_j b_j dV_j / V_j^2
//     d variance        = dk** - 2 w' dk + w' dK w      + sum_j e_j^2 dV_j / V_j^2

#include "experiments/calibration/regression_gradient.hpp"

#include <algorithm>

#include "modeler/numeric/vector_versions.hpp"

namespace scalescout::calibration {
namespace {

using modeler::ByKind;
using modeler::packed;
using Vector = std::vector<ByKind>;

/// A law whose gradient is smaller than this is passed over.
constexpr double negligible_gradient = 1e-4;

/// y += x * factor.
SCALESCOUT_VECTOR_VERSIONS void add_scaled(Vector& y, const Vector& x, const ByKind& factor) {
    for (std::size_t index = 0; index < y.size(); ++index) {
        y[index] += x[index] * factor;
    }
}

/// Adds x y' * factor to a packed lower triangle.
SCALESCOUT_VECTOR_VERSIONS void add_outer(Vector& matrix, const Vector& x, const Vector& y, const ByKind& factor) {
    for (std::size_t row = 0; row < x.size(); ++row) {
        const auto own = x[row] * factor;
        for (std::size_t column = 0; column <= row; ++column) {
            matrix[packed(row, column)] += own * y[column];
        }
    }
}

SCALESCOUT_VECTOR_VERSIONS void add_to_kernels(const modeler::Kernels& kernels, const ByKind& by_entry,
                                               modeler::Prior& sum) {
    for (std::size_t kernel = 0; kernel < kernels.size(); ++kernel) {
        sum.kernel_variances[kernel] += by_entry * kernels[kernel];
    }
}

/// x = L'^-1 x, for the factor L of A.
Vector solve_upper(const modeler::Solved& solved, Vector x) {
    for (auto row = x.size(); row-- > 0;) {
        x[row] = x[row] * solved.factor[packed(row, row)];
        for (std::size_t column = 0; column < row; ++column) {
            x[column] -= x[row] * solved.factor[packed(row, column)];
        }
    }
    return x;
}

double size_of(const ByKind& values) {
    return std::sqrt((values * values).sum());
}

}  // namespace

Regressions::Regressions(const Example& example, const modeler::Prior& prior)
    : example_(example), prior_(prior), covariance_(example.design.sites, prior) {
    const auto& laws = example.design.laws;
    for (const auto& law : laws) {
        const auto& solved = solved_.emplace_back(covariance_.solve(law, prior));
        values_.squares.push_back(solved.squares);
        values_.log_determinants.push_back(solved.log_determinant);
    }
    Vector loadings;
    for (const auto& answer : example.answers) {
        const auto& kriging =
            krigings_.emplace_back(covariance_.krige(example.design.sites, answer.site, answer.measured_site, prior));
        auto& moments = values_.moments.emplace_back();
        for (std::size_t law = 0; law < laws.size(); ++law) {
            moments.push_back(predict(laws[law], solved_[law], kriging, answer.laws[law].columns, loadings));
        }
    }
}

void Regressions::add_gradient(const RegressionValues& by_values, modeler::Prior& sum) const {
    const auto& sites = example_.design.sites;
    const auto& answers = example_.answers;
    // By K's lower triangle as if it were not symmetric, and by each answer's k and k**.
    Vector by_sites(packed(sites.size()));
    std::vector<Vector> by_crossed(answers.size(), Vector(sites.size()));
    Vector by_own(answers.size());
    ByKind by_log_determinant{};
    for (std::size_t index = 0; index < solved_.size(); ++index) {
        const auto& by_squares = by_values.squares[index];
        const auto& by_volume = by_values.log_determinants[index];
        double size = size_of(by_volume);
        for (std::size_t answer = 0; answer < answers.size(); ++answer) {
            size += size_of(by_values.moments[answer][index].variance * values_.moments[answer][index].variance);
        }
        if (!(size > negligible_gradient)) {
            continue;
        }
        const auto& law = example_.design.laws[index];
        const auto& solved = solved_[index];
        const auto count = law.columns.size();
        std::vector<Vector> divided(count + 1, Vector(sites.size()));
        for (std::size_t column = 0; column <= count; ++column) {
            for (std::size_t site = 0; site < sites.size(); ++site) {
                divided[column][site] = ByKind::all(law.rows[(site * law.width()) + column]);
            }
            covariance_.divide(divided[column]);
        }
        const auto plus_columns = [&](Vector start, const Vector& weights, double sign) {
            for (std::size_t column = 0; column < count; ++column) {
                add_scaled(start, divided[column], weights[column] * sign);
            }
            return start;
        };
        const auto last_row = solved.factor.begin() + static_cast<std::ptrdiff_t>(packed(count));
        const auto b = solve_upper(solved, {last_row, solved.factor.end() - 1});
        const auto a = plus_columns(divided.back(), b, -1);
        Vector by_variances(count);
        by_log_determinant += by_volume;
        for (std::size_t column = 0; column < count; ++column) {
            Vector unit(count);
            unit[column] = ByKind::all(1);
            const auto root = solve_upper(solved, unit);
            const auto h = plus_columns(Vector(sites.size()), root, 1);
            add_outer(by_sites, h, h, by_volume * -1);
            for (std::size_t other = 0; other <= column; ++other) {
                by_variances[other] -= by_volume * root[other] * root[other];
            }
            by_variances[column] +=
                (by_volume * prior_.column_variances[static_cast<std::size_t>(law.columns[column])]) -
                (by_squares * b[column] * b[column]);
        }
        Vector beside_a(sites.size());
        add_scaled(beside_a, a, by_squares * -0.5);
        Vector loadings;
        for (std::size_t answer = 0; answer < answers.size(); ++answer) {
            const auto& [by_mean, by_variance] = by_values.moments[answer][index];
            std::ignore = predict(law, solved, krigings_[answer], answers[answer].laws[index].columns, loadings);
            const auto e = solve_upper(solved, loadings);
            const auto w = plus_columns(krigings_[answer].weights, e, 1);
            add_outer(by_sites, w, w, by_variance);
            add_scaled(beside_a, w, by_mean * -0.5);
            add_scaled(by_crossed[answer], a, by_mean);
            add_scaled(by_crossed[answer], w, by_variance * -2);
            by_own[answer] += by_variance;
            for (std::size_t column = 0; column < count; ++column) {
                by_variances[column] += e[column] * ((by_mean * b[column]) + (by_variance * e[column]));
            }
        }
        add_outer(by_sites, a, beside_a, ByKind::all(1));
        add_outer(by_sites, beside_a, a, ByKind::all(1));
        for (std::size_t column = 0; column < count; ++column) {
            const auto kind = static_cast<std::size_t>(law.columns[column]);
            sum.column_variances[kind] +=
                by_variances[column] / (prior_.column_variances[kind] * prior_.column_variances[kind]);
        }
    }
    for (std::size_t row = 0; row < sites.size(); ++row) {
        Vector inverse(sites.size());
        inverse[row] = by_log_determinant;
        covariance_.divide(inverse);
        for (std::size_t column = 0; column <= row; ++column) {
            add_to_kernels(measured_kernels(sites[row], sites[column]),
                           (by_sites[packed(row, column)] + inverse[column]) * (column < row ? 2 : 1), sum);
        }
    }
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const auto& answer = answers[index];
        for (std::size_t site = 0; site < sites.size(); ++site) {
            add_to_kernels(
                kernels_between(sites[site], answer.site, answer.measured_site == site ? answer.site.shared_jitter : 0),
                by_crossed[index][site], sum);
        }
        add_to_kernels(kernels_between(answer.site, answer.site, 1), by_own[index], sum);
    }
}

}  // namespace scalescout::calibration
