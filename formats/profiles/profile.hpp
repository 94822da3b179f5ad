#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/files/source.hpp"
#include "formats/measurements/collector.hpp"

namespace scalescout::formats {

/// What a profiler saw of one process: the cost of each call path, without its callees.
class Profile {
public:
    struct Path {
        std::string region;
        double cost = 0;
        double calls = 0;
    };

    struct Kind {
        /// Such as "time" or "instructions".
        std::string quantity;
        std::string unit;
        /// The cost that one sample stands for; 0 if the profiler takes none.
        double period = 0;
    };
    Kind kind;

    /// Adds to the path if it is there already. Throws InputError past the limits, and for a cost that is no amount.
    Path& add(std::string_view region, double cost, double calls, const Source& source, std::size_t line = 0);
    [[nodiscard]] const std::vector<Path>& paths() const { return paths_; }

private:
    std::vector<Path> paths_;
    KeyIndex numbers_;
    std::size_t name_bytes_ = 0;
};

/// A function's name in a call path, demangled and with its place, as `frame_of` reads it. Any part may be empty.
[[nodiscard]] std::string frame_label(std::string_view function, std::string_view module, std::string_view file = {},
                                      int line = 0);
/// Whether a source file or a binary was installed, rather than written by the user.
[[nodiscard]] bool is_installed(std::string_view path);

/// From the outermost name on. Throws InputError if it is too deep.
[[nodiscard]] std::string joined_path(std::span<const std::string> labels, const Source& source, std::size_t line);

// Each reader gives nothing for a file of another format, and throws InputError for a faulty one of its own.
[[nodiscard]] std::optional<Profile> read_folded_stacks(std::string_view text, Source& source);
[[nodiscard]] std::optional<Profile> read_perf_script(std::string_view text, Source& source);
[[nodiscard]] std::optional<Profile> read_callgrind(std::string_view text, Source& source);
[[nodiscard]] std::optional<Profile> read_gprof(std::string_view text, Source& source);
[[nodiscard]] std::optional<Profile> read_cprofile(std::string_view bytes, Source& source);

/// Throws InputError, with the command that converts it, for a file that only its profiler can read.
void refuse_raw_profile(std::string_view bytes, const Source& source);

}  // namespace scalescout::formats
