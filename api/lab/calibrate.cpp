#include <fmt/format.h>
#include <scalescout/read.hpp>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "api/lab/commands.hpp"
#include "api/options/outputs.hpp"
#include "api/options/reading.hpp"
#include "base/json_writer.hpp"
#include "experiments/calibration/calibrate.hpp"
#include "experiments/calibration/course_prior.hpp"
#include "formats/files/atomic_file.hpp"
#include "report/text/table.hpp"

namespace scalescout::api {
namespace {

calibration::Options read_calibration_options(const Arguments& arguments) {
    calibration::Options options;
    const auto count = [&](const char* name, std::int64_t least, std::size_t usual) {
        return static_cast<std::size_t>(arguments.integer(name, least, 1'000'000).value_or(usual));
    };
    options = {count("folds", 2, options.folds), count("cuts", 1, options.cuts),
               count("synthetic", 1, options.synthetic_files), count("steps", 1, options.steps), count("seed", 0, 0)};
    try {
        if (const auto pattern = arguments.text("machine")) {
            options.machine.emplace(*pattern);
        }
    } catch (const std::regex_error& error) {
        throw InputError(fmt::format("--machine is no regular expression: {}", error.what()));
    }
    return options;
}

std::string calibration_text(const calibration::Result& result) {
    report::Table table{.columns = {{"distance"}}};
    for (const char* title :
         {"sets", "error", "over ruler's", "90% interval holds", "interval score", "over ruler's", "blunders"}) {
        table.columns.push_back({title, report::Align::right});
    }
    const auto percent = [](double share) { return fmt::format("{:.1f}%", 100 * share); };
    for (std::size_t row = 0; row < calibration::distances.size(); ++row) {
        if (const auto& scores = result.left_out[row]; scores.sets > 0) {
            table.rows.push_back({row == 0 ? "next value" : fmt::format("{:g} times", calibration::distances[row]),
                                  std::to_string(scores.sets), percent(scores.error),
                                  fmt::format("{:.3f}", scores.error_ratio), percent(scores.coverage),
                                  fmt::format("{:.2f}", scores.interval_score),
                                  fmt::format("{:.3f}", scores.interval_score_ratio), percent(scores.blunders)});
        }
    }
    auto text = fmt::format("Learned from {} real and {} synthetic backtests. With each of {} sources left out:\n\n{}",
                            result.real_examples, result.synthetic_examples, result.sources, table.text());
    if (const auto& likeness = result.likeness; likeness.pairs > 0) {
        text += fmt::format(
            "\nOn {} pairs of machines, the median error is {} with a prior and {} without; the interval holds {}.\n",
            likeness.pairs, percent(likeness.error_with), percent(likeness.error_without), percent(likeness.coverage));
    }
    return text;
}

std::string calibration_json(const calibration::Result& result) {
    JsonWriter json;
    json.begin_result({})
        .field("sources", result.sources)
        .field("machine_pairs", result.likeness.pairs)
        .key("distances")
        .begin_array();
    for (std::size_t row = 0; row < calibration::distances.size(); ++row) {
        const auto& scores = result.left_out[row];
        json.begin_object().field("ratio", calibration::distances[row]).field("sets", scores.sets);
        json.field("error", scores.error).field("error_ratio", scores.error_ratio).field("coverage", scores.coverage);
        json.field("interval_score", scores.interval_score).field("interval_score_ratio", scores.interval_score_ratio);
        json.field("blunders", scores.blunders).end_object();
    }
    return json.end_array().end_object().text() + '\n';
}

std::string backtests_json(const calibration::Result& result, const std::vector<std::string>& files) {
    JsonWriter json;
    json.begin_result({}).key("backtests").begin_array();
    for (const auto& backtest : result.backtests) {
        json.begin_object().field("file", files[backtest.set]).field("region", backtest.region);
        json.field("ratio", backtest.distance).key("shown").begin_array();
        for (const auto& run : backtest.shown) {
            json.begin_object().field("at", run.at).field("value", run.value).end_object();
        }
        json.end_array().key("targets").begin_array();
        for (const auto& [at, measured, miss] : backtest.targets) {
            json.begin_object().field("at", at).field("measured", measured).field("error", std::abs(miss.value));
            json.field("ruler_error", std::abs(miss.ruler)).end_object();
        }
        json.end_array().end_object();
    }
    return json.end_array().end_object().text() + '\n';
}

std::string courses_text(const calibration::CourseResult& result) {
    report::Table table{.columns = {{"shown"}}};
    for (const char* title : {"sets", "error", "by the last rate", "90% interval holds"}) {
        table.columns.push_back({title, report::Align::right});
    }
    for (const auto& [share, with_references, sets, error, plain_error, coverage] : result.left_out) {
        auto& row = table.rows.emplace_back();
        row = {fmt::format("{:g}% of the run{}", 100 * share, with_references ? ", and two whole runs" : ""),
               std::to_string(sets)};
        for (const double figure : {error, plain_error, coverage}) {
            row.push_back(fmt::format("{:.1f}%", 100 * figure));
        }
    }
    return fmt::format("Learned from {} beginnings of runs. With each of {} sources left out:\n\n{}", result.examples,
                       result.sources, table.text());
}

std::string courses_json(const calibration::CourseResult& result) {
    JsonWriter json;
    json.begin_result({}).field("sources", result.sources).key("beginnings").begin_array();
    for (const auto& [share, with_references, sets, error, plain_error, coverage] : result.left_out) {
        json.begin_object().field("share", share).field("with_whole_runs", with_references).field("sets", sets);
        json.field("error", error).field("plain_error", plain_error).field("coverage", coverage).end_object();
    }
    return json.end_array().end_object().text() + '\n';
}

Result run_calibrate(const Arguments& arguments) {
    const bool as_json = arguments.choice("format", {"text", "json"}) == "json";
    const auto options = read_calibration_options(arguments);
    const auto sources = read_sources(arguments);
    const auto memory = arguments.texts("memory");
    for (const char* output : {"out", "backtests"}) {
        if (const auto path = arguments.text(output)) {
            formats::check_output(*path, arguments.has("force"));
        }
    }
    std::vector<calibration::DataSet> sets;
    for (const auto& path : arguments.operands) {
        const auto name = std::filesystem::path(path).stem().string();
        const auto source = sources.find(name);
        sets.push_back({read(path).measurements, source == sources.end() ? path : source->second,
                        std::ranges::count(memory, name) > 0});
    }
    if (arguments.has("marks")) {
        const auto result = calibration::calibrate_courses(sets, options);
        return printed(arguments, as_json ? courses_json(result) : courses_text(result),
                       [=] { write_if_named(arguments, "out", [&] { return result.learned; }); });
    }
    const auto result = calibration::calibrate(std::move(sets), options);
    return printed(arguments, as_json ? calibration_json(result) : calibration_text(result), [=] {
        write_if_named(arguments, "out", [&] { return result.learned; });
        write_if_named(arguments, "backtests", [&] { return backtests_json(result, arguments.operands); });
    });
}

}  // namespace

Command calibrate_command() {
    return {
        .name = "calibrate",
        .summary = "Learn the fitter's priors from real measurements",
        .operands = {"FILE..."},
        .example = "scalescout calibrate data/*.csv --out modeler/calibration/learned.inc",
        .options =
            {
                {"out", "FILE", "Where to write the priors, for modeler/calibration/learned.inc"},
                {"marks", "", "Learn how runs go on after their first progress marks instead, for courses.inc there"},
                {"backtests", "FILE", "Where to write the runs, targets and errors behind the table, as JSON"},
                {"source", "NAME=SOURCE", "Where the file NAME.* is from (default: each file is its own source)", true},
                {"memory", "NAME", "The file NAME.* measures memory, whatever its metric is called", true},
                {"machine", "PATTERN", "The part of a region's name that names its machine, for the odds of --prior"},
                {"folds", "COUNT", "How many groups of sources are left out in turn (default 5)"},
                {"cuts", "COUNT", "Backtests of each file (default 30)"},
                {"synthetic", "COUNT", "Files of planted laws (default 4000)"},
                {"steps", "COUNT", "Steps of training (default 2000)"},
                {"seed", "NUMBER", "Seed for the choices that are random (default 0)"},
                {"format", "FORMAT", "text (default) or json"},
                force_option(),
            },
        .answer = run_calibrate,
    };
}

}  // namespace scalescout::api
