#include "api/extrap/extrap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "api/extrap/modeler.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "formats/extrap/experiment.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/read_as.hpp"
#include "report/extrap/output.hpp"

namespace scalescout::api {
namespace {

using classic::Measure;
using formats::Format;

constexpr std::array<std::pair<std::string_view, Format>, 6> extrap_inputs{{{"text", Format::text},
                                                                            {"json", Format::json},
                                                                            {"talpas", Format::talpas},
                                                                            {"cube", Format::cube},
                                                                            {"experiment", Format::experiment},
                                                                            {"extra-p-3", Format::extrap3}}};

Format read_extrap_format(const Arguments& arguments) {
    const auto given = [&](const auto& input) { return arguments.has(input.first); };
    if (std::ranges::count_if(extrap_inputs, given) != 1 || arguments.operands.size() != 1) {
        throw InputError(
            "extrap needs one FILE and one of --text, --json, --talpas, --cube, --experiment and --extra-p-3. "
            "Example: scalescout extrap --text input.txt");
    }
    return std::ranges::find_if(extrap_inputs, given)->second;
}

/// Extra-P does not mind the letter case of a choice.
std::string extrap_choice(Arguments arguments, const std::string& name,
                          std::initializer_list<std::string_view> allowed) {
    std::ranges::for_each(arguments.options[name], [](std::string& word) { word = lowercase(word); });
    return arguments.choice(name, allowed);
}

std::string scaling_name(const Arguments& arguments) {
    return extrap_choice(arguments, "scaling", {"weak", "weak_threaded", "strong"});
}

Scaling read_extrap_scaling(const Arguments& arguments) {
    const auto name = scaling_name(arguments);
    return name == "weak" ? Scaling::weak : (name == "strong" ? Scaling::strong : Scaling::threaded);
}

/// The input as read for each measure. Profiles and experiments give one statistic at a time, so they may be read
/// more than once.
class ExtrapInput {
public:
    explicit ExtrapInput(const Arguments& arguments)
        : format_(read_extrap_format(arguments)),
          path_(arguments.operands[0]),
          options_{.scaling = read_extrap_scaling(arguments)} {}

    const ReadResult& for_measure(Measure measure) {
        if (format_ == Format::cube) {
            measure = measure == Measure::mean ? measure : Measure::median;
        } else if (format_ != Format::experiment && format_ != Format::extrap3) {
            measure = Measure::mean;
        }
        if (!readings_.contains(measure)) {
            readings_[measure] = formats::read_as(path_, options_, {format_, true, measure});
        }
        return readings_[measure];
    }

private:
    Format format_;
    std::string path_;
    ReadOptions options_;
    std::map<Measure, ReadResult> readings_;
};

std::filesystem::path experiment_path(const Arguments& arguments) {
    std::filesystem::path path = *arguments.text("save-experiment");
    return path.has_extension() ? path : path.concat(".extra-p");
}

void check_extrap_outputs(const Arguments& arguments) {
    if (const auto path = arguments.text("out")) {
        formats::check_output(*path, arguments.has("force"));
    }
    if (arguments.has("save-experiment")) {
        formats::check_output(experiment_path(arguments), arguments.has("force"));
    }
}

void save_experiment(const Arguments& arguments, const Measurements& measurements,
                     const std::vector<classic::Result>& results, const classic::Options& options) {
    const formats::ModelSet models{.name = arguments.text("model-set-name").value_or("New model"),
                                   .variant = options.variant,
                                   .measure = options.measure,
                                   .results = results,
                                   .scaling = arguments.has("cube") ? scaling_name(arguments) : "",
                                   .keep_values = arguments.has("keep-values")};
    formats::write_file(experiment_path(arguments), formats::to_experiment(measurements, models));
}

std::vector<std::string> extrap_warnings(const Arguments& arguments, const report::ExtrapExperiment& experiment) {
    std::vector<std::string> warnings;
    if (arguments.has("scaling") && !arguments.has("cube")) {
        warnings.emplace_back("--scaling only bears on --cube: other files hold no values per process");
    }
    if (arguments.has("save-experiment") && (arguments.has("experiment") || arguments.has("extra-p-3"))) {
        warnings.emplace_back(
            "--save-experiment leaves out the input's older models and, of points stored without their values, every "
            "statistic but the modeled one");
    }
    const auto too_short = std::ranges::count_if(
        experiment.results, [](const auto& result) { return result.error.empty() && result.shortest_line < 5; });
    if (too_short > 0) {
        warnings.push_back(fmt::format(
            "{} of {} models rest on fewer than five values of a parameter. `scalescout fit` shows how sure they are",
            too_short, experiment.results.size()));
    }
    return warnings;
}

}  // namespace

Result extrap(const Arguments& arguments) {
    if (arguments.has("version") || arguments.has("help-modeler")) {
        const auto text = arguments.has("version") ? "scalescout, following the command line of Extra-P 4.2.5\n"
                                                   : extrap_modeler_help(*arguments.text("help-modeler"));
        return {{.layouts = {{"text", report::verbatim(text)}}}};
    }
    const auto log = extrap_choice(arguments, "log", {"warning", "debug", "info", "error", "critical"});
    const auto what = arguments.text("print").value_or("all");
    ExtrapInput input(arguments);
    check_extrap_outputs(arguments);
    const auto& reading = input.for_measure(read_extrap_measure(arguments));
    const auto& modeled = reading.measurements;
    const auto modeler = read_extrap_modeler(arguments, modeled.parameters.size());
    report::ExtrapExperiment experiment{
        .measurements = modeled,
        .read_for = [&](Measure measure) -> const Measurements& { return input.for_measure(measure).measurements; },
        .notation = {modeled.parameters, modeler.listed_exponents}};
    experiment.results.resize(modeled.series.size());
    analysis::for_each_index(modeled.series.size(), [&](std::size_t index) {
        experiment.results[index] = classic::search(modeled, modeled.series[index], modeler.options);
    });

    const auto preset = report::extrap_preset(experiment, lowercase(what));
    const auto text = preset ? *preset : report::extrap_formatted(experiment, what);
    report::Document document{.layouts = {{"text", report::verbatim(text + '\n')}}};
    if (log != "error" && log != "critical") {
        document.warnings = report::concatenated({reading.warnings, extrap_warnings(arguments, experiment)});
    }
    if (arguments.has("save-experiment")) {
        // Of a profile, the reading with a sample per thread has all the statistics.
        const auto& saved = arguments.has("cube") ? input.for_measure(Measure::median).measurements : modeled;
        save_experiment(arguments, saved, experiment.results, modeler.options);
    }
    if (const auto path = arguments.text("out")) {
        formats::write_file(*path, text);
    }
    return {std::move(document)};
}

}  // namespace scalescout::api
