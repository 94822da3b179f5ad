#include "agent/policy/situation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "agent/strategies/ladder.hpp"

namespace scalescout::agent {
namespace {

constexpr std::size_t strata = 8;

/// Divides the range of `key` evenly, and adds the offer with the highest `score` of each part.
template <class Key, class Score>
void add_best_of_strata(const std::vector<std::size_t>& offers, const Key& key, const Score& score,
                        std::vector<std::size_t>& chosen) {
    std::vector<double> keys(offers.size());
    std::ranges::transform(offers, keys.begin(), key);
    const auto [least, most] = std::ranges::minmax(keys);
    std::array<std::pair<double, std::size_t>, strata> best;
    best.fill({-HUGE_VAL, 0});
    for (std::size_t place = 0; place < offers.size(); ++place) {
        const double share = most > least ? (keys[place] - least) / (most - least) : 0;
        auto& leader = best[std::min(static_cast<std::size_t>(share * strata), strata - 1)];
        leader = std::max(leader, {score(offers[place]), offers[place]});
    }
    for (const auto& [value, offer] : best) {
        if (value > -HUGE_VAL && std::ranges::count(chosen, offer) == 0) {
            chosen.push_back(offer);
        }
    }
}

/// One run shows no slope, and a study that is cut off after it has nothing. So the next must fit even if the time
/// grows with the cube of each parameter, as it does with the side of a mesh.
bool is_rash(const Round& round, const Offer& offer) {
    constexpr double steepest_usual_slope = 3;
    if (round.before().runs != 1 || round.visited().empty() || round.marks() || round.costs().has_guess()) {
        return false;
    }
    const auto& first = round.visited().front();
    double rise = 0;
    for (std::size_t axis = 0; axis < offer.steps.size(); ++axis) {
        const auto& places = round.grid().axes()[axis].places;
        rise += (1 - round.costs().core_shares()[axis]) * (places[offer.steps[axis]] - places[first.steps[axis]]);
    }
    return first.cost * std::exp(steepest_usual_slope * rise) > round.left().cost;
}

/// Drops those of the offers that can wait, unless all can.
void put_off(std::vector<std::size_t>& offers, const auto& can_wait) {
    if (!std::ranges::all_of(offers, can_wait)) {
        std::erase_if(offers, can_wait);
    }
}

}  // namespace

Situation::Situation(const Round& state)
    : round(state), fit_scores(state.offers().size()), next_rung(agent::next_rung(state)) {
    for (const auto index : round.allowed()) {
        const auto& offer = round.offer(index);
        // A logistic curve is a normal one stretched 1.7 times.
        const double survival = offer.chance < 1 ? std::log(offer.chance / (1 - offer.chance)) / 1.7 : HUGE_VAL;
        fit_scores[index] = std::min(round.fit_score(index), survival);
        best_merit = std::max(best_merit, merit(index));
        best_cost_gain = std::max(best_cost_gain, round.offer(index).cost_gain);
        best_model_gain = std::max(best_model_gain, round.offer(index).model_gain);
        cheapest = std::min(cheapest, offer.cost);
        fewest_cores = std::min(fewest_cores, round.study().candidates[offer.candidate].cores);
    }
    goal = std::ranges::min(round.allowed(), {}, [&](std::size_t index) {
        return std::pair(std::max(-fit_scores[index], 0.0), round.offer(index).distance);
    });
    stretch = std::ranges::max(round.allowed(), {}, [&](std::size_t index) {
        const bool nearer = round.offer(index).distance < round.offer(goal).distance;
        return std::tuple(nearer, index == goal, fit_scores[index]);
    });
    if (!round.visited().empty()) {
        summit = &*std::ranges::min_element(round.visited(), {},
                                            [&](const Visit& visit) { return round.grid().distance(visit.steps); });
    }
    const auto& unknown = round.uncertainty();
    const auto row = round.offer(goal).row;
    const Eigen::ArrayXd with_goal = unknown.covariance(row);
    const Eigen::ArrayXd noisy = unknown.variance() + unknown.noise_variance();
    scouting = with_goal.square() / (noisy * noisy[row]);
    support = unknown.gains_after(row, with_goal);
    for (const auto index : round.allowed()) {
        best_support = std::max(best_support, support[round.offer(index).row]);
    }
}

double Situation::merit(std::size_t offer) const {
    const double gain = round.offer(offer).cost_gain + round.offer(offer).model_gain;
    return gain / ((round.offer(offer).cost * (1 + round.offer(offer).doubt) / round.allowance()) + 1);
}

double Situation::reachable(double reserved) const {
    const double room = round.left().cost - reserved;
    double distance = round.nearest();
    for (const auto index : round.allowed()) {
        distance = round.offer(index).cost <= room ? std::min(distance, round.offer(index).distance) : distance;
    }
    return distance;
}

std::vector<std::size_t> Situation::shortlist() const {
    auto allowed = round.allowed();
    put_off(allowed, [&](std::size_t index) { return is_rash(round, round.offer(index)); });
    // Where a parameter's target value may be run, staying at it halves the error on real codes.
    const auto is_off_line = [&](const Offer& offer) { return round.grid().off_line(offer.steps) > 0; };
    if (std::ranges::any_of(round.offers(), is_off_line)) {
        put_off(allowed, [&](std::size_t index) {
            return is_off_line(round.offer(index)) || round.offer(index).repetitions > 0;
        });
    }
    if (allowed.size() <= shortlist_size) {
        return allowed;
    }
    const auto cost = [&](std::size_t index) { return round.offer(index).cost; };
    std::vector<std::size_t> chosen;
    for (const auto index : {goal, stretch, next_rung, std::ranges::min(allowed, {}, cost)}) {
        if (std::ranges::binary_search(allowed, index) && std::ranges::count(chosen, index) == 0) {
            chosen.push_back(index);
        }
    }
    std::ranges::copy_if(allowed, std::back_inserter(chosen), [&](std::size_t index) {
        return round.offer(index).row == round.offer(goal).row && std::ranges::count(chosen, index) == 0;
    });
    const double left = round.left().cost;
    const auto share = [&](std::size_t index) { return std::log((cost(index) / left) + 0.002); };
    const auto risk = [&](std::size_t index) { return std::min(fit_scores[index], 3.0); };
    const auto gain = [&](std::size_t index) { return round.offer(index).cost_gain; };
    const auto worth = [&](std::size_t index) { return merit(index); };
    const auto distance = [&](std::size_t index) { return std::sqrt(round.offer(index).distance); };
    add_best_of_strata(allowed, risk, gain, chosen);
    add_best_of_strata(allowed, distance, worth, chosen);
    add_best_of_strata(allowed, share, [&](std::size_t index) { return support[round.offer(index).row]; }, chosen);
    add_best_of_strata(allowed, share, [&](std::size_t index) { return round.offer(index).model_gain; }, chosen);
    // What room is left goes to cheap runs at values that were seldom run, which is how formulas are told apart.
    std::vector<std::pair<double, std::size_t>> fresh;
    for (const auto index : allowed) {
        double novelty = 0;
        for (std::size_t axis = 0; axis < round.offer(index).steps.size(); ++axis) {
            novelty += 1.0 / (1 + round.uses(axis)[round.offer(index).steps[axis]]);
        }
        if (std::ranges::count(chosen, index) == 0) {
            fresh.emplace_back(-novelty / (cost(index) + round.allowance()), index);
        }
    }
    const auto room = std::min(std::ssize(fresh), std::max<std::ptrdiff_t>(shortlist_size - chosen.size(), 0));
    std::ranges::partial_sort(fresh, fresh.begin() + room);
    std::transform(fresh.begin(), fresh.begin() + room, std::back_inserter(chosen),
                   [](const auto& entry) { return entry.second; });
    chosen.resize(std::min(chosen.size(), shortlist_size));
    return chosen;
}

}  // namespace scalescout::agent
