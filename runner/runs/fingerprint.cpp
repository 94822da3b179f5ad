#include "runner/runs/fingerprint.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "runner/runs/record.hpp"
#include "runner/system/files.hpp"
#include "runner/system/process.hpp"
#include "runner/system/variables.hpp"

namespace scalescout::runner {
namespace {

constexpr std::uintmax_t largest_digested_file = 64U << 20U;
constexpr std::size_t largest_script = 1U << 20U;

/// These differ between two shells of one user, or between a shell and cron.
constexpr std::string_view session_variables =
    "PWD OLDPWD SHLVL PATH HOME USER LOGNAME SHELL TERM LANG DISPLAY HOSTNAME TMPDIR";

std::filesystem::path fingerprint_file(const RunFolder& folder) {
    return folder.path() / "fingerprint";
}

/// A word may be a file's name, or hold some, as "--input=a.txt" and a shell's script do. Any word may be a program,
/// as after `mpirun`.
std::set<std::filesystem::path> files_named_by(const Order& order, const RunFolder& folder) {
    const auto directory = order.directory.empty() ? folder.work() : order.directory;
    std::set<std::filesystem::path> files;
    const auto add = [&](const std::filesystem::path& path) {
        std::error_code ignored;
        const auto file = (directory / path).lexically_normal();
        const auto is_within = [&](const std::filesystem::path& place) {
            return file.string().starts_with((place / "").string());
        };
        // /dev/stdout is whatever file this process writes to.
        const bool is_system = is_within("/proc") || is_within("/sys") || (is_within("/dev") && !is_within("/dev/shm"));
        if (std::filesystem::is_regular_file(file, ignored) && !is_within(folder.path()) && !is_system) {
            files.insert(file);
        }
    };
    add(order.input);
    for (const auto& [role, words] : order.steps) {
        for (const auto& word : is_one_of(role, "before command") ? words : std::vector<std::string>{}) {
            add(word);
            for (const auto piece : split(word, " \n=,;|&<>()'\"")) {
                add(piece);
                add(find_program(std::string(piece), order.environment, directory));
            }
        }
    }
    return files;
}

/// As a shell, Python or a call of getenv would name them.
void add_variables_of_script(const std::filesystem::path& file, std::set<std::string>& names) {
    std::string text(largest_script, '\0');
    text.resize(std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)).gcount());
    if (text.find('\0') != std::string::npos) {
        return;
    }
    static const RE2 use(R"((?:\$\{?|(?:environ\[|environ\.get\(|getenv\()["'])([A-Z][A-Z0-9_]*)\b)", RE2::Latin1);
    re2::StringPiece rest(text);
    for (std::string name; RE2::FindAndConsume(&rest, use, &name);) {
        if (!is_one_of(name, session_variables) && !name.starts_with("SLURM") && !name.starts_with("SSH_") &&
            !name.starts_with("XDG_")) {
            names.insert(name);
        }
    }
}

}  // namespace

Fingerprint Fingerprint::of(const Order& order, const RunFolder& folder) {
    Fingerprint print;
    std::set<std::string> names{"OMP_NUM_THREADS"};
    for (const auto& file : files_named_by(order.resolved(), folder)) {
        print.files.emplace_back(file.string(), file_digest(file));
        add_variables_of_script(file, names);
    }
    for (const auto& variable : order.environment) {
        names.erase(variable.first);
    }
    std::ranges::copy(order.variables(), std::inserter(names, names.end()));
    for (const auto& name : names) {
        print.variables.emplace_back(name, variable_digest(name));
    }
    return print;
}

std::optional<Fingerprint> Fingerprint::read(const RunFolder& folder) {
    const auto record = Record::read(fingerprint_file(folder));
    if (!record) {
        return std::nullopt;
    }
    Fingerprint print;
    for (const auto& section : record->sections("file")) {
        print.files.emplace_back(section.text("file"), section.text("digest"));
    }
    for (const auto& section : record->sections("variable")) {
        print.variables.emplace_back(section.text("variable"), section.text("digest"));
    }
    print.written = record->texts("written");
    return print;
}

void Fingerprint::write(const RunFolder& folder) const {
    Record record;
    for (const auto& [name, text] : files) {
        record.add("file", name).add("digest", text);
    }
    for (const auto& [name, text] : variables) {
        record.add("variable", name).add("digest", text);
    }
    for (const auto& name : written) {
        record.add("written", name);
    }
    record.write(fingerprint_file(folder), formats::Readers::owner_only);
}

std::string file_digest(const std::filesystem::path& path) {
    // A study asks about the same few files before every run.
    static std::map<std::filesystem::path, std::pair<double, std::string>> known;
    const auto times = file_times(path);
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (!times || error) {
        return {};
    }
    auto& [changed, text] = known[path];
    if (std::exchange(changed, times->changed) != times->changed) {
        text = size > largest_digested_file ? fmt::format("{}-{:.0f}", size, times->modified)
                                            : fmt::format("{:016x}", digest(file_content(path).value_or("")));
    }
    return text;
}

std::string variable_digest(const std::string& name) {
    return fmt::format("{:04x}", digest(variable_value(name) + '=' + name) >> 48U);
}

}  // namespace scalescout::runner
