#include "formats/file_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/option_name.hpp"
#include "formats/detect.hpp"
#include "formats/files/limits.hpp"
#include "formats/logs/extract.hpp"
#include "formats/logs/suggest.hpp"
#include "formats/profiles/profile_set.hpp"
#include "formats/table/delimited.hpp"
#include "formats/text/text.hpp"
#include "formats/write.hpp"

namespace scalescout::formats {
namespace {

struct ListedFile {
    std::filesystem::path path;
    /// False for one that only lies in a folder that was named.
    bool was_named = false;
    /// What --extract-name found.
    Labels values;
};

void list_folder(const std::filesystem::path& folder, const Source& source, std::vector<ListedFile>& files) {
    const auto first = std::ssize(files);
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored; entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored)) {
            files.push_back({entry->path()});
        }
        if (files.size() > limits::files) {
            source.fail(0, "holds more than {} files. Name a smaller folder", limits::files);
        }
    }
    if (error) {
        source.fail(0, "cannot be listed: {}. Check the folder", error.message());
    }
    std::ranges::sort(files.begin() + first, files.end(), {}, &ListedFile::path);
}

void keep_matching_names(std::vector<ListedFile>& files, Source& source) {
    const Template pattern(source.options.extract_name, Template::Kind::file_name);
    std::vector<std::string> strays;
    for (auto& file : files) {
        const auto path = file.path.lexically_normal().string();
        const auto texts = pattern.match(path);
        for (std::size_t field = 0; texts && field < texts->size(); ++field) {
            file.values.emplace_back(pattern.fields()[field].name, (*texts)[field]);
        }
        if (!texts) {
            strays.push_back(file.path.filename().string());
        }
    }
    std::erase_if(files, [](const ListedFile& file) { return file.values.empty(); });
    if (files.empty()) {
        source.fail(0, "no name matches {}. It must cover the whole name of files such as {}; * stands for any text",
                    shell_word(pattern.text()), name_list(strays));
    }
    if (!strays.empty()) {
        source.warn(0, "passed over {} file(s) whose names do not match: {}", strays.size(), name_list(strays));
    }
}

bool is_criterion_sample(const std::filesystem::path& path) {
    std::error_code ignored;
    return path.filename() == "sample.json" && exists(path.parent_path() / "benchmark.json", ignored);
}

/// Beside the latest results in "new", Criterion's folder holds earlier ones, statistics and reports.
void keep_criterion_results(std::vector<ListedFile>& files) {
    const auto is_result = [](const ListedFile& file) {
        std::error_code ignored;
        const auto folder = file.path.parent_path();
        return folder.filename() == "new" &&
               (is_criterion_sample(file.path)
                    ? !exists(folder / "raw.csv", ignored)
                    : file.path.filename() == "raw.csv" && is_criterion_sample(folder / "sample.json"));
    };
    if (std::ranges::any_of(files, is_result)) {
        std::erase_if(files, [&](const ListedFile& file) { return !file.was_named && !is_result(file); });
    }
}

std::vector<ListedFile> list_files(std::span<const std::filesystem::path> paths, Source& source) {
    std::vector<ListedFile> files;
    for (const auto& path : paths) {
        if (std::error_code ignored; is_directory(path, ignored)) {
            list_folder(path, source, files);
        } else {
            files.push_back({path, true});
        }
    }
    if (files.empty()) {
        source.fail(0, "this folder holds no files. Name a file, or a folder of logs, tables or profiles");
    }
    keep_criterion_results(files);
    if (!source.options.extract_name.empty()) {
        keep_matching_names(files, source);
    }
    return files;
}

/// Tells the source that its next `count` lines are the file's, and returns the number of those before them.
std::uint32_t add_part(Source& source, const ListedFile& file, std::size_t count) {
    const auto first = source.parts.empty() ? 0 : source.parts.back().first + source.parts.back().count;
    if (first + count > UINT32_MAX) {
        source.fail(0, "has more than {} lines in all. Read fewer files", UINT32_MAX);
    }
    source.parts.push_back({file.path.string(), first, count});
    return static_cast<std::uint32_t>(first);
}

Sheet join_logs(const std::vector<ListedFile>& files, Source& source) {
    Extraction extraction(source);
    for (const auto& file : files) {
        const auto text = text_of_log(load_bytes(file.path), {file.path.string(), source.options});
        const auto first_line = add_part(source, file, static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1);
        extraction.add(file.path.string(), text, file.values, first_line);
    }
    return extraction.finish();
}

/// Measurements become the table that `convert` would write.
Content table_in(const ListedFile& file, Source& own) {
    auto bytes = load_bytes(file.path);
    if (is_criterion_sample(file.path)) {
        bytes = fmt::format(R"({{"sample": {}, "benchmark": {}}})", bytes,
                            load_bytes(file.path.parent_path() / "benchmark.json"));
    }
    auto content = read_content(std::move(bytes), own);
    if (const auto* measured = std::get_if<Measurements>(&content)) {
        auto text = to_csv(*measured);
        auto sheet = split_sheet(text, own).value_or(Sheet{});
        std::ranges::fill(sheet.lines, 0);
        return sheet;
    }
    return content;
}

Content join_tables(const std::vector<ListedFile>& files, Source& source) {
    SheetBuilder joined(source);
    ProfileSet profiles(source);
    Sheet kind;
    std::vector<std::string> strays;
    std::string logs;
    std::set<std::string> said;
    std::optional<InputError> first_fault;
    for (const auto& file : files) {
        Source own{file.path.string(), source.options, source.mode};
        Content content = UnknownText{};
        try {
            content = table_in(file, own);
        } catch (const InputError& error) {
            if (file.was_named) {
                throw;
            }
            first_fault = first_fault.value_or(error);
            source.warnings.push_back(fmt::format("passed over {}", error.what()));
            continue;
        }
        if (auto* profile = std::get_if<Profile>(&content)) {
            profiles.add(std::move(*profile), file.values);
            std::ranges::move(own.warnings, std::back_inserter(source.warnings));
            continue;
        }
        const auto* sheet = std::get_if<Sheet>(&content);
        if (sheet == nullptr || sheet->rows() == 0) {
            logs += sheet == nullptr && logs.size() < limits::always_unpacked_bytes
                        ? std::get<UnknownText>(content).text + '\n'
                        : "";
            strays.push_back(own.name);
            continue;
        }
        for (auto& warning : own.warnings) {
            // Files of one kind give the same warnings, after their names.
            if (said.insert(warning.substr(warning.find(' ', own.name.size()))).second) {
                source.warnings.push_back(std::move(warning));
            }
        }
        const auto first_line = add_part(source, file, std::ranges::max(sheet->lines));
        for (std::size_t row = 0; row < sheet->rows(); ++row) {
            joined.add_row(sheet->lines[row] == 0 ? 0 : first_line + sheet->lines[row]);
            for (const auto& [name, value] : file.values) {
                joined.set(name, value);
            }
            joined.copy_cells(*sheet, row);
            joined.set("file", own.name, {Role::ignored});
        }
        kind.separator = sheet->separator != 0 ? sheet->separator : kind.separator;
        kind.has_stored_numbers = kind.has_stored_numbers || sheet->has_stored_numbers;
        kind.is_sparse = kind.is_sparse || sheet->is_sparse;
    }
    if (!profiles.empty()) {
        if (!strays.empty() || joined.rows() > 0) {
            std::ranges::transform(std::exchange(source.parts, {}), std::back_inserter(strays), &Source::Part::name);
            source.warn(0, "passed over {} file(s) that hold no profile: {}", strays.size(), name_list(strays));
        }
        return profiles.finish();
    }
    if (joined.rows() == 0 && logs.empty() && first_fault) {
        throw InputError(*first_fault);
    }
    if (joined.rows() == 0 || (!logs.empty() && 2 * strays.size() > files.size())) {
        fail_as_unknown(logs, source);
    }
    if (!strays.empty()) {
        source.warn(0, "passed over {} file(s) that hold no table: {}", strays.size(), name_list(strays));
    }
    return joined.finish(&kind);
}

}  // namespace

void fail_as_unknown(std::string_view text, const Source& source) {
    const auto flags = suggest_extraction(text);
    source.fail(0,
                "this is no plain table, and in no format that is known. For a table, remove the text around it, and "
                "start with column names, as in p,n,value. {}",
                flags.empty() ? fmt::format("For a log, copy a line and put a name where its value stands: {}",
                                            option_name("extract", "'TEXT {time} TEXT'"))
                              : "For a log, pass: " + flags);
}

Content join_files(std::span<const std::filesystem::path> paths, Source& source) {
    const auto files = list_files(paths, source);
    return Extraction::is_asked_for(source.options) ? Content{join_logs(files, source)} : join_tables(files, source);
}

}  // namespace scalescout::formats
