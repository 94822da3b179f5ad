#pragma once

#include <filesystem>
#include <string_view>

namespace scalescout::formats {

/// What a file of saved models calls its format.
inline constexpr std::string_view saved_format = "scalescout models";

enum class Readers { as_usual, owner_only };

/// A file that is written under a temporary name and appears whole or not at all.
class AtomicFile {
public:
    /// Throws InputError if nothing can be created beside `destination`.
    explicit AtomicFile(const std::filesystem::path& destination, Readers readers = Readers::as_usual);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    /// Removes the temporary file unless it was committed.
    ~AtomicFile();

    /// Where to write.
    [[nodiscard]] const std::filesystem::path& path() const { return temporary_; }

    /// Flushes the file to disk and gives it its name.
    void commit();

private:
    std::filesystem::path destination_;
    std::filesystem::path temporary_;
};

/// Replaces the file with `content` atomically. A device or a pipe, such as /dev/stdout, is written directly.
void write_file(const std::filesystem::path& path, std::string_view content, Readers readers = Readers::as_usual);

/// For a result that the user has named a file for. Throws InputError if it cannot be written there, or, without
/// `force`, if that would replace anything but a figure, a report, a policy or saved models of scalescout's.
void check_output(const std::filesystem::path& path, bool force);

}  // namespace scalescout::formats
