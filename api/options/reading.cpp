#include "api/options/reading.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "formats/read_as.hpp"
#include "modeler/data/direction.hpp"

namespace scalescout::api {
namespace {

std::vector<std::string> parameters_asked_about(const Arguments& arguments) {
    auto names = arguments.texts("known-parameters");
    for (const auto* option : {"at", "fastest", "largest", "smallest", "along", "plot", "change-after"}) {
        for (const auto& item : arguments.list(option)) {
            names.emplace_back(trim(std::string_view(item).substr(0, item.rfind('='))));
        }
    }
    return names;
}

ReadResult with_directions(ReadResult result, const Arguments& arguments) {
    modeler::set_directions(result.measurements, arguments.list("higher-is-better"), arguments.list("lower-is-better"));
    return result;
}

}  // namespace

std::vector<Option> with_input_options(std::vector<Option> options) {
    return with_group(
        std::move(options), "Reading the measurements",
        {{"params", "NAMES", "The columns that are parameters, as in nodes,size", true},
         {"metrics", "NAMES", "The columns or metrics to model, as in time,memory", true},
         {"categories", "NAMES", "Fit a separate model for each value of these columns (default: text columns)", true},
         {"where", "CONDITION", "Keep only rows such as 'p >= 8' or machine=archer2", true},
         {"decimal", "MARK", "The decimal mark, . or , (default: as the file shows)"},
         {"encoding", "NAME", "The encoding of text, as in CP1252 (default UTF-8)"},
         {"scaling", "KIND",
          "Combine a profile's threads: weak (their mean, the default), threaded, strong (sum) or max"},
         {"higher-is-better", "NAMES", "Metrics that are rates, such as a throughput (default: told by unit or name)",
          true},
         {"lower-is-better", "NAMES", "Metrics that are costs, whatever their unit or name", true},
         {"inclusive", "", "A region's value includes the regions that it calls"},
         {"exclusive", "", "A region's value leaves them out (default for profiles; guessed for tables)"},
         {"extract", "TEMPLATE", "Read values from a log's lines, as in 'Total time: {time} s'", true},
         {"extract-name", "TEMPLATE", "Read parameters from file names, as in 'p{p}_n{n}.log'"},
         {"progress", "TEMPLATE", "Read a run's progress from its log, as in 'step {done} of {total}, {time} s'", true},
         {"progress-total", "EXPR", "The value of {done} at which a run is complete, if no line gives {total}"},
         {"keep-failed", "", "Also use the values of runs that failed, by their exit code or their log"}});
}

ReadOptions read_options(const Arguments& arguments) {
    return {.parameters = arguments.list("params"),
            .metrics = arguments.list("metrics"),
            .where = arguments.texts("where"),
            .decimal = arguments.has("decimal") ? arguments.choice("decimal", {".", ","})[0] : '\0',
            .categories = arguments.list("categories"),
            .scaling = formats::scaling_named(arguments.text("scaling").value_or("weak")),
            .inclusive = arguments.has("inclusive"),
            .exclusive = arguments.has("exclusive"),
            .extract = arguments.texts("extract"),
            .extract_name = arguments.text("extract-name").value_or(""),
            .keep_failed = arguments.has("keep-failed"),
            .known_parameters = parameters_asked_about(arguments),
            .load_balance = arguments.has("load-balance"),
            .encoding = arguments.text("encoding").value_or("UTF-8"),
            .progress = arguments.texts("progress"),
            .progress_total = arguments.text("progress-total").value_or("")};
}

ReadResult read_input(const std::string& path, const Arguments& arguments) {
    return with_directions(read(path, read_options(arguments)), arguments);
}

ReadResult read_operands(const Arguments& arguments) {
    return with_directions(read_all({arguments.operands.begin(), arguments.operands.end()}, read_options(arguments)),
                           arguments);
}

ReadResult read_operands_by(const Arguments& arguments, const std::string& category) {
    auto result = read_operands(arguments);
    const auto& series = result.measurements.series;
    std::vector<std::string> categories;
    for (const auto& label : series.empty() ? Labels{} : series.front().categories) {
        categories.push_back(label.first);
    }
    if (category == "region" || std::ranges::count(categories, category) > 0) {
        return result;
    }
    auto again = arguments;
    categories.push_back(category);
    again.options["categories"] = std::move(categories);
    return read_operands(again);
}

std::map<std::string, std::string> read_sources(const Arguments& arguments) {
    std::map<std::string, std::string> sources;
    for (const auto& text : arguments.texts("source")) {
        const auto sign = text.find('=');
        if (sign == std::string::npos) {
            throw InputError(fmt::format("{}: \"{}\" is not NAME=SOURCE. Write it as in runs=our-lab, for runs.csv",
                                         option_name("source"), text));
        }
        sources[text.substr(0, sign)] = text.substr(sign + 1);
    }
    return sources;
}

}  // namespace scalescout::api
