#include "formats/read_as.hpp"

#include <fstream>

#include "formats/binary/inflate.hpp"
#include "formats/binary/zip.hpp"
#include "formats/extrap/extras.hpp"
#include "formats/measurements/select.hpp"
#include "formats/readers.hpp"
#include "formats/text/text.hpp"
#include "study/unicode.hpp"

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

bool has_hdf5_mark(std::string_view bytes) {
    return bytes.starts_with("\x89HDF\r\n\x1A\n");
}

Format text_format(std::string_view text) {
    Lines lines(text);
    while (lines.next() && (lines.text().starts_with('#') || lines.text().starts_with("//"))) {
    }
    const auto first = lines.text();
    const auto inside = trim(first.substr(first.empty() ? 0 : 1));
    const bool opens_list = first.starts_with('[') && (inside.empty() || inside.find_first_of("{[]") == 0);
    return first.starts_with('{') || opens_list ? Format::json : is_extrap_text(text) ? Format::text : Format::csv;
}

ReadResult selected(Measurements measurements, Source& source) {
    ReadResult result{std::move(measurements), std::move(source.warnings)};
    select(result, source.name, source.options);
    return result;
}

/// Blanks the fence of a Markdown code block that was copied along with the data.
void remove_fence(std::string& text) {
    const auto block = trim(text);
    if (block.starts_with("```") && block.ends_with("\n```")) {
        const auto start = static_cast<std::size_t>(block.data() - text.data());
        text.resize(start + block.size() - 3);
        text.erase(start, text.find('\n', start) - start);
    }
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

ReadResult read_decoded(std::string text, Source& source) {
    remove_fence(text);
    if (trim(text).empty()) {
        source.fail(1, "the file is empty. Start with a line of column names, as in: p,n,value");
    }
    const auto format = source.mode.format == Format::detect ? text_format(text) : source.mode.format;
    auto result = format == Format::csv    ? ReadResult{read_csv(std::move(text), source), std::move(source.warnings)}
                  : format == Format::text ? selected(read_extrap_text(text, source), source)
                                           : selected(read_json(std::move(text), source), source);
    for (auto& series : result.measurements.series) {
        if (!series.inclusive && source.options.inclusive != source.options.exclusive) {
            series.inclusive = source.options.inclusive;
        }
    }
    if (!source.mode.as_extrap) {
        warn_of_near_namesakes(result, source.name);
    }
    return result;
}

}  // namespace

bool is_hdf5(const std::filesystem::path& path) {
    return has_hdf5_mark(first_bytes(path));
}

ReadResult read_bytes(std::string bytes, const std::string& name, const ReadOptions& options, const ReadMode& mode) {
    Source source{name, options, mode};
    if (options.decimal != 0 && options.decimal != '.' && options.decimal != ',') {
        source.fail(0, "the decimal mark must be . or ,");
    }
    if (is_gzip(bytes)) {
        bytes = Inflater(source).unpack(bytes);
    }
    const auto is = [&](Format format, bool looks_so, std::string_view what) {
        if (mode.format == format && !looks_so) {
            source.fail(0, "this is not {}. Check the file and the flag that names its format", what);
        }
        return looks_so && (mode.format == format || mode.format == Format::detect);
    };
    if (is(Format::cube, is_tar(bytes), "a Cube 4 profile")) {
        return selected(read_cube_bytes(std::move(bytes), source), source);
    }
    if (is(Format::experiment, is_zip(bytes), "an .extra-p experiment")) {
        return selected(read_experiment(bytes, source), source);
    }
    if (is(Format::extrap3, is_extrap3(bytes), "an experiment of Extra-P 3")) {
        return selected(read_extrap3(bytes, source), source);
    }
    if (has_hdf5_mark(bytes)) {
        source.fail(0, "this is HDF5, which only `convert` reads. Run: scalescout convert {} runs.csv", name);
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        source.fail(0, "this is a spreadsheet. Save the sheet as CSV");
    }
    return read_decoded(decode_text(std::move(bytes), source), source);
}

ReadResult read_as(const std::filesystem::path& path, const ReadOptions& options, const ReadMode& mode) {
    std::error_code ignored;
    const auto start = first_bytes(path);
    const bool is_profile = is_tar(start) || (is_gzip(start) && path.extension() == ".cubex");
    if ((mode.format == Format::detect || mode.format == Format::cube) &&
        (is_profile || std::filesystem::is_directory(path, ignored))) {
        Source source{path.string(), options, mode};
        return selected(read_cube(path, source), source);
    }
    return read_bytes(load_bytes(path), path.string(), options, mode);
}

}  // namespace scalescout::formats
