#include "api/options/reading.hpp"

#include <scalescout/error.hpp>

#include <algorithm>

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
    options.insert(
        options.end(),
        {{"params", "NAMES", "The columns that are parameters, as in nodes,size", true},
         {"metrics", "NAMES", "The columns or metrics to keep", true},
         {"categories", "NAMES", "The columns whose values are modeled apart (default: text columns)", true},
         {"where", "CONDITION", "Keep only rows such as 'p >= 8' or machine=archer2", true},
         {"decimal", "MARK", "The decimal mark, . or , (default: as the file shows)"},
         {"encoding", "NAME", "The encoding of text, as in CP1252 (default UTF-8)"},
         {"scaling", "KIND", "Profiles: weak (mean over threads, the default), threaded, strong (sum) or max"},
         {"higher-is-better", "NAMES", "Metrics that are rates (default: as their unit or name shows)", true},
         {"lower-is-better", "NAMES", "Metrics that are costs, whatever their unit or name", true},
         {"inclusive", "", "A region includes the regions that it calls"},
         {"exclusive", "", "It does not (default for profiles; in a table, the values decide)"},
         {"extract", "TEMPLATE", "Logs: take values from lines such as 'Total time: {time} s'", true},
         {"extract-name", "TEMPLATE", "Take parameters from names of files, as in 'p{p}_n{n}.log'"},
         {"progress", "TEMPLATE", "Logs: take marks from lines such as 'step {done} of {total}, {time} s'", true},
         {"progress-total", "EXPR", "What {done} counts up to, where no line says so"},
         {"keep-failed", "", "Take the values of runs that an exit code, a job step or a log shows to have failed"}});
    return options;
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

}  // namespace scalescout::api
