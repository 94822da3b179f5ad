#include "formats/read_as.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "base/option_name.hpp"
#include "base/unicode.hpp"
#include "formats/binary/inflate.hpp"
#include "formats/cube/folders.hpp"
#include "formats/detect.hpp"
#include "formats/extrap/extras.hpp"
#include "formats/file_set.hpp"
#include "formats/files/limits.hpp"
#include "formats/logs/extract.hpp"
#include "formats/measurements/metric_units.hpp"
#include "formats/measurements/select.hpp"
#include "formats/profiles/profile_set.hpp"
#include "formats/readers.hpp"
#include "formats/table/rows.hpp"
#include "formats/text/text.hpp"
#include "modeler/data/profile.hpp"

namespace scalescout::formats {
namespace {

/// Empty if it is not a plain file: a pipe can be read only once.
std::string first_bytes(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return {};
    }
    std::string start(512, '\0');
    std::ifstream file(path, std::ios::binary);
    start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
    return start;
}

/// A slip such as "Time" for "time " would split one series in two without a sign.
void warn_of_near_namesakes(ReadResult& result, const std::string& file) {
    std::vector<std::string> names;
    KeyIndex index;
    for (const auto& series : result.measurements.series) {
        auto name = extrap_region(series) + " " + series.metric;
        std::string key;
        for (const auto word : split(name, " \t.")) {
            key.append(case_folded(word)) += ' ';
        }
        if (const auto number = index(key); number < names.size()) {
            result.warnings.push_back(fmt::format("{}: {} and {} are modeled apart. If they are one, spell them alike",
                                                  file, in_quotes(names[number]), in_quotes(name)));
            return;
        }
        names.push_back(std::move(name));
    }
}

ReadResult measurements_in(Content content, Source& source) {
    if (const auto* unknown = std::get_if<UnknownText>(&content)) {
        fail_as_unknown(unknown->text, source);
    }
    if (auto* profile = std::get_if<Profile>(&content)) {
        ProfileSet alone(source);
        alone.add(std::move(*profile), {});
        content = alone.finish();
    }
    auto* sheet = std::get_if<Sheet>(&content);
    ReadResult result{sheet != nullptr ? read_rows(*sheet, source) : std::get<Measurements>(std::move(content))};
    if (sheet == nullptr && !source.mode.as_extrap) {
        adopt_named_units(result.measurements);
        unify_units(result.measurements, source);
    }
    result.warnings = std::move(source.warnings);
    if (sheet == nullptr) {
        select(result, source.name, source.options);
    }
    if (const double overhead = remove_overhead(result.measurements); overhead > 1) {
        result.warnings.push_back(fmt::format(
            "{}: the profile of the longest run adds up to {:.1f} times its time without the profiler, so every "
            "self_time was divided by that",
            source.name, overhead));
    }
    complete_profiles(result.measurements, limits::samples);
    for (auto& series : result.measurements.series) {
        if (!series.inclusive && source.options.inclusive != source.options.exclusive) {
            series.inclusive = source.options.inclusive;
        }
    }
    // A program spells its names as it means them, and a profile has many.
    const bool is_profile = std::ranges::any_of(result.measurements.series, is_self_cost) ||
                            (!result.measurements.series.empty() &&
                             result.measurements.series[0].inclusive.has_value() && sheet == nullptr);
    if (!source.mode.as_extrap && !is_profile) {
        warn_of_near_namesakes(result, source.name);
    }
    return result;
}

Source source_for(std::string name, const ReadOptions& options, const ReadMode& mode) {
    Source source{std::move(name), options, mode};
    if (options.decimal != 0 && options.decimal != '.' && options.decimal != ',') {
        source.fail(0, "the decimal mark must be . or ,");
    }
    return source;
}

bool holds_profiles(const std::filesystem::path& path) {
    const auto start = first_bytes(path);
    return is_tar(start) || (is_gzip(start) && path.extension() == ".cubex") || cube::is_folder_of_profiles(path);
}

}  // namespace

Scaling scaling_named(std::string_view name) {
    const auto names = split("weak threaded strong max", " ");
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw InputError(
            fmt::format("{} takes weak, threaded, strong or max, not {}", option_name("scaling"), in_quotes(name)));
    }
    return static_cast<Scaling>(found - names.begin());
}

bool is_hdf5(const std::filesystem::path& path) {
    return has_hdf5_mark(first_bytes(path));
}

ReadResult read_bytes(std::string bytes, const std::string& name, const ReadOptions& options, const ReadMode& mode) {
    auto source = source_for(name, options, mode);
    if (!Extraction::is_asked_for(options)) {
        return measurements_in(read_content(std::move(bytes), source), source);
    }
    Extraction extraction(source);
    extraction.add(name, text_of_log(std::move(bytes), source), {}, 0);
    return measurements_in(extraction.finish(), source);
}

ReadResult read_files(std::span<const std::filesystem::path> paths, const ReadOptions& options, const ReadMode& mode) {
    if (paths.empty()) {
        throw InputError("there is no file to read. Name one");
    }
    auto source = source_for(
        paths.size() == 1 ? paths[0].string() : fmt::format("{} and {} more", paths[0].string(), paths.size() - 1),
        options, mode);
    std::error_code ignored;
    const bool is_folder = is_directory(paths[0], ignored);
    if (!Extraction::is_asked_for(options) && options.extract_name.empty() &&
        (mode.format == Format::detect ? std::ranges::all_of(paths, holds_profiles)
                                       : mode.format == Format::cube && (is_folder || holds_profiles(paths[0])))) {
        return measurements_in(read_cube(paths, source), source);
    }
    if (paths.size() == 1 && options.extract_name.empty() && (!is_folder || mode.format != Format::detect)) {
        return read_bytes(load_bytes(paths[0]), source.name, options, mode);
    }
    return measurements_in(join_files(paths, source), source);
}

ReadResult read_as(const std::filesystem::path& path, const ReadOptions& options, const ReadMode& mode) {
    return read_files({&path, 1}, options, mode);
}

}  // namespace scalescout::formats
