#include "modeler/predictive/count_support.hpp"

#include <algorithm>

#include "modeler/laws/response.hpp"

namespace scalescout::modeler {
namespace {

// Judgements.
/// Time follows a count as often as not, and about one law in twenty would end in its term by chance.
constexpr double count_odds = 20;
/// The count shows that the term goes on, which favours the first kind of deviation: it alone has no drift. For a
/// term that shows late, the learned odds of that kind are only a few in a thousand.
constexpr double lasting_odds = 1000;
/// A count that departs from its law by more than 1% settles nothing.
constexpr double clear_variance = 1e-4;
/// The term that is largest so many times beyond the data is the one that a law ends in.
constexpr double far_factor = 1e4;

std::vector<const Product*> leading_terms(const Findings& findings) {
    std::vector<Point> far(1);
    for (const auto& axis : findings.observations.axes) {
        far[0].push_back(axis.values.back() * (axis.varies() ? far_factor : 1));
    }
    const Places places(findings.laws, findings.observations, far);
    std::vector<const Product*> terms;
    for (const auto& law : findings.laws.laws) {
        const auto leading = std::ranges::max(law.summands, {}, [&](const Summand& summand) {
            return std::pair(summand.regime, summand.coefficient * places.term(summand.term, 0));
        });
        terms.push_back(&findings.laws.terms[leading.term]);
    }
    return terms;
}

}  // namespace

void CountSupport::add(const Series& series, const Findings& findings) {
    if (findings.observations.kind != MetricKind::count ||
        !(findings.laws.exact || findings.laws.residual_variance < clear_variance)) {
        return;
    }
    const auto best = std::ranges::max_element(findings.probabilities, {}, [](const ByKind& law) { return law.sum(); });
    // A region that is always called as often may still get dearer.
    if (const auto* term = leading_terms(findings)[best - findings.probabilities.begin()]; !term->factors().empty()) {
        terms_by_region_[{series.region, series.categories}].push_back(term->form_key());
    }
}

std::vector<ByKind> CountSupport::odds_for(const Series& series, const Findings& findings) const {
    const auto found = terms_by_region_.find({series.region, series.categories});
    if (found == terms_by_region_.end() || findings.observations.kind != MetricKind::other) {
        return {};
    }
    auto matching = ByKind::all(count_odds);
    matching.set(0, count_odds * lasting_odds);
    std::vector<ByKind> odds;
    for (const auto* term : leading_terms(findings)) {
        odds.push_back(std::ranges::count(found->second, term->form_key()) > 0 ? matching : ByKind::all(1));
    }
    return odds;
}

}  // namespace scalescout::modeler
