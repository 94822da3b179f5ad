#include "experiments/calibration/examples.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "modeler/data/offsets.hpp"
#include "modeler/data/repetitions.hpp"
#include "modeler/laws/proposal.hpp"
#include "modeler/predictive/unseen_slopes.hpp"

namespace scalescout::calibration {
namespace {

using namespace modeler;

bool is_term(const Product& product, const Term& term) {
    const auto has = [&](const Factor& factor) {
        return std::ranges::any_of(product.factors(), [&](const Slot& slot) {
            return slot.axis == factor.parameter && factor.base == 1 && families()[slot.family].value == power_value &&
                   std::abs(slot.number - factor.power) < 1e-9 && slot.log_power == factor.log_power;
        });
    };
    return product.factors().size() == term.factors.size() && std::ranges::all_of(term.factors, has);
}

std::optional<std::uint64_t> key_of(const Formula& planted, const Laws& laws) {
    for (const auto& law : laws.laws) {
        const auto has = [&](const Term& term) {
            return std::ranges::any_of(law.summands,
                                       [&](const Summand& one) { return is_term(laws.terms[one.term], term); });
        };
        if (law.summands.size() == planted.terms.size() && law.event != Event::regimes &&
            std::ranges::all_of(planted.terms, has)) {
            return laws.key(law);
        }
    }
    return std::nullopt;
}

std::optional<Example> example_of(Observations all, std::span<const Question> questions, const Formula& planted) {
    const auto [observations, laws, set_aside] = propose_laws(std::move(all));
    if (laws.laws.empty() || laws.exact || !observations.positive) {
        return std::nullopt;
    }
    const Places places(laws, observations);
    Example example{context_of(observations), Design(laws, places, observations),
                    traits_of(laws, places, observations)};
    example.keys = laws.keys();
    example.true_key = key_of(planted, laws);
    const UnseenSlopes unseen(observations);
    for (const auto& question : questions) {
        if (unseen.widened({}, question.at, observations).upper > 0) {
            continue;
        }
        const Target target(question.at, laws, example.design, observations);
        auto& answer = example.answers.emplace_back(
            target.site(), target.measured_site(), std::vector<LawAtTarget>(laws.laws.size()), std::log(question.truth),
            question.doubt, std::abs(std::log(question.ruler / question.truth)) < std::log(easy_ratio));
        for (std::size_t law = 0; law < laws.laws.size(); ++law) {
            target.evaluate(laws.laws[law], example.design.laws[law].columns.size(), answer.laws[law]);
        }
    }
    return example.answers.empty() ? std::nullopt : std::optional(std::move(example));
}

}  // namespace

std::vector<ExampleGroup> examples_of(const Backtest& backtest) {
    const auto& shown = backtest.shown;
    std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> by_metric;
    for (std::size_t index = 0; index < shown.series.size(); ++index) {
        by_metric[{shown.series[index].metric, shown.series[index].unit}].push_back(index);
    }
    std::vector<ExampleGroup> groups;
    for (const auto& [metric, members] : by_metric) {
        std::vector<Observations> series(members.size());
        std::vector<Observations*> pointers;
        for (std::size_t member = 0; member < members.size(); ++member) {
            series[member] = observe(shown, shown.series[members[member]]).observations;
            pointers.push_back(&series[member]);
        }
        allow_for_offsets(pointers);
        auto& group = groups.emplace_back();
        for (std::size_t member = 0; member < members.size(); ++member) {
            const auto index = members[member];
            if (series[member].varied.size() > most_varied_parameters) {
                continue;
            }
            if (auto example = example_of(std::move(series[member]), backtest.questions[index],
                                          backtest.laws.empty() ? Formula{} : backtest.laws[index])) {
                group.push_back(std::move(*example));
            }
        }
    }
    std::erase_if(groups, [](const ExampleGroup& group) { return group.empty(); });
    return groups;
}

std::vector<SiblingSupport> support_within(const ExampleGroup& group, const Calibration& calibration) {
    if (group.size() == 1) {
        return {{std::vector<double>(group[0].keys.size())}};
    }
    Siblings siblings;
    std::vector<Weights> weights;
    for (const auto& example : group) {
        const auto& prior = calibration.prior(example.context);
        const Covariance covariance(example.design.sites, prior);
        std::vector<Solved> solved;
        std::ranges::transform(example.design.laws, std::back_inserter(solved),
                               [&](const Regressors& law) { return covariance.solve(law, prior); });
        siblings.add(weights.emplace_back(
            weigh(example.keys, example.traits, solved, example.design.count, example.design.confirmed, prior)));
    }
    std::vector<SiblingSupport> supports(group.size());
    std::ranges::transform(weights, supports.begin(), [&](const Weights& own) { return siblings.support_for(own); });
    return supports;
}

}  // namespace scalescout::calibration
