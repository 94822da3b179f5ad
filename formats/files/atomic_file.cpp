#include "formats/files/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>
#include <scalescout/error.hpp>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <string>
#include <system_error>

#include "base/option_name.hpp"

namespace scalescout::formats {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void fail_to_write(const fs::path& path, int code) {
    throw std::system_error(code, std::generic_category(), "cannot write " + path.string());
}

void write_directly(const fs::path& path, std::string_view content, const fs::path& shown_as) {
    std::FILE* file = std::fopen(path.c_str(), "wbe");
    if (file == nullptr) {
        fail_to_write(shown_as, errno);
    }
    const bool written = content.empty() || std::fwrite(content.data(), 1, content.size(), file) == content.size();
    if (std::fclose(file) != 0 || !written) {
        fail_to_write(shown_as, errno);
    }
}

/// By how it begins. Measurements never count: a converted file cannot be told from an original.
bool is_own_result(const fs::path& path) {
    constexpr std::size_t telling_bytes = 512;
    std::string start(telling_bytes, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start.starts_with(R"(<svg class="scalescout")") || start.starts_with(R"({"format":"scalescout models")") ||
           start.starts_with("% Drawn by scalescout.") || start.starts_with("scalescout-policy ") ||
           start.starts_with("// Written by `scalescout calibrate`") ||
           (start.starts_with("<!doctype html>") &&
            start.find("<title>scalescout report</title>") != std::string::npos);
}

}  // namespace

AtomicFile::AtomicFile(const fs::path& destination, Readers readers) {
    std::error_code ignored;
    const auto status = fs::status(destination, ignored);
    if (destination.empty() || (fs::exists(status) && !fs::is_regular_file(status))) {
        throw InputError(fmt::format("cannot write \"{}\": it is not a plain file. Name a file", destination.string()));
    }
    // A symbolic link keeps pointing at the file that it named.
    destination_ = fs::exists(status) ? fs::canonical(destination) : destination;
    temporary_ = fmt::format("{}.{}.partial", destination_.string(), getpid());
    const int file = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW,
                          readers == Readers::owner_only ? 0600 : 0666);
    if (file < 0) {
        throw InputError(fmt::format("cannot write {}: {}. Choose a folder that exists, has room and may be written",
                                     destination.string(), std::generic_category().message(errno)));
    }
    close(file);
    if (fs::exists(status) && readers == Readers::as_usual) {
        fs::permissions(temporary_, status.permissions() | fs::perms::owner_write, ignored);
    }
}

AtomicFile::~AtomicFile() {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void AtomicFile::commit() {
    const int file = open(temporary_.c_str(), O_RDONLY | O_CLOEXEC);
    const bool flushed = file >= 0 && fsync(file) == 0;
    const int code = errno;
    if (file >= 0) {
        close(file);
    }
    if (!flushed) {
        fail_to_write(destination_, code);
    }
    fs::rename(temporary_, destination_);
}

void write_file(const fs::path& path, std::string_view content, Readers readers) {
    std::error_code ignored;
    if (fs::is_other(path, ignored)) {
        write_directly(path, content, path);
        return;
    }
    AtomicFile file(path, readers);
    write_directly(file.path(), content, path);
    file.commit();
}

void check_output(const fs::path& path, bool force) {
    std::error_code ignored;
    if (fs::is_other(path, ignored)) {
        return;
    }
    const AtomicFile trial(path);
    if (!force && fs::exists(path, ignored) && fs::file_size(path, ignored) > 0 && !is_own_result(path)) {
        throw InputError(fmt::format("{} exists already. Name another file, or pass {} to replace it", path.string(),
                                     option_name("force")));
    }
}

}  // namespace scalescout::formats
