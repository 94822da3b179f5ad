#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

#include "api/lab/commands.hpp"
#include "api/lab/progress.hpp"
#include "api/lab/reading.hpp"
#include "base/text.hpp"
#include "experiments/classify/classify_report.hpp"
#include "experiments/classify/read_changes.hpp"
#include "formats/text/number.hpp"

namespace scalescout::api {
namespace {

/// The entries of a list such as "0.1,0.2", each from `least` to `most`.
std::vector<double> swept_numbers(std::string_view option, std::string_view text, std::string_view separator,
                                  double least, double most) {
    std::vector<double> numbers;
    for (const auto word : split(text, separator)) {
        numbers.push_back(formats::parse_plain(word).value_or(NAN));
    }
    if (numbers.empty() || !std::ranges::all_of(numbers, [&](double one) { return one >= least && one <= most; })) {
        throw InputError(fmt::format("--{} needs numbers from {} to {}, not \"{}\"", option, least, most, text));
    }
    return numbers;
}

std::vector<learners::NetworkOptions> network_settings(const Arguments& arguments) {
    const auto shapes = arguments.text("hidden").value_or("32,128x64");
    const auto rates = swept_numbers("rate", arguments.text("rate").value_or("0.003,0.02"), ",", 1e-6, 1);
    const auto dropouts = swept_numbers("dropout", arguments.text("dropout").value_or("0.1"), ",", 0, 0.9);
    learners::NetworkOptions setting{.epochs = static_cast<int>(arguments.integer("epochs", 1, 100'000).value_or(40)),
                                     .batch_size = 128};
    std::vector<learners::NetworkOptions> settings;
    for (const auto shape : split(shapes, ",")) {
        const auto widths = shape == "none" ? std::vector<double>{} : swept_numbers("hidden", shape, "x", 1, 4096);
        setting.hidden.assign(widths.begin(), widths.end());
        for (const double rate : rates) {
            for (const double dropout : dropouts) {
                setting.learning_rate = rate;
                setting.dropout = dropout;
                settings.push_back(setting);
            }
        }
    }
    if (settings.empty()) {
        throw InputError("--hidden needs the widths of layers, as in 32,128x64");
    }
    return settings;
}

std::vector<tuning::SplitKind> named_splits(const Arguments& arguments) {
    std::vector<tuning::SplitKind> kinds;
    for (const auto& name : arguments.list("split")) {
        const auto* found = std::ranges::find(tuning::split_names, name);
        if (found == tuning::split_names.end()) {
            throw InputError(fmt::format(
                "--split cannot be \"{}\". Choose from: random, stratified, clustered, application, rows", name));
        }
        kinds.push_back(static_cast<tuning::SplitKind>(found - tuning::split_names.begin()));
    }
    return kinds;
}

tuning::Changes load_changes(const Arguments& arguments, std::vector<std::string>& warnings) {
    const auto& files = arguments.operands;
    const auto knob = arguments.text("change");
    if (!knob) {
        if (files.size() > 1 || arguments.has("where") || arguments.has("metrics")) {
            throw InputError("several tables, --where and --metrics go with --change, which reads tables of timings");
        }
        const auto table = formats::read_data_table(files.front(), read_options(arguments).decimal);
        warnings = table.warnings;
        return tuning::read_changes(table,
                                    {arguments.text("speedup"), arguments.text("group"), arguments.text("application"),
                                     arguments.list("features"), arguments.text("code")},
                                    warnings);
    }
    for (const char* option : {"speedup", "group", "application", "features", "code"}) {
        if (arguments.has(option)) {
            throw InputError(
                fmt::format("--{} is for a table of speed-ups, and --change for timings. Drop one", option));
        }
    }
    std::vector<tuning::TuningTable> tables;
    tables.reserve(files.size());
    for (const auto& file : files) {
        tables.push_back(load_tuning_table(file, arguments, warnings));
    }
    return tuning::changes_of_knob(tables, files, *knob);
}

Result run_bench_classify(const Arguments& arguments) {
    using enum tuning::SplitKind;
    const auto format = arguments.choice("format", {"text", "json"});
    tuning::ClassifyOptions options{.settings = network_settings(arguments)};
    options.folds = arguments.integer("folds", 2, 100).value_or(options.folds);
    options.seed = arguments.integer("seed", 0).value_or(0);
    auto kinds = named_splits(arguments);

    std::vector<std::string> warnings;
    const auto changes = load_changes(arguments, warnings);
    if (kinds.empty()) {
        kinds = {random, stratified, clustered, application};
        if (changes.application_count() < 2) {
            kinds.pop_back();
            warnings.emplace_back("there is one application, so none can be left out");
        }
    }
    if (std::ranges::count(kinds, rows) > 0) {
        warnings.emplace_back("the split \"rows\" puts a group on both sides, and overstates the accuracy on new code");
    }
    std::ranges::for_each(warnings, arguments.observer.warn);
    Progress progress(arguments.observer, "folds");
    options.progress = std::bind_front(&Progress::show, &progress);
    const auto results = tuning::evaluate_splits(changes, kinds, options);
    return printed(arguments, format == "json" ? tuning::classification_json(results, changes, warnings)
                                               : tuning::classification_text(results, changes));
}

}  // namespace

Command bench_classify_command() {
    return {
        .name = "bench classify",
        .summary = "Test how well a network tells whether a change slows code down or speeds it up",
        .operands = {"TABLE..."},
        .example = "scalescout bench classify examples/loops.csv",
        .options = {{"speedup", "COLUMN", "The old time divided by the new (default: speedup)"},
                    {"group", "COLUMN", "Rows that stay on one side of a split (default: group, loop or kernel)"},
                    {"application", "COLUMN",
                     "What the split \"application\" leaves out (default: application, app, benchmark or program)"},
                    {"features", "COLUMNS",
                     "The columns to learn from, as in trip,'emb_*' (default: all others but meta_*)", true},
                    {"code", "COLUMN", "Source text to embed as further features"},
                    {"change", "PARAMETER",
                     "For a table of timings: the change is from this parameter's first value to another"},
                    {"metrics", "NAME", "Tables of timings: the column with the time"},
                    {"where", "CONDITION", "Tables of timings: keep only rows such as 'tile >= 8'", true},
                    {"decimal", "MARK", "The decimal mark, . or , (default: as the file shows)"},
                    {"split", "NAMES",
                     "How to split: random, stratified, clustered, application (default: these four) or rows", true},
                    {"folds", "N", "Folds in each split, except by application (default: 5)"},
                    {"hidden", "SHAPES", "Hidden layers to sweep; none is a linear model (default: 32,128x64)"},
                    {"rate", "RATES", "Learning rates to sweep (default: 0.003,0.02)"},
                    {"dropout", "SHARES", "Dropouts to sweep (default: 0.1)"},
                    {"epochs", "N", "Epochs in each training (default: 40)"},
                    {"seed", "S", "Seed for the splits and the training (default: 0)"},
                    {"format", "FORMAT", "text or json"}},
        .answer = run_bench_classify};
}

}  // namespace scalescout::api
