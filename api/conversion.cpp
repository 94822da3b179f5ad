#include "api/conversion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "api/options/outputs.hpp"
#include "api/options/reading.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/read_as.hpp"
#include "formats/text/text.hpp"
#include "formats/write.hpp"
#include "modeler/data/courses.hpp"

namespace scalescout::api {

Command convert_command() {
    return {.name = "convert",
            .summary = "Write measurements as CSV, HDF5, Extra-P text or JSON Lines",
            .operands = {"INPUT", "OUTPUT"},
            .example = "scalescout convert profiles/ runs.csv --metrics time",
            .options = with_input_options(
                {{"to", "FORMAT", "csv, hdf5, text or jsonl (default: from OUTPUT's extension; - is standard output)"},
                 force_option()}),
            .answer = [](const Arguments& arguments) {
                return converted(read_input(arguments.operands[0], arguments), arguments);
            }};
}

std::string output_format(const Arguments& arguments) {
    const std::filesystem::path output = arguments.operands[1];
    if (std::error_code ignored; std::filesystem::equivalent(arguments.operands[0], output, ignored)) {
        throw InputError(fmt::format("{} is the input too. Name another file to write", output.string()));
    }
    if (output != "-") {
        formats::check_output(output, arguments.has("force"));
    }
    if (arguments.has("to") || output == "-") {
        return arguments.choice("to", {"csv", "hdf5", "text", "jsonl"});
    }
    for (const auto& [format, extensions] :
         {std::pair{"csv", ".csv"}, {"hdf5", ".h5 .hdf5"}, {"text", ".txt"}, {"jsonl", ".jsonl .ndjson"}}) {
        if (is_one_of(output.extension().string(), extensions)) {
            return format;
        }
    }
    throw InputError(fmt::format("cannot tell the format of {}. End it in .csv, .h5, .txt or .jsonl, or pass --to",
                                 output.string()));
}

bool needs_hdf5(const Arguments& arguments) {
    return output_format(arguments) == "hdf5" || formats::is_hdf5(arguments.operands[0]);
}

std::vector<std::string> losses_in(const std::string& format, const Measurements& measured) {
    std::size_t courses = 0;
    for (const auto& series : measured.series) {
        courses += series.courses.size();
    }
    if (format == "csv" || courses == 0) {
        return {};
    }
    if (const auto short_runs = count_short_runs(measured); short_runs > 0) {
        throw InputError(
            fmt::format("{} run(s) were stopped early, and {} has no place for their progress marks. Write CSV, or "
                        "keep the whole runs with --where progress=1",
                        short_runs, format));
    }
    return {fmt::format("left out the progress marks of {} whole run(s): only CSV holds them", courses)};
}

Result converted(const ReadResult& input, const Arguments& arguments) {
    const auto format = output_format(arguments);
    const auto& measured = input.measurements;
    Result result{{.warnings = input.warnings}};
    std::ranges::copy(losses_in(format, measured), std::back_inserter(result.document.warnings));
    if (const auto objection = format == "csv" ? "" : formats::extrap_objection(measured, format == "text");
        !objection.empty()) {
        result.document.warnings.push_back("scalescout reads this output, but Extra-P will not: " + objection);
    }
    auto text = format == "csv"    ? formats::to_csv(measured)
                : format == "text" ? formats::to_extrap_text(measured)
                                   : formats::to_json_lines(measured);
    if (arguments.operands[1] == "-") {
        result.document.layouts["text"] = report::verbatim(std::move(text));
    } else {
        result.write_files = [path = arguments.operands[1], text = std::move(text)] {
            formats::write_file(path, text);
        };
    }
    return result;
}

}  // namespace scalescout::api
