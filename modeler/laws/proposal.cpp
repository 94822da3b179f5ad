#include "modeler/laws/proposal.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "modeler/data/repetitions.hpp"
#include "modeler/events/disturbance.hpp"
#include "modeler/events/segmentation.hpp"
#include "modeler/laws/response.hpp"
#include "modeler/search/formulas.hpp"
#include "modeler/search/misfit.hpp"
#include "modeler/search/priors.hpp"
#include "modeler/search/refit.hpp"

namespace scalescout::modeler {
namespace {

/// About how many plain laws are weighed, and how many with each event.
constexpr std::size_t plain_breadth = 24;
constexpr std::size_t event_breadth = 4;
constexpr std::size_t most_odd_points = 3;
/// A line that ends this much too high may have stepped up, and to call that noise would be unsafe.
constexpr double greatest_slowdown = 1.8;

// What an event must gain under independent errors to be weighed at all. Judgements.
constexpr double change_prior = 0.15;
constexpr double knee_prior = 1e-6;

/// The formulas of a series, with and without regimes or a knee.
struct Formulas {
    std::vector<Fitted> plain;
    std::size_t parameter = 0;
    std::vector<Stretch> stretches;
    /// One list for each stretch.
    std::vector<std::vector<Fitted>> regimes;
    Knee knee;
    std::vector<Fitted> with_knee;

    // Of the best of them all.
    double log_density = -INFINITY;
    std::vector<double> residuals;
    std::size_t terms = 0;
    bool is_clean = false;
};

void add_regimes(Formulas& formulas, const Observations& observations, const Changes& changes, double log_prior,
                 std::size_t breadth) {
    const auto parameter = formulas.parameter = changes.parameter;
    std::vector<std::vector<std::size_t>> members(changes.borders.size() + 1);
    for (std::size_t point = 0; point < observations.size(); ++point) {
        const auto border = std::ranges::lower_bound(changes.borders, observations.value(parameter, point));
        members[border - changes.borders.begin()].push_back(point);
    }
    std::erase_if(members, [](const auto& points) { return points.empty(); });
    double log_density = log_prior;
    Eigen::VectorXd fitted(observations.size());
    std::size_t terms = 0;
    for (const auto& points : members) {
        const auto part = observations.subset(points);
        const auto& own =
            formulas.regimes.emplace_back(plausible_formulas(part, &points == &members.back() ? breadth : 0));
        if (own.empty()) {
            log_density = -INFINITY;
            break;
        }
        formulas.stretches.push_back({part.axes[parameter].values.front(), part.axes[parameter].values.back()});
        log_density += own.front().log_density;
        terms += own.front().hypothesis.term_count;
        fitted(points) = own.front().values(part);
    }
    if (members.size() < 2 || !(log_density > formulas.log_density)) {
        formulas.regimes.clear();
        formulas.stretches.clear();
        return;
    }
    formulas.log_density = log_density;
    formulas.residuals = residuals_of(fitted, observations);
    formulas.terms = terms;
}

/// Lets the last regime start at the border, however badly a formula describes the transition before it.
void add_settled_regime(Formulas& formulas, const Observations& observations, double border) {
    if (!formulas.stretches.empty() && formulas.stretches.back().first > border) {
        return;
    }
    Changes changes{observations.varied.front()};
    const auto& values = observations.axes[changes.parameter].values;
    for (const auto& stretch : formulas.stretches) {
        const auto between = std::ranges::lower_bound(values, border) - std::ranges::upper_bound(values, stretch.last);
        if (std::cmp_greater_equal(between, shortest_regime)) {
            changes.borders.push_back(stretch.last);
        }
    }
    changes.borders.push_back(border);
    Formulas settled;
    add_regimes(settled, observations, changes, 0, 2 * event_breadth);
    formulas.parameter = settled.parameter;
    formulas.stretches = std::move(settled.stretches);
    formulas.regimes = std::move(settled.regimes);
}

void add_knee(Formulas& formulas, const Observations& observations) {
    const auto knee = find_knee(observations, formulas.plain.front());
    const auto level = knee ? without_knee(observations, *knee) : Observations{};
    auto found = knee ? plausible_formulas(level, 2 * event_breadth) : std::vector<Fitted>{};
    if (!found.empty() && found.front().log_density + std::log(knee_prior) > formulas.log_density) {
        formulas.knee = *knee;
        formulas.log_density = found.front().log_density + std::log(knee_prior);
        formulas.residuals = residuals_of(found.front().values(level), level);
        formulas.terms = found.front().hypothesis.term_count + 2;
        formulas.with_knee = std::move(found);
    }
}

Formulas formulas_of(const Observations& observations, std::span<const KnownChange> known) {
    Formulas formulas;
    if (!known.empty()) {
        Changes changes{known.front().parameter, std::vector<double>(known.size())};
        std::ranges::transform(known, changes.borders.begin(), &KnownChange::last);
        std::ranges::sort(changes.borders);
        add_regimes(formulas, observations, changes, 0, plain_breadth);
        if (!formulas.regimes.empty()) {
            return formulas;
        }
    }
    formulas.plain = plausible_formulas(observations, plain_breadth);
    if (formulas.plain.empty()) {
        return formulas;
    }
    const auto& leader = formulas.plain.front();
    formulas.log_density = leader.log_density;
    formulas.residuals = residuals_of(leader.values(observations), observations);
    formulas.terms = leader.hypothesis.term_count;
    formulas.is_clean = !misfits(formulas.residuals, formulas.terms, observations);
    // Three terms in one parameter can mimic a change.
    if (!formulas.is_clean || (observations.varied.size() == 1 && formulas.terms > 2)) {
        const auto changes = find_changes(observations, leader);
        if (!changes.borders.empty() && !observations.axes[changes.parameter].assumed_power) {
            const auto places = observations.axes[changes.parameter].values.size() + 1 - (2 * shortest_regime);
            const auto count = static_cast<double>(changes.borders.size());
            add_regimes(formulas, observations, changes, count * std::log(change_prior / static_cast<double>(places)),
                        2 * event_breadth);
        }
    }
    if (const auto border = formulas.is_clean ? std::nullopt : settled_after(observations);
        border && !observations.axes[observations.varied[0]].assumed_power) {
        add_settled_regime(formulas, observations, *border);
    }
    if (!formulas.is_clean) {
        add_knee(formulas, observations);
    }
    return formulas;
}

std::vector<std::size_t> all_but(std::size_t count, std::span<const std::size_t> left_out) {
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < count; ++index) {
        if (!std::ranges::binary_search(left_out, index)) {
            kept.push_back(index);
        }
    }
    return kept;
}

/// Leaves out the disturbed points within the data. Those at the far edge are returned: only further runs can tell
/// them from a change, so they are weighed both ways.
std::vector<std::size_t> set_disturbed_aside(Proposal& proposal, Formulas& formulas) {
    auto& observations = proposal.observations;
    auto disturbance = find_disturbance(formulas.residuals, formulas.is_clean, observations);
    // A short regime may be no more than a way to fit one disturbed point.
    if (disturbance.set_aside.empty() && !formulas.regimes.empty()) {
        const auto residuals = residuals_of(formulas.plain.front().values(observations), observations);
        disturbance = find_disturbance(residuals, formulas.is_clean, observations);
    }
    if (disturbance.set_aside.empty()) {
        return {};
    }
    auto rest = formulas_of(observations.subset(disturbance.kept), {});
    if (!(rest.log_density + disturbance.log_evidence > formulas.log_density)) {
        return {};
    }
    const auto is_on_edge = [&](std::size_t point) { return on_edge(observations, point, false); };
    const bool are_few = std::cmp_less_equal(std::ranges::count_if(disturbance.set_aside, is_on_edge), most_odd_points);
    std::vector<std::size_t> inner;
    std::vector<std::size_t> edge;
    for (const auto point : disturbance.set_aside) {
        if (are_few && is_on_edge(point)) {
            edge.push_back(point - inner.size());
        } else {
            inner.push_back(point);
            proposal.set_aside.push_back(observations.points[point]);
        }
    }
    if (!inner.empty()) {
        observations = observations.subset(all_but(observations.size(), inner));
        formulas = edge.empty() ? std::move(rest) : formulas_of(observations, {});
    }
    return edge;
}

/// Adds a law for each of the formulas, after what `start` has. Of those with one form, the first stands for all.
void add_laws(Laws& laws, const Law& start, std::span<const Fitted> formulas) {
    const std::uint32_t regime = start.summands.empty() ? 0 : start.summands.back().regime + 1;
    std::vector<std::uint64_t> keys;
    keys.reserve(formulas.size());
    laws.laws.reserve(laws.laws.size() + formulas.size());
    for (const auto& formula : formulas) {
        auto law = start;
        laws.add_summands(law, formula, regime);
        if (const auto key = laws.key(law); std::ranges::count(keys, key) == 0) {
            keys.push_back(key);
            laws.laws.push_back(std::move(law));
        }
    }
}

/// The last of the laws must have regimes. On a grid, their misfit is left to the deviation.
std::vector<double> transients_of(const Laws& laws, const Observations& observations) {
    const Places places(laws, observations);
    const Link link(observations);
    std::vector<double> transients(observations.size());
    for (std::size_t point = 0; observations.varied.size() == 1 && point < transients.size(); ++point) {
        if (observations.value(laws.regime_parameter, point) < laws.regimes.back().first) {
            const double miss = link.level(observations.means[point]) - places.respond(laws.laws.back(), point).level;
            transients[point] = std::min(std::abs(miss), 1.0);
        }
    }
    return transients;
}

/// The laws that the other points follow, with the odd ones as outliers or as a step.
void add_odd_laws(Laws& laws, const Observations& observations) {
    const auto rest = observations.subset(all_but(observations.size(), laws.odd_points));
    const auto formulas = plausible_formulas(rest, event_breadth);
    const auto first = laws.laws.size();
    add_laws(laws, {.event = Event::outliers}, formulas);
    const auto end = laws.laws.size();
    const Link link(observations);
    const Places places(laws, observations);
    for (auto index = first; index < end; ++index) {
        auto& law = laws.laws[index];
        for (const auto point : laws.odd_points) {
            law.jumps.push_back(link.level(observations.means[point]) - link.level(places.sum(law, point)));
        }
        const double jump = law.jumps.front();
        if (observations.varied.size() == 1 && jump > std::log(greatest_slowdown)) {
            law.event = Event::step;
        } else if (observations.varied.size() == 1) {
            laws.laws.push_back({law.summands, Event::step, law.jumps});
        }
    }
}

/// Where the data is not negative, a law must not be either: among the points, or anywhere beyond them.
void drop_negative_laws(Laws& laws, const Observations& observations) {
    const auto has_negative_term = [](const Law& law) {
        return std::ranges::any_of(law.summands, [](const Summand& summand) { return summand.coefficient < 0; });
    };
    if (std::ranges::min(observations.means) < 0 || std::ranges::none_of(laws.laws, has_negative_term)) {
        return;
    }
    std::vector<Point> far;
    Point least;
    Point greatest;
    for (const auto& axis : observations.axes) {
        least.push_back(axis.values.front());
        greatest.push_back(axis.values.back());
    }
    for (const double factor : {3.0, 30.0, 1e3, 1e6, 1e12}) {
        auto all = greatest;
        for (const auto parameter : observations.varied) {
            all[parameter] *= factor;
            far.emplace_back(least)[parameter] = all[parameter];
            far.emplace_back(greatest)[parameter] = all[parameter];
        }
        far.push_back(all);
    }
    const Places beyond(laws, observations, far);
    const Places within(laws, observations);
    std::erase_if(laws.laws, [&](const Law& law) {
        bool is_negative = false;
        for (std::size_t place = 0; has_negative_term(law) && place < far.size(); ++place) {
            is_negative = is_negative || beyond.sum(law, place) < 0;
        }
        for (std::size_t point = 0; observations.positive && has_negative_term(law) && point < observations.size();
             ++point) {
            is_negative = is_negative || within.sum(law, point) <= 0;
        }
        return is_negative;
    });
}

}  // namespace

Proposal propose_laws(Observations observations, std::span<const KnownChange> changes) {
    Proposal proposal{std::move(observations)};
    auto& laws = proposal.laws;
    const auto& kept = proposal.observations;
    if (changes.empty() && ends_in_failure(kept)) {
        proposal.set_aside = {kept.points.back()};
        proposal.observations = kept.subset(all_but(kept.size(), std::array{kept.size() - 1}));
    }
    auto formulas = formulas_of(kept, changes);
    if (formulas.plain.empty() && formulas.regimes.empty()) {
        return proposal;
    }
    if (!formulas.plain.empty() && is_below_resolution(kept)) {
        // One tick of a timer would pass for a steep rise.
        Hypothesis constant;
        constant.add_term(0);
        laws.add_summands(laws.pilot, {constant, solve(term_values(constant, kept), kept)->coefficients});
        laws.laws = {laws.pilot};
        laws.residual_variance = priors::usual_noise * priors::usual_noise;
        return proposal;
    }
    laws.exact = !formulas.plain.empty() && kept.doubts.empty() && is_exact(formulas.plain.front(), kept);
    if (!formulas.plain.empty() && !laws.exact) {
        laws.odd_points = set_disturbed_aside(proposal, formulas);
        std::ranges::sort(proposal.set_aside);
        if (ends_oddly(kept)) {
            laws.odd_points = {kept.size() - 1};
        }
    }

    laws.terms.reserve(plain_breadth + 8);
    laws.add_summands(laws.pilot, formulas.plain.empty() ? formulas.regimes.back().front() : formulas.plain.front());
    add_laws(laws, {}, formulas.plain);
    if (!formulas.regimes.empty()) {
        laws.regime_parameter = formulas.parameter;
        laws.regimes = formulas.stretches;
        Law earlier{.event = Event::regimes};
        for (std::uint32_t regime = 0; regime + 1 < formulas.regimes.size(); ++regime) {
            laws.add_summands(earlier, formulas.regimes[regime].front(), regime);
        }
        add_laws(laws, earlier, formulas.regimes.back());
        laws.transients = transients_of(laws, kept);
    }
    laws.knee = formulas.knee;
    add_laws(laws, {.event = Event::knee}, formulas.with_knee);
    if (!laws.odd_points.empty()) {
        add_odd_laws(laws, kept);
    }
    const auto leader = laws.key(laws.laws.front());
    drop_negative_laws(laws, kept);
    laws.exact = laws.exact && !laws.laws.empty() && laws.key(laws.laws.front()) == leader;
    laws.laws.resize(laws.exact ? 1 : laws.laws.size());

    // The search has tried many formulas, so the residuals of the best say little until points are left over.
    const auto scatter = scatter_of(formulas.residuals, formulas.terms + kept.varied.size(), kept);
    const double spare = std::max(scatter.freedom, 0.0);
    laws.residual_variance = ((scatter.squares + (priors::usual_noise * priors::usual_noise * std::exp(-2 * spare))) /
                              std::max(spare, 1.0)) +
                             1e-12;
    laws.holds = are_noise(formulas.residuals, formulas.terms, kept);
    return proposal;
}

}  // namespace scalescout::modeler
