#include "api/input.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "answers/fit/fit_warnings.hpp"
#include "answers/matching/priors.hpp"
#include "api/options/points.hpp"
#include "api/options/reading.hpp"
#include "base/expression.hpp"
#include "base/option_name.hpp"
#include "modeler/classic/classic.hpp"
#include "modeler/data/assumptions.hpp"
#include "modeler/data/courses.hpp"

namespace scalescout::api {
namespace {

std::vector<KnownChange> read_changes(const Arguments& arguments, const Measurements& measured,
                                      std::vector<std::string>& warnings) {
    const auto& parameters = measured.parameters;
    std::vector<KnownChange> changes;
    for (const auto& text : arguments.texts("change-after")) {
        const auto change = parse_parameter_value("change-after", text, {.parameters = parameters});
        if (!changes.empty() && changes[0].parameter != change.parameter) {
            throw InputError(fmt::format("{} names both {} and {}. Keep the changes of one parameter",
                                         option_name("change-after"), parameters[changes[0].parameter],
                                         parameters[change.parameter]));
        }
        changes.push_back({change.parameter, change.value});
        const auto after = std::ranges::count_if(
            measured.points, [&](const Point& point) { return point[change.parameter] > change.value; });
        if (!measured.points.empty() && (after == 0 || after == std::ssize(measured.points))) {
            warnings.push_back(
                fmt::format("nothing was measured {} the change after {}, so the models know nothing of that side",
                            after == 0 ? "beyond" : "before", text));
        }
    }
    std::ranges::sort(changes, {}, &KnownChange::last);
    return changes;
}

analysis::Fitter read_classic_modeler(const Arguments& arguments, const Measurements& measured) {
    const auto variant = read_classic_variant(arguments);
    if (!variant) {
        return {};
    }
    const auto modeler = option_name("modeler", *arguments.text("modeler"));
    for (const auto& option : with_fit_options({})) {
        if (arguments.has(option.name)) {
            throw InputError(fmt::format("{} cannot use {}. Drop one of them", modeler, option_name(option.name)));
        }
    }
    if (variant == classic::Variant::segmented && measured.parameters.size() > 1) {
        throw InputError(fmt::format("{} takes one parameter. The default modeler finds changes in any", modeler));
    }
    const classic::Options options{.variant = *variant};
    return [options](const Measurements& measurements) { return classic::fit(measurements, options); };
}

}  // namespace

std::optional<classic::Variant> read_classic_variant(const Arguments& arguments) {
    const auto name = arguments.choice("modeler", {"bayesian", "classic", "classic-refining", "classic-segmented"});
    if (name == "bayesian") {
        return std::nullopt;
    }
    using enum classic::Variant;
    return name == "classic" ? basic : name == "classic-refining" ? refining : segmented;
}

std::vector<Option> with_fit_options(std::vector<Option> options) {
    return with_group(std::move(options), "What you know about the code",
                      {{"prior", "FILE", "Also learn from these measurements of the same code on another machine"},
                       {"term", "EXPR", "A term of your own to try, as in 'n^2/sqrt(p)'", true},
                       {"assume", "[METRIC:]NAME=HOW",
                        "A parameter's known effect, as in steps=linear, seed=none or n=2 for n^2", true},
                       {"change-after", "NAME=VALUE",
                        "The behaviour changes above this value, as in p=128 when a node is full", true}});
}

std::vector<Option> with_modeler_options(std::vector<Option> options) {
    options.push_back(
        {"modeler", "NAME", "bayesian (default), or Extra-P's method: classic, classic-refining, classic-segmented"});
    return with_fit_options(std::move(options));
}

Input::Input(ReadResult read, const Arguments& arguments, std::vector<Assumption> assumed)
    : warnings(std::move(read.warnings)),
      fitting_{.measurements = std::move(read.measurements), .terms = arguments.texts("term")},
      classic_(read_classic_modeler(arguments, measurements())) {
    if (const auto count = count_short_runs(measurements()); count > 0 && classic_) {
        warnings.push_back(fmt::format("{} run(s) were stopped early, and only the default modeler uses them", count));
    }
    // What the reader assumed may explain an error that follows.
    std::ranges::for_each(warnings, arguments.observer.warn);
    for (const auto& text : arguments.texts("assume")) {
        fitting_.assumptions.push_back(parse_assumption(text, measurements().parameters));
    }
    check_assumed_metrics(fitting_.assumptions, measurements());
    fitting_.assumptions.insert(fitting_.assumptions.begin(), assumed.begin(), assumed.end());
    fitting_.changes = read_changes(arguments, measurements(), warnings);
    try {
        fit_options_ = options_of(fitting_);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", option_name("term"), error.what()));
    }
    if (const auto path = arguments.text("prior")) {
        add_prior(*path, arguments);
    }
}

Input::Input(Fitting fitting, std::optional<std::vector<Model>> models)
    : fitting_(std::move(fitting)), models_(std::move(models)) {}

void Input::add_prior(const std::string& path, const Arguments& arguments) {
    auto reading = read_options(arguments);
    reading.where.clear();  // It picks among the new machine's rows.
    reading.known_parameters = measurements().parameters;
    auto other = read(path, reading);
    warnings.insert(warnings.end(), other.warnings.begin(), other.warnings.end());

    // Known changes are the new machine's, such as the size of its nodes.
    const auto& prior = fitting_.priors.emplace_back(
        Fitting{.measurements = matched_prior(std::move(other.measurements), path, measurements(), warnings),
                .terms = fitting_.terms,
                .assumptions = fitting_.assumptions});
    fit_options_->priors = fit_priors(prior.measurements, path, options_of(prior), warnings);
}

const FitOptions& Input::fit_options() {
    return fit_options_ ? *fit_options_ : fit_options_.emplace(options_of(fitting_));
}

analysis::Fitter Input::fitter() {
    if (classic_) {
        return classic_;
    }
    return [options = fit_options()](const Measurements& measured) { return fit(measured, options); };
}

const std::vector<Model>& Input::models() {
    if (!models_) {
        models_ = measurements().series.empty() ? std::vector<Model>{} : fitter()(measurements());
    }
    return *models_;
}

Input Input::only(const std::vector<std::size_t>& series) {
    Input part(fitting_, std::vector<Model>{});
    part.fitting_.measurements.series.clear();
    for (const auto index : series) {
        part.fitting_.measurements.series.push_back(measurements().series.at(index));
        part.models_->push_back(models()[index]);
    }
    return part;
}

void Input::complete(std::vector<std::string>& own, const answers::Reliance& reliance) {
    own.insert(own.begin(), warnings.begin(), warnings.end());
    if (!reliance.empty()) {
        warn_of_short_runs(own);
        std::ranges::move(answers::doubts_about(measurements(), models(), reliance), std::back_inserter(own));
    }
}

void Input::warn_of_short_runs(std::vector<std::string>& own, std::string_view use) const {
    if (const auto count = count_short_runs(measurements()); count > 0 && !classic_) {
        own.push_back(fmt::format("{} run(s) were stopped early, and {}", count, use));
    }
}

std::shared_ptr<Input> input_of(const Arguments& arguments) {
    return arguments.inputs.empty() ? std::make_shared<Input>(read_operands(arguments), arguments)
                                    : arguments.inputs[0];
}

}  // namespace scalescout::api
