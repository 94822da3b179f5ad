#include "api/saved/findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "api/saved/lists.hpp"
#include "modeler/assembly.hpp"
#include "modeler/predictive/posterior.hpp"

namespace scalescout::formats {
namespace {

using modeler::Event;
using modeler::Findings;
using modeler::Law;
using modeler::Prior;

constexpr std::array<std::string_view, 5> event_names{"none", "regimes", "knee", "outliers", "step"};
constexpr std::size_t most_saved_laws = 1000;

template <class Numbers>
std::string saved_numbers(const Numbers& numbers) {
    return saved_list(numbers, saved_number);
}

std::string saved_law(const Law& law) {
    const auto summand = [](const modeler::Summand& one) {
        return fmt::format("[{},{},{}]", one.term, one.regime, saved_number(one.coefficient));
    };
    return fmt::format(R"({{"sum":{},"event":"{}","jumps":{}}})", saved_list(law.summands, summand),
                       event_names[static_cast<std::size_t>(law.event)], saved_numbers(law.jumps));
}

std::string saved_findings(const Findings& findings, std::size_t prior) {
    const auto& [observations, laws, probabilities, shown, set_aside, numbers] = findings;
    const auto factor = [](const modeler::Slot& slot) {
        return fmt::format(R"([{},"{}",{},{}])", slot.axis, modeler::families()[slot.family].name,
                           saved_number(slot.number), slot.log_power);
    };
    const auto term = [&](const modeler::Product& product) { return saved_list(product.factors(), factor); };
    const auto stretch = [](const modeler::Stretch& one) { return saved_numbers(std::array{one.first, one.last}); };
    const auto doubt = [](const modeler::Doubt& one) { return saved_numbers(std::array{one.lower, one.upper}); };
    const auto by_kind = [](const modeler::ByKind& one) {
        return saved_numbers(std::bit_cast<std::array<double, modeler::kind_count>>(one));
    };
    const auto& knee = laws.knee;
    return fmt::format(
        R"({{"learned":{},"points":{},"means":{},"scales":{},"repetitions":{},"doubts":{},"scatter":{},)"
        R"("set_aside":{},"terms":{},)"
        R"("regime_parameter":{},"regimes":{},"transients":{},"knee":[{},{},{:d},{},{}],"odd_points":{},"holds":{},"exact":{},)"
        R"("pilot":{},"shown":{},"laws":{},"probabilities":{}}})",
        prior, saved_numbers(observations.points), saved_numbers(observations.means),
        saved_numbers(observations.scales), saved_numbers(observations.repetitions),
        saved_list(observations.doubts, doubt),
        saved_numbers(std::array{observations.within.freedom, observations.within.squares, observations.offset_variance,
                                 laws.residual_variance}),
        saved_numbers(set_aside), saved_list(laws.terms, term), laws.regime_parameter,
        saved_list(laws.regimes, stretch), saved_numbers(laws.transients), knee.first, knee.second, knee.ratio,
        saved_number(knee.threshold), saved_number(knee.factor), saved_numbers(laws.odd_points), laws.holds, laws.exact,
        saved_law(laws.pilot), saved_law(shown), saved_list(laws.laws, saved_law), saved_list(probabilities, by_kind));
}

std::vector<double> loaded_numbers(const Json& list, std::size_t count, double above = -HUGE_VAL) {
    items_numbering(list, count);
    auto numbers = list.numbers();
    if (!std::ranges::all_of(numbers, [&](double number) { return number > above && std::isfinite(number); })) {
        list.expected(fmt::format("finite numbers above {}", above));
    }
    return numbers;
}

template <class Fixed>
Fixed loaded_as(const Json& list, double above = -HUGE_VAL) {
    std::array<double, sizeof(Fixed) / sizeof(double)> numbers{};
    std::ranges::copy(loaded_numbers(list, numbers.size(), above), numbers.begin());
    return std::bit_cast<Fixed>(numbers);
}

modeler::Product loaded_term(const Json& list, const modeler::Observations& observations) {
    const auto families = modeler::families();
    if (list.items().size() > modeler::most_slots) {
        list.expected("a term with fewer factors");
    }
    modeler::Product term;
    for (const auto& factor : list.items()) {
        const auto parts = items_numbering(factor, 4);
        const auto family = std::ranges::find(families, parts[1].text(), &modeler::Family::name);
        if (family == families.end()) {
            parts[1].expected("the name of a family of factors");
        }
        const auto axis = parts[0].index(observations.axes.size());
        term.set({parts[2].number(), static_cast<std::uint8_t>(parts[3].index(3)),
                  static_cast<std::uint8_t>(family - families.begin()),
                  axis < observations.parameters.size() ? modeler::Role::searched : modeler::Role::user,
                  static_cast<std::uint16_t>(axis)});
    }
    return term;
}

Law loaded_law(const Json& json, const modeler::Laws& laws, const modeler::Observations& observations) {
    const auto* name = std::ranges::find(event_names, json.at("event").text());
    Law law{.event = static_cast<Event>(name - event_names.begin())};
    const auto regimes = law.event == Event::regimes ? laws.regimes.size() : 1;
    law.summands = loaded_list(json.at("sum"), [&](const Json& summand) {
        const auto parts = items_numbering(summand, 3);
        return modeler::Summand{parts[0].index(laws.terms.size()), parts[1].index(regimes), parts[2].number()};
    });
    const bool has_jumps = law.event == Event::outliers || law.event == Event::step;
    law.jumps = loaded_numbers(json.at("jumps"), has_jumps ? laws.odd_points.size() : 0);
    std::uint32_t seen = 0;
    for (const auto& summand : law.summands) {
        seen += summand.regime == seen ? 1 : 0;
    }
    const bool is_step_on_line = observations.varied.size() == 1 && law.jumps.size() == 1;
    if (name == event_names.end() || law.summands.empty() || law.summands.size() > regimes * modeler::most_terms ||
        seen != regimes || law.summands.back().regime + 1 != regimes ||
        (law.event == Event::step && !is_step_on_line)) {
        json.expected("a law that suits its series");
    }
    return law;
}

modeler::Observations loaded_observations(const Json& json, const Measurements& measured, const Series& series,
                                          const FitOptions& options) {
    modeler::Observations observations;
    observations.points =
        loaded_list(json.at("points"), [&](const Json& point) { return point.index(measured.points.size()); });
    const auto count = std::max<std::size_t>(observations.points.size(), 1);
    items_numbering(json.at("points"), count);
    observations.means = loaded_numbers(json.at("means"), count);
    observations.scales = loaded_numbers(json.at("scales"), count, 0);
    observations.repetitions = loaded_numbers(json.at("repetitions"), count, 0);
    observations.doubts =
        loaded_list(json.at("doubts"), [](const Json& doubt) { return loaded_as<modeler::Doubt>(doubt, -1e-300); });
    items_numbering(json.at("doubts"), observations.doubts.empty() ? 0 : count);
    modeler::add_axes(observations, measured, series, options);
    if (observations.varied.size() > modeler::most_varied_parameters) {
        json.expected("a model in fewer parameters");
    }
    return observations;
}

Findings loaded_findings(const Json& json, modeler::Observations observations, std::size_t points,
                         std::span<const std::shared_ptr<const Prior>> priors) {
    const auto parameters = observations.parameters.size();
    const auto scatter = loaded_numbers(json.at("scatter"), 4, -1e-300);
    observations.within = {scatter[0], scatter[1]};
    observations.offset_variance = scatter[2];
    const auto knee = items_numbering(json.at("knee"), 5);
    modeler::Laws laws{
        .terms = loaded_list(json.at("terms"), [&](const Json& term) { return loaded_term(term, observations); }),
        .regime_parameter = json.at("regime_parameter").index(parameters),
        .regimes = loaded_list(json.at("regimes"),
                               [](const Json& stretch) { return loaded_as<modeler::Stretch>(stretch, -1e-300); }),
        .transients =
            loaded_numbers(json.at("transients"), json.at("regimes").items().empty() ? 0 : observations.size()),
        .knee = {knee[0].index(parameters), knee[1].index(parameters), knee[2].number() != 0, knee[3].number(),
                 knee[4].number()},
        .odd_points = loaded_list(json.at("odd_points"),
                                  [&](const Json& point) -> std::size_t { return point.index(observations.size()); }),
        .residual_variance = scatter[3],
        .holds = loaded_truth(json, "holds").value_or(false),
        .exact = loaded_truth(json, "exact").value_or(false)};
    const auto law_of = [&](const Json& law) { return loaded_law(law, laws, observations); };
    laws.pilot = law_of(json.at("pilot"));
    laws.laws = loaded_list(json.at("laws"), law_of);
    items_numbering(json.at("laws"), std::clamp<std::size_t>(laws.laws.size(), 1, most_saved_laws));
    items_numbering(json.at("probabilities"), laws.laws.size());
    auto shown = law_of(json.at("shown"));
    return {
        std::move(observations),
        std::move(laws),
        loaded_list(json.at("probabilities"), [](const Json& law) { return loaded_as<modeler::ByKind>(law, -1e-300); }),
        std::move(shown),
        loaded_list(json.at("set_aside"), [&](const Json& point) { return point.index(points); }),
        priors[json.at("learned").index(priors.size())]};
}

}  // namespace

std::string findings_fields(const std::vector<Model>& models) {
    std::vector<const Prior*> priors;
    const auto findings = saved_list(
        models,
        [&](const Model& model) -> std::string {
            if (!model.posterior) {
                return "null";
            }
            const auto& own = model.posterior->surface->findings();
            const auto place = static_cast<std::size_t>(std::ranges::find(priors, own.prior.get()) - priors.begin());
            priors.resize(std::max(priors.size(), place + 1), own.prior.get());
            return saved_findings(own, place);
        },
        ",\n");
    const auto numbers = [](const Prior* prior) { return saved_numbers(std::bit_cast<modeler::PriorNumbers>(*prior)); };
    return fmt::format("\"learned\":{},\n\"findings\":{}", saved_list(priors, numbers, ",\n"), findings);
}

std::vector<Model> restored_models(const Json& json, const Measurements& measured, const FitOptions& options) {
    const auto priors = loaded_list(json.at("learned"), [](const Json& numbers) {
        return std::make_shared<const Prior>(loaded_as<Prior>(numbers));
    });
    const auto stored = items_numbering(json.at("findings"), measured.series.size());
    return modeler::restore(measured, options, [&](std::size_t index) -> std::optional<Findings> {
        if (stored[index].kind == Json::Kind::null) {
            return std::nullopt;
        }
        return loaded_findings(stored[index],
                               loaded_observations(stored[index], measured, measured.series[index], options),
                               measured.points.size(), priors);
    });
}

}  // namespace scalescout::formats
