#include "formats/profiles/profile.hpp"

#include <cxxabi.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "base/text.hpp"
#include "formats/files/limits.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/profile.hpp"

namespace scalescout::formats {
namespace {

std::string demangled(std::string_view function) {
    std::string name(function);
    const auto release = [](char* text) { std::free(text); };
    const std::unique_ptr<char, decltype(release)> plain(
        name.starts_with("_Z") ? abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr) : nullptr);
    return plain ? plain.get() : name;
}

/// Without its folder, unless only that tells it from others, as with `__init__.py`.
std::string_view file_name(std::string_view path) {
    const auto slash = path.rfind('/');
    return path.substr((path.substr(slash + 1).starts_with("__") ? path.substr(0, slash).rfind('/') : slash) + 1);
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

}  // namespace

Profile::Path& Profile::add(std::string_view region, double cost, double calls, const Source& source,
                            std::size_t line) {
    const auto number = numbers_(region);
    if (number == paths_.size()) {
        if (name_bytes_ += region.size(); name_bytes_ > limits::call_path_bytes) {
            source.fail(line, "the call paths take more than {} MiB. Record shorter stacks",
                        limits::call_path_bytes >> 20U);
        }
        paths_.push_back({std::string(region)});
    }
    if (!(cost >= 0 && calls >= 0 && cost + calls < 1e100)) {
        source.fail(line, "the cost of {} is negative or no number. Record the profile again", in_quotes(region));
    }
    paths_[number].cost += cost;
    paths_[number].calls += calls;
    return paths_[number];
}

bool is_installed(std::string_view path) {
    const auto has = [&](std::string_view part) { return path.find(part) != std::string_view::npos; };
    return starts_with_any(path, {"/usr/bin/", "/usr/lib", "/usr/include/", "/lib", "/bin/", "[", "<frozen"}) ||
           has("/lib/python") || has("-packages/") || has("/include/c++/") ||
           (has(".so") && (has("/lib/") || has("/lib64/")));
}

std::string frame_label(std::string_view function, std::string_view module, std::string_view file, int line) {
    auto name = demangled(function.substr(0, function.find("@@")));
    if (name.empty() || name == "[unknown]") {
        return module.starts_with('[') ? std::string(module)
                                       : fmt::format("[{}]", module.empty() ? "unknown" : file_name(module));
    }
    if (is_installed(module)) {
        return fmt::format("{} [{}]", name, module.starts_with('[') ? "system" : file_name(module));
    }
    // Templates are compiled into the user's program. C reserves the names that start with two underscores, and
    // gfortran gives them to a module's procedures.
    const bool is_reserved =
        module.empty() && file.empty() && name.starts_with("__") && name.find("_MOD_") == std::string::npos;
    if (is_reserved ||
        starts_with_any(bare_name(name), {"std::", "__gnu_cxx::", "MPI_", "PMPI_", "java/", "java.", "runtime."})) {
        return name + " [library]";
    }
    return file.empty() || line <= 0 ? name
           : is_installed(file)      ? fmt::format("{} [{}:{}]", name, file_name(file), line)
                                     : fmt::format("{} ({}:{})", name, file_name(file), line);
}

std::string joined_path(std::span<const std::string> labels, const Source& source, std::size_t line) {
    if (labels.size() > limits::call_depth) {
        source.fail(line, "a stack is more than {} calls deep. Record shorter stacks", limits::call_depth);
    }
    return labels.empty() ? "[unknown]" : fmt::format("{}", fmt::join(labels, call_separator));
}

void refuse_raw_profile(std::string_view bytes, const Source& source) {
    using namespace std::string_view_literals;
    constexpr auto conversions = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"PERFILE2", "perf script -i"},
         {"gmon\1\0\0\0"sv, "gprof PROGRAM"},
         {"NVIDIA Tegra Profiler Report", "nsys stats --report cuda_gpu_kern_sum --format csv"}});
    for (const auto& [mark, command] : conversions) {
        if (bytes.starts_with(mark)) {
            source.fail(0, "only its profiler can read this file. Convert it with: {} {} > {}", command,
                        shell_word(source.name), shell_word(source.name + ".txt"));
        }
    }
}

}  // namespace scalescout::formats
