#include "formats/cube/folders.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats::cube {
namespace {

using Path = std::filesystem::path;

struct FolderName {
    std::vector<std::string> parameters;
    Point point;
};

/// Names and values in turn, as in "p64.n1000", "x1.5y2" or "x1,5".
std::optional<FolderName> parse_pairs(std::string_view text) {
    FolderName found;
    while (!text.empty()) {
        const auto start = text.find_first_of("0123456789");
        if (start == std::string_view::npos) {
            return std::nullopt;
        }
        const auto end = std::min(text.find_first_not_of("0123456789.,", start), text.size());
        auto name = text.substr(0, start);
        name.remove_prefix(std::min(name.find_first_not_of("._-"), name.size()));
        name = name.substr(0, name.find_last_not_of("._-=") + 1);
        std::string digits(text.substr(start, end - start));
        digits.erase(digits.find_last_not_of(".,") + 1);
        std::ranges::replace(digits, ',', '.');
        const auto value = parse_plain(digits);
        if (name.empty() || !value) {
            return std::nullopt;
        }
        found.parameters.emplace_back(name);
        found.point.push_back(*value);
        text.remove_prefix(end);
    }
    return found.point.empty() ? std::nullopt : std::optional{found};
}

std::string_view without_repetition(std::string_view name) {
    for (auto at = name.find(".r"); at != std::string_view::npos; at = name.find(".r", at + 1)) {
        const auto rest = name.substr(at + (name.substr(at).starts_with(".rep") ? 4 : 2));
        if (rest.find_first_of("0123456789") == 0) {
            return name.substr(0, at);
        }
    }
    return name;
}

std::string folder_of(const Path& profile) {
    std::error_code ignored;
    return std::filesystem::absolute(profile, ignored).lexically_normal().parent_path().filename().string();
}

std::string_view prefix_of(std::string_view name) {
    name = without_repetition(name);
    return name.find('.') == std::string_view::npos ? std::string_view{} : name.substr(0, name.find('.') + 1);
}

std::vector<Path> entries_of(const Path& folder, Source& source) {
    std::vector<Path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) {
            entries.push_back(entry->path());
        }
    }
    if (error) {
        source.warn(0, "passed over {}: {}", folder.string(), error.message());
    }
    std::ranges::sort(entries);
    return entries;
}

std::vector<Path> list_profiles(const Path& path, Source& source) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) {
        return {path};
    }
    const auto is_profile = [&](const Path& file) {
        return same_letters(file.extension().string(), ".cubex") && std::filesystem::is_regular_file(file, ignored);
    };
    std::vector<Path> direct;
    std::vector<Path> nested;
    for (const auto& entry : entries_of(path, source)) {
        if (is_profile(entry)) {
            direct.push_back(entry);
        } else if (std::filesystem::is_directory(entry, ignored)) {
            std::ranges::copy_if(entries_of(entry, source), std::back_inserter(nested), is_profile);
        }
    }
    return nested.empty() ? direct : nested;
}

/// What stands before the first dot names the program, unless it is a parameter that changes, as in "p4.n100".
bool prefixes_are_parameters(const std::vector<Path>& profiles, Source& source) {
    std::set<std::string> prefixes;
    std::set<std::vector<std::string>> names;
    for (const auto& profile : profiles) {
        const std::string prefix(prefix_of(folder_of(profile)));
        if (!prefix.empty()) {
            prefixes.insert(prefix);
            names.insert(parse_pairs(prefix).value_or(FolderName{}).parameters);
        }
    }
    const bool are_parameters = names.size() == 1 && !names.begin()->empty();
    if (prefixes.size() > 1 && !are_parameters) {
        source.warn(0, "folders that start with {} count as runs of one program",
                    name_list(std::vector(prefixes.begin(), prefixes.end())));
    }
    return prefixes.size() > 1 && are_parameters && !source.mode.as_extrap;
}

void drop_constant_parameters(ProfileSet& set, const ReadOptions& options) {
    const auto& first = set.files.front().point;
    if (first == set.files.back().point) {
        return;
    }
    for (auto axis = std::ssize(set.parameters); axis-- > 0;) {
        const auto is_same = [&](const ProfileFile& file) { return file.point[axis] == first[axis]; };
        if (std::ranges::all_of(set.files, is_same) &&
            find_name(options.parameters, set.parameters[axis]) == std::string::npos) {
            set.parameters.erase(set.parameters.begin() + axis);
            for (auto& file : set.files) {
                file.point.erase(file.point.begin() + axis);
            }
        }
    }
}

}  // namespace

bool is_folder_of_profiles(const Path& path) {
    Source quiet;
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored) && !list_profiles(path, quiet).empty();
}

ProfileSet find_profiles(std::span<const Path> paths, Source& source) {
    std::vector<Path> profiles;
    for (const auto& path : paths) {
        std::ranges::move(list_profiles(path, source), std::back_inserter(profiles));
    }
    if (profiles.empty()) {
        source.fail(
            0,
            "this folder holds no profiles. Name a file, or a folder with runs such as app.p64.n1000.r1/profile.cubex");
    }
    const bool keeps_prefix = prefixes_are_parameters(profiles, source);
    ProfileSet set;
    std::vector<std::string> strays;
    for (const auto& profile : profiles) {
        const auto folder = folder_of(profile);
        auto name = parse_pairs(without_repetition(folder).substr(keeps_prefix ? 0 : prefix_of(folder).size()));
        if (name && std::set(name->parameters.begin(), name->parameters.end()).size() < name->parameters.size()) {
            name.reset();
        }
        if (!name) {
            strays.push_back(folder);
            continue;
        }
        if (!set.files.empty() && name->parameters != set.parameters) {
            source.fail(0, "the folder {} names the parameters {}, but {} names {}. Use the same, in the same order",
                        in_quotes(folder), name_list(name->parameters), in_quotes(folder_of(set.files[0].path)),
                        name_list(set.parameters));
        }
        set.parameters = name->parameters;
        set.files.push_back({profile, name->point});
    }
    if (set.files.empty()) {
        if (profiles.front().parent_path() != profiles.back().parent_path()) {
            source.fail(0, "the folders {} name no parameters. Rename them as in app.p64.n1000.r1", name_list(strays));
        }
        for (const auto& profile : profiles) {
            set.files.push_back({profile});
        }
        return set;
    }
    if (!strays.empty()) {
        source.warn(0, "passed over the folder(s) {}, whose names give no parameters", name_list(strays));
    }
    std::ranges::stable_sort(set.files, {}, &ProfileFile::point);
    drop_constant_parameters(set, source.options);
    return set;
}

}  // namespace scalescout::formats::cube
