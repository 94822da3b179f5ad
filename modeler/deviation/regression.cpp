#include "modeler/deviation/regression.hpp"

#include <algorithm>

#include "modeler/numeric/vector_versions.hpp"

namespace scalescout::modeler {
namespace {

/// Keeps K positive definite in floating point.
constexpr double least_variance = 1e-9;

/// Three sums keep the multiplier busy.
template <std::size_t Dimensions>
[[gnu::always_inline]] inline ByKind covariance_in(const Site& a, const Site& b, double same, const Prior& prior) {
    const auto kernels = kernels_between<Dimensions>(a, b, same);
    // On a single line, the others are 0.
    constexpr auto count = Dimensions == 1 ? first_axis_kernel + axis_kernels : kernel_names.size();
    std::array<ByKind, 3> sums{};
#pragma GCC unroll 64
    for (std::size_t kernel = noise_kernels; kernel < count; ++kernel) {
        sums[kernel % 3] += prior.kernel_variances[kernel] * kernels[kernel];
    }
    return sums[0] + sums[1] + sums[2];
}

/// Of the true values at two sites.
[[gnu::always_inline]] inline ByKind covariance_of(const Site& a, const Site& b, double same, const Prior& prior) {
    switch (a.dimensions) {
        case 1:
            return covariance_in<1>(a, b, same, prior);
        case 2:
            return covariance_in<2>(a, b, same, prior);
        default:
            return covariance_in<0>(a, b, same, prior);
    }
}

/// `start` less the dot product. Two sums keep the multiplier busy.
[[gnu::always_inline]] inline ByKind less_dot(ByKind start, const ByKind* a, const ByKind* b, std::size_t count) {
    ByKind other{};
    for (std::size_t index = 1; index < count; index += 2) {
        start -= a[index - 1] * b[index - 1];
        other -= a[index] * b[index];
    }
    return count % 2 == 0 ? start + other : start + other - (a[count - 1] * b[count - 1]);
}

/// Turns the first `count` entries of `row` into L^-1 times them.
[[gnu::always_inline]] inline void substitute(const ByKind* factor, ByKind* row, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        row[index] = less_dot(row[index], row, factor + packed(index), index) * factor[packed(index, index)];
    }
}

/// Cholesky's method in place. Returns the log determinant.
[[gnu::always_inline]] inline ByKind factorise(ByKind* matrix, std::size_t size, double least_pivot) {
    constexpr std::size_t pivots_per_logarithm = 8;
    ByKind log_determinant{};
    auto product = ByKind::all(1);
    for (std::size_t index = 0; index < size; ++index) {
        ByKind* row = matrix + packed(index);
        substitute(matrix, row, index);
        const auto pivot = at_least(less_dot(row[index], row, row, index), least_pivot);
        row[index] = 1 / root_of(pivot);
        product = product * pivot;
        if ((index + 1) % pivots_per_logarithm == 0 || index + 1 == size) {
            log_determinant += log_of(product);
            product = ByKind::all(1);
        }
    }
    return log_determinant;
}

SCALESCOUT_VECTOR_VERSIONS void factorise_sites(std::span<const Site> sites, const Prior& prior, ByKind* factor,
                                                ByKind& log_determinant) {
    for (std::size_t row = 0; row < sites.size(); ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            factor[packed(row, column)] = covariance_of(sites[row], sites[column], row == column ? 1 : 0, prior);
        }
        for (std::size_t source = 0; source < noise_kernels; ++source) {
            factor[packed(row, row)] += prior.kernel_variances[source] * sites[row].noise[source];
        }
        factor[packed(row, row)] += ByKind::all(least_variance + sites[row].own_error);
    }
    log_determinant = factorise(factor, sites.size(), least_variance);
}

/// Multiplies `Count` adjacent columns by L^-1. A row of them stays in registers.
template <std::size_t Count>
SCALESCOUT_VECTOR_VERSIONS void whiten(const ByKind* factor, std::size_t size, const double* rows, std::size_t width,
                                       ByKind* whitened) {
    for (std::size_t site = 0; site < size; ++site) {
        const ByKind* lower = factor + packed(site);
        ByKind row[Count];
        for (std::size_t column = 0; column < Count; ++column) {
            row[column] = ByKind::all(rows[(site * width) + column]);
        }
        for (std::size_t earlier = 0; earlier < site; ++earlier) {
            for (std::size_t column = 0; column < Count; ++column) {
                row[column] -= lower[earlier] * whitened[(column * size) + earlier];
            }
        }
        for (std::size_t column = 0; column < Count; ++column) {
            whitened[(column * size) + site] = row[column] * lower[site];
        }
    }
}

SCALESCOUT_VECTOR_VERSIONS void solve_whitened(const Regressors& law, const ByKind* whitened, std::size_t sites,
                                               const Prior& prior, Solved& solved) {
    ByKind* gram = solved.factor.data();
    const auto size = law.columns.size();
    for (std::size_t column = 0; column <= size; ++column) {
        for (std::size_t other = 0; other <= column; ++other) {
            gram[packed(column, other)] -=
                less_dot(ByKind{}, whitened + (column * sites), whitened + (other * sites), sites);
        }
    }
    for (std::size_t entry = 0; entry < law.within.size(); ++entry) {
        gram[entry] += ByKind::all(law.within[entry]);
    }
    auto volume = ByKind::all(1);
    for (std::size_t column = 0; column < size; ++column) {
        const auto kind = static_cast<std::size_t>(law.columns[column]);
        const auto variance = kind < column_kinds ? prior.column_variances[kind] : ByKind::all(1);
        gram[packed(column, column)] += 1 / variance;
        volume = volume * variance;
    }
    solved.log_determinant += factorise(gram, size, least_variance) + log_of(at_least(volume, 1e-300));
    ByKind* last = gram + packed(size);
    substitute(gram, last, size);
    solved.squares = less_dot(last[size], last, last, size).map([](double x) { return std::abs(x); });
}

SCALESCOUT_VECTOR_VERSIONS void divide_by(const ByKind* factor, std::span<ByKind> values) {
    substitute(factor, values.data(), values.size());
    for (auto row = values.size(); row-- > 0;) {
        const auto value = values[row] = values[row] * factor[packed(row, row)];
        for (std::size_t column = 0; column < row; ++column) {
            values[column] -= value * factor[packed(row, column)];
        }
    }
}

SCALESCOUT_VECTOR_VERSIONS void krige_with(const ByKind* factor, std::span<const Site> sites, const Site& target,
                                           std::optional<std::size_t> same, const Prior& prior, Kriging& kriging) {
    std::vector<ByKind> covariances(sites.size());
    for (std::size_t site = 0; site < sites.size(); ++site) {
        covariances[site] = covariance_of(sites[site], target, same == site ? target.shared_jitter : 0, prior);
    }
    kriging.weights = covariances;
    divide_by(factor, kriging.weights);
    const auto own = covariance_of(target, target, 1, prior);
    kriging.variance =
        at_least(less_dot(own, covariances.data(), kriging.weights.data(), sites.size()), least_variance);
}

/// The weighted sums of `Count` adjacent columns. They are taken side by side, so that no addition waits for the last.
template <std::size_t Count>
[[gnu::always_inline]] inline void weigh_columns(std::span<const ByKind> weights, const double* rows, std::size_t width,
                                                 ByKind* result) {
    ByKind sums[Count]{};
    for (const auto& weight : weights) {
#pragma GCC unroll 4
        for (std::size_t column = 0; column < Count; ++column) {
            sums[column] += weight * rows[column];
        }
        rows += width;
    }
    std::copy_n(sums, Count, result);
}

/// `loadings` has room for one more than the columns.
SCALESCOUT_VECTOR_VERSIONS void predict_into(const Regressors& law, const Solved& solved, const Kriging& kriging,
                                             const double* columns, ByKind* loadings, Moments& moments) {
    const auto size = law.columns.size();
    const auto width = size + 1;
    for (std::size_t first = 0; first < width; first += 4) {
        const double* rows = law.rows.data() + first;
        switch (width - first) {
            case 1:
                weigh_columns<1>(kriging.weights, rows, width, loadings + first);
                break;
            case 2:
                weigh_columns<2>(kriging.weights, rows, width, loadings + first);
                break;
            case 3:
                weigh_columns<3>(kriging.weights, rows, width, loadings + first);
                break;
            default:
                weigh_columns<4>(kriging.weights, rows, width, loadings + first);
        }
    }
    moments = {loadings[size], kriging.variance};
    for (std::size_t column = 0; column < size; ++column) {
        loadings[column] = ByKind::all(columns[column]) - loadings[column];
    }
    substitute(solved.factor.data(), loadings, size);
    for (std::size_t column = 0; column < size; ++column) {
        moments.mean += loadings[column] * solved.factor[packed(size, column)];
        moments.variance += loadings[column] * loadings[column];
    }
}

}  // namespace

Covariance::Covariance(std::span<const Site> sites, const Prior& prior) : size_(sites.size()), factor_(packed(size_)) {
    factorise_sites(sites, prior, factor_.data(), log_determinant_);
}

Solved Covariance::solve(const Regressors& law, const Prior& prior) const {
    thread_local std::vector<ByKind> whitened;
    whitened.resize(std::max(whitened.size(), size_ * law.width()));
    Solved solved{.factor = std::vector<ByKind>(packed(law.width())), .log_determinant = log_determinant_};
    constexpr std::array versions{whiten<1>, whiten<2>, whiten<3>, whiten<4>, whiten<5>};
    for (std::size_t first = 0; first < law.width(); first += versions.size()) {
        versions[std::min(law.width() - first, versions.size()) - 1](factor_.data(), size_, &law.rows[first],
                                                                     law.width(), &whitened[first * size_]);
    }
    solve_whitened(law, whitened.data(), size_, prior, solved);
    return solved;
}

Kriging Covariance::krige(std::span<const Site> sites, const Site& target, std::optional<std::size_t> same,
                          const Prior& prior) const {
    Kriging kriging;
    krige_with(factor_.data(), sites, target, same, prior, kriging);
    return kriging;
}

void Covariance::divide(std::span<ByKind> values) const {
    divide_by(factor_.data(), values);
}

Moments predict(const Regressors& law, const Solved& solved, const Kriging& kriging, std::span<const double> columns,
                std::vector<ByKind>& loadings) {
    Moments moments{};
    loadings.resize(columns.size() + 1);
    predict_into(law, solved, kriging, columns.data(), loadings.data(), moments);
    loadings.pop_back();
    return moments;
}

}  // namespace scalescout::modeler
