#include "modeler/search/formulas.hpp"

#include "modeler/search/misfit.hpp"
#include "modeler/search/refit.hpp"

namespace scalescout::modeler {
namespace {

constexpr std::size_t finalist_count = 16;
constexpr int most_widenings = 4;
constexpr double telling_gain = 0.6;
/// The search sees a sample of the points, so that its time does not grow with them. The finalists see all.
constexpr std::size_t most_searched_points = 640;
/// A formula that is further from single runs than this is not exact, and no neighbour of it is.
constexpr double nearly_exact = 0.003;

Explanation search_and_refit(const Observations& searched, const Observations& all, double expected_noise) {
    const auto likelihood = independent_errors(searched, expected_noise);
    Search search(searched, likelihood);
    // Where a step does not take much of the misfit away, no formula is true, and further steps predict no better.
    double error = INFINITY;
    for (int step = 0; step < most_widenings; ++step) {
        const auto best = refit(search.finalists(1), searched, likelihood).leaders;
        if (best.empty() || best.front().fit_error > telling_gain * error || !misfits(best.front(), searched)) {
            break;
        }
        error = best.front().fit_error;
        search.widen();
    }
    search.prune();
    return refit(search.finalists(finalist_count), all, independent_errors(all, expected_noise));
}

}  // namespace

Explanation weigh_formulas(const Observations& observations) {
    const auto sample = observations.size() > most_searched_points
                            ? std::optional(observations.subset(observations.sample(most_searched_points)))
                            : std::nullopt;
    const auto& searched = sample ? *sample : observations;
    auto noisy = search_and_refit(searched, observations, priors::usual_noise);
    // Counts have no noise at all, which single runs cannot show except by fitting exactly.
    if (noisy.leaders.empty() || observations.within.known() || noisy.leaders.front().fit_error > nearly_exact ||
        noisy.leaders.front().spare_points < 2) {
        return noisy;
    }
    auto exact = search_and_refit(searched, observations, 0);
    exact.log_evidence += std::log(priors::exact);
    return blend(std::move(noisy), std::move(exact));
}

}  // namespace scalescout::modeler
