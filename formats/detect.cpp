#include "formats/detect.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "formats/binary/inflate.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/json/flatten.hpp"
#include "formats/logs/pairs.hpp"
#include "formats/readers.hpp"
#include "formats/table/delimited.hpp"
#include "formats/table/reshape.hpp"
#include "formats/table/workbook.hpp"
#include "formats/text/text.hpp"
#include "formats/tools/asv.hpp"
#include "formats/tools/caliper.hpp"
#include "formats/tools/mpi_benchmarks.hpp"
#include "formats/tools/tool.hpp"

namespace scalescout::formats {
namespace {

/// Blanks the fence of a Markdown code block that was copied along with the data.
void remove_fence(std::string& text) {
    const auto block = trim(text);
    if (block.starts_with("```") && block.ends_with("\n```")) {
        const auto start = static_cast<std::size_t>(block.data() - text.data());
        text.resize(start + block.size() - 3);
        text.erase(start, text.find('\n', start) - start);
    }
}

bool opens_json(std::string_view line) {
    const auto inside = trim(line.substr(line.empty() ? 0 : 1));
    return line.starts_with('{') || (line.starts_with('[') && (inside.empty() || inside.find_first_of("{[]") == 0));
}

/// Also blanks the lines that a program printed before and after its JSON.
bool is_json(std::string& text, Source& source) {
    static const RE2 opening(R"((?m)^[ \t]*(\{[ \t]*(?:"|$)|\[[ \t]*(?:\{|$))|^[\w .]+[:=] ?([{[])$)");
    const auto ends_value = [](std::string_view line) { return line.ends_with('}') || line.ends_with(']'); };
    const auto is_comment = [](std::string_view line) { return line.starts_with('#') || line.starts_with("//"); };
    Lines lines(text);
    while (lines.next() && is_comment(lines.text())) {
    }
    const bool has_banner = !opens_json(lines.text());
    auto start = has_banner ? 0 : static_cast<std::size_t>(lines.text().data() - text.data());
    if (has_banner) {
        re2::StringPiece alone;
        re2::StringPiece labelled;
        if (text.find('}') == std::string::npos || !RE2::PartialMatch(text, opening, &alone, &labelled)) {
            return false;
        }
        start = static_cast<std::size_t>((alone.empty() ? labelled : alone).data() - text.data());
    }
    auto rest = trim(std::string_view(text).substr(start));
    while (!rest.empty() && !ends_value(rest)) {
        rest = trim(rest.substr(0, rest.rfind('\n') + 1));
    }
    const auto trailer = trim(std::string_view(text).substr(start + rest.size()));
    // Anything but words after the last bracket is JSON that was cut short.
    const bool has_trailer = !rest.empty() && !trailer.empty() && !opens_json(trailer) && !is_comment(trailer) &&
                             trailer.find_first_of("\",]}0123456789") != 0;
    if (has_trailer ? 2 * rest.size() < text.size() : has_banner && (rest.empty() || !trailer.empty())) {
        return false;
    }
    if (has_banner || has_trailer) {
        source.note(has_banner ? 1 : 0, "passed over text {} the JSON",
                    !has_trailer ? "before"
                    : has_banner ? "around"
                                 : "after");
    }
    text.resize(has_trailer ? start + rest.size() : text.size());
    std::replace_if(text.begin(), text.begin() + start, [](char letter) { return letter != '\n'; }, ' ');
    return true;
}

Content read_any_json(std::string text, Source& source) {
    std::vector<Json> documents;
    if (auto measured = read_extrap_records(std::move(text), source, documents)) {
        return *std::move(measured);
    }
    if (const auto* mark = documents.empty() ? nullptr : documents[0].find("format");
        mark != nullptr && mark->raw_text == saved_format) {
        source.fail(0, "this holds saved models. Use it with `scalescout predict`, or `load` in Python");
    }
    if (documents.size() == 1 && is_json_split(documents[0])) {
        return json_split_sheet(documents[0], source);
    }
    if (documents.size() == 1 && is_asv_result(documents[0])) {
        return asv_sheet(documents[0], source);
    }
    auto sheet = tool_sheet(documents, source);
    return sheet ? *std::move(sheet) : flatten(documents, source);
}

Content read_delimited(std::string text, Source& source) {
    auto sheet = split_sheet(text, source);
    if (!sheet) {
        return UnknownText{std::move(text)};
    }
    apply_tool_rules(*sheet, source);
    if (!sheet->is_sparse) {
        stack_wide_columns(*sheet, source);
    }
    return *std::move(sheet);
}

Content read_decoded(std::string text, Source& source) {
    remove_colours(text);
    remove_fence(text);
    if (trim(text).empty()) {
        source.fail(1, "the file is empty. Start with a line of column names, as in: p,n,value");
    }
    const auto format = source.mode.format;
    for (const auto reader : {read_callgrind, read_gprof, read_perf_script, read_folded_stacks}) {
        if (auto profile = format == Format::detect ? reader(text, source) : std::nullopt) {
            return *std::move(profile);
        }
    }
    if (format == Format::detect ? is_json(text, source) : format != Format::csv && format != Format::text) {
        return read_any_json(std::move(text), source);
    }
    if (format == Format::text || (format == Format::detect && is_extrap_text(text))) {
        return read_extrap_text(text, source);
    }
    if (is_cali(trim(text))) {
        return cali_sheet(text, source);
    }
    if (auto sheet = mpi_benchmark_sheet(text, source)) {
        return *std::move(sheet);
    }
    if (auto sheet = pairs_sheet(text, source)) {
        return *std::move(sheet);
    }
    return read_delimited(std::move(text), source);
}

}  // namespace

bool has_hdf5_mark(std::string_view bytes) {
    return bytes.starts_with("\x89HDF\r\n\x1A\n");
}

std::string text_of_log(std::string bytes, const Source& source) {
    auto text = to_utf8(is_gzip(bytes) ? Inflater(source).unpack(bytes) : std::move(bytes), source.options.encoding);
    // A job that dies may leave any bytes in its log.
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < '\t'; }, ' ');
    static const RE2 no_break_space("\u00A0");
    remove_colours(text);
    RE2::GlobalReplace(&text, no_break_space, " ");
    return decode_text(std::move(text), {.name = source.name});
}

Content read_content(std::string bytes, Source& source) {
    if (is_gzip(bytes)) {
        bytes = Inflater(source).unpack(bytes);
    }
    const auto is = [&](Format format, bool looks_so, std::string_view what) {
        if (source.mode.format == format && !looks_so) {
            source.fail(0, "this is not {}. Check the file and the flag that names its format", what);
        }
        return looks_so && (source.mode.format == format || source.mode.format == Format::detect);
    };
    if (is(Format::cube, is_tar(bytes), "a Cube 4 profile")) {
        return read_cube_bytes(std::move(bytes), source);
    }
    if (is(Format::experiment, is_zip(bytes), "an .extra-p experiment")) {
        if (ZipReader archive(bytes, source); is_workbook(archive)) {
            auto content =
                read_delimited(decode_text(first_sheet_as_csv(archive, source), {.name = source.name}), source);
            if (auto* sheet = std::get_if<Sheet>(&content)) {
                sheet->has_stored_numbers = true;
                return content;
            }
            source.fail(0, "found no table in the sheet. Start it with a row of column names, such as p, n and value");
        }
        return read_experiment(bytes, source);
    }
    if (is(Format::extrap3, is_extrap3(bytes), "an experiment of Extra-P 3")) {
        return read_extrap3(bytes, source);
    }
    if (auto profile = read_cprofile(bytes, source)) {
        return *std::move(profile);
    }
    refuse_raw_profile(bytes, source);
    if (has_hdf5_mark(bytes)) {
        source.fail(0, "this is HDF5, which only `convert` reads. Run: scalescout convert {} runs.csv", source.name);
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        source.fail(0, "this is an old or a locked spreadsheet. Save the sheet as .xlsx or CSV");
    }
    return read_decoded(decode_text(std::move(bytes), source), source);
}

}  // namespace scalescout::formats
