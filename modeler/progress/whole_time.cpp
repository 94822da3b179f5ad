#include "modeler/progress/whole_time.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace scalescout::modeler {
namespace {

constexpr std::size_t most_references = 4;
/// Keeps a weight finite where two runs are exactly alike.
constexpr double least_excess_variance = 1e-6;

double dot(const auto& first, const auto& second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

}  // namespace

// The run's own marks and the references are two estimates of the excess, which are weighted by their precision.
// References err alike, so n of them count as the root of n.
Marginal excess_of(const Beginning& beginning, const CoursePrior& prior) {
    double median = dot(beginning.drifts, prior.drifts);
    double variance = dot(beginning.spreads, prior.spreads) + least_excess_variance;
    double own_share = 1;
    if (!beginning.references.empty()) {
        double precision = 0;
        double sum = 0;
        double squares = 0;
        for (const auto& [excess, unlikeness] : beginning.references) {
            const double shift = excess - median;
            const double weight = 1 / (dot(unlikeness, prior.unlikeness) +
                                       (prior.unlikeness_per_excess * shift * shift) + least_excess_variance);
            precision += weight;
            sum += weight * shift;
            squares += weight * shift * shift;
        }
        const double shift = sum / precision;
        const double others = (std::sqrt(static_cast<double>(beginning.references.size())) / precision) +
                              (prior.disagreement * std::max((squares / precision) - (shift * shift), 0.0));
        variance += prior.spread_per_excess * shift * shift;
        own_share = others / (others + variance);
        median += (1 - own_share) * shift;
        variance *= own_share;
    }
    const double width = prior.widening * std::sqrt(variance);
    const double skew = std::lerp(1.0, prior.skew, own_share);
    return {median, width / skew, width * skew};
}

Marginal whole_time(const Beginning& beginning, const CoursePrior& prior) {
    const auto excess = excess_of(beginning, prior);
    const auto at = [&](double offset) {
        return std::log(beginning.last.value + (beginning.remainder * std::exp(excess.median + offset)));
    };
    return {at(0), at(0) - at(-excess.lower), at(excess.upper) - at(0), std::log(beginning.last.value)};
}

std::vector<Marginal> whole_times(const Series& series) {
    std::vector<const Course*> references;
    for (const auto& course : series.courses) {
        if (!course.is_short() && course.marks.size() > 1) {
            references.push_back(&course);
        }
    }
    std::ranges::stable_sort(references, std::greater{}, [](const Course* whole) { return whole->marks.back().value; });
    references.resize(std::min(references.size(), most_references));
    std::vector<Marginal> wholes;
    wholes.reserve(series.courses.size());
    for (const auto& course : series.courses) {
        wholes.push_back(course.is_short() ? whole_time(Beginning(course.marks, references), learned_course_prior())
                                           : Marginal{std::log(course.marks.back().value)});
    }
    return wholes;
}

}  // namespace scalescout::modeler
