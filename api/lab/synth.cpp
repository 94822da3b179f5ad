#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>

#include "api/lab/commands.hpp"
#include "api/lab/progress.hpp"
#include "api/options/outputs.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/write.hpp"
#include "synth/corpus/corpus.hpp"
#include "synth/corpus/interruption.hpp"
#include "synth/files/scenario_file.hpp"

namespace scalescout::api {
namespace {

std::uint64_t synth_seed(const Arguments& arguments) {
    return arguments.integer("seed", 0).value_or(0);
}

std::string case_as_extrap_text(const synth::StoredCase& found) {
    auto text = fmt::format("PARAMETER {}\n", fmt::join(found.study.parameters, "\nPARAMETER "));
    std::string data;
    auto next = found.seconds.begin();
    for (const auto& candidate : found.study.candidates) {
        text += fmt::format("POINTS ( {} )\n", fmt::join(candidate.point, " "));
        data += fmt::format("DATA {}\n", fmt::join(next, next + found.record.repetitions, " "));
        next += found.record.repetitions;
    }
    return text + "REGION main\nMETRIC time\n" + data;
}

Result export_case(const std::string& source, const Arguments& arguments) {
    const bool from_corpus = synth::looks_like_corpus(source);
    if (from_corpus && arguments.has("seed")) {
        throw InputError("a corpus has its seed already. Drop --seed");
    }
    const auto format = arguments.choice("format", {"csv", "extrap", "study"});
    const auto index = static_cast<std::uint64_t>(arguments.integer("case", 0).value_or(0));
    const auto found = from_corpus
                           ? synth::Corpus(source).read(index)
                           : synth::stored(synth::draw(synth::load_scenario(source), synth_seed(arguments), index));
    const auto& record = found.record;
    const auto text = format == "study"    ? synth::to_toml(found.study, synth::text_of(record.cores))
                      : format == "extrap" ? case_as_extrap_text(found)
                                           : formats::to_csv(found.measurements());
    if (const auto out = arguments.text("out")) {
        formats::check_output(*out, arguments.has("force"));
        formats::write_file(*out, text);
    }
    const std::vector truth{
        fmt::format("case {}: family {:?}, {:.1f}% {:?} noise", index, synth::text_of(record.family),
                    100 * record.noise, synth::text_of(record.noise_kind)),
        fmt::format("true function: {:?}", synth::text_of(record.function)),
        fmt::format("at ({}) = ({}): {:.6g} s", fmt::join(found.study.parameters, ", "),
                    fmt::join(found.study.targets.front(), ", "), record.target_seconds)};
    // The truth follows the case, so that it does not scroll away.
    return printed(arguments, arguments.has("out") ? "" : text,
                   [=] { std::ranges::for_each(truth, arguments.observer.say); });
}

Result generate_corpus(const std::string& source, const Arguments& arguments) {
    const auto out = arguments.text("out");
    if (!out || arguments.has("case") || arguments.has("format") || synth::looks_like_corpus(source)) {
        throw InputError(
            "a corpus is made from a scenario with --cases or --measurements, and --out FILE.h5. --case and --format "
            "export one case instead");
    }
    const auto scenario = synth::load_scenario(source);
    const auto seed = synth_seed(arguments);
    const synth::CorpusSize wanted{
        static_cast<std::uint64_t>(arguments.integer("cases", 1, 1'000'000'000).value_or(0)),
        static_cast<std::uint64_t>(arguments.integer("measurements", 1, 1'000'000'000'000).value_or(0))};
    std::string summary;
    Ranks::run([&](const Ranks& ranks) {
        if (ranks.is_root()) {
            formats::check_output(*out, arguments.has("force") || hdf5::has_format(*out, synth::corpus_format));
        }
        Progress progress(arguments.observer, "chunks");
        synth::CorpusSize size;
        try {
            size = synth::write_corpus(*out, scenario, seed, wanted, ranks,
                                       [&](std::size_t done, std::size_t total) { progress.show(done, total); });
        } catch (const Interrupted& stop) {
            throw Interrupted(fmt::format("{} before {} was written. Nothing was changed", stop.what(), *out));
        }
        if (ranks.is_root()) {
            summary =
                fmt::format("{}: {} cases, {} measurements, {:.1f} MB in {:.2f} s on {} thread{}\n", *out, size.cases,
                            size.measurements, static_cast<double>(std::filesystem::file_size(*out)) / 1e6,
                            progress.seconds(), ranks.threads(), ranks.threads() == 1 ? "" : "s");
        }
    });
    return printed(arguments, summary);
}

Result run_synth(const Arguments& arguments) {
    const auto source = arguments.operands.empty() ? "mixed" : arguments.operands.front();
    if (arguments.has("cases") || arguments.has("measurements")) {
        return generate_corpus(source, arguments);
    }
    if (const auto out = arguments.text("out"); out && synth::looks_like_corpus(*out)) {
        throw InputError(fmt::format("say how large {} is to be, with --cases N or --measurements N", *out));
    }
    return export_case(source, arguments);
}

}  // namespace

Command synth_command() {
    return {.name = "synth",
            .summary = fmt::format("Generate synthetic measurements: a corpus in HDF5, or one case as text.\n"
                                   "SOURCE is a scenario file, a corpus, or a preset: {}",
                                   fmt::join(synth::preset_names(), ", ")),
            .operands = {"[SOURCE]"},
            .example = "scalescout synth weak-scaling --cases 1000 --out corpus.h5",
            .options = {{"cases", "N", "Write a corpus of this many cases"},
                        {"measurements", "N", "Write a corpus of at least this many measurements, as in 1e8"},
                        {"case", "I", "Export this case (default 0)"},
                        {"format", "NAME", "csv, extrap or study. The last exports the case's study file"},
                        {"out", "FILE", "Where to write (for a case, the default is stdout)"},
                        force_option(),
                        {"seed", "S", "Seed of the scenario (default 0)"}},
            .answer = run_synth};
}

}  // namespace scalescout::api
