#include "formats/text/text.hpp"

#include <re2/re2.h>

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/option_name.hpp"
#include "base/unicode.hpp"
#include "formats/files/limits.hpp"

namespace scalescout::formats {
namespace {

void unify_line_ends(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) {
        return;
    }
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r') {
            text[kept++] = text[at];
        } else if (text[at + 1] != '\n' && text.compare(at + 1, 2, "\r\n") != 0) {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
}

}  // namespace

std::string load_bytes(const std::filesystem::path& path) {
    const Source source{.name = path.string()};
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> owned(path == "-" ? nullptr : std::fopen(path.c_str(), "rbe"));
    std::FILE* file = path == "-" ? stdin : owned.get();
    const auto fail = [&] {
        source.fail(0, "cannot be read: {}. Check the path", std::generic_category().message(errno));
    };
    if (file == nullptr) {
        fail();
    }
    std::error_code unknown;
    const auto size = std::filesystem::file_size(path, unknown);
    std::string bytes;
    for (std::size_t wanted = unknown ? 65536 : size + 1; std::feof(file) == 0; wanted = 65536) {
        const auto held = bytes.size();
        if (held + wanted > limits::file_bytes + 1) {
            source.fail(0, "is larger than the limit of {} MiB. Split it by region", limits::file_bytes >> 20U);
        }
        bytes.resize(held + wanted);
        bytes.resize(held + std::fread(bytes.data() + held, 1, wanted, file));
        if (std::ferror(file) != 0) {
            fail();
        }
    }
    return bytes;
}

std::string decode_text(std::string bytes, const Source& source) {
    bytes = to_utf8(std::move(bytes), source.options.encoding);
    while (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    if (bytes.ends_with('\x1A')) {  // the end-of-file mark of DOS
        bytes.pop_back();
    }
    unify_line_ends(bytes);
    const auto control = std::ranges::find_if(bytes, [](unsigned char byte) { return byte < '\t'; });
    if (control != bytes.end()) {
        source.fail(1 + static_cast<std::size_t>(std::count(bytes.begin(), control, '\n')),
                    "this is binary data, not text. Save the measurements as CSV in UTF-8, or name their {}",
                    option_name("encoding"));
    }
    return bytes;
}

void remove_colours(std::string& text) {
    static const RE2 colour("\x1B\\[[0-9;]*[mK]");
    if (text.find('\x1B') != std::string::npos) {
        RE2::GlobalReplace(&text, colour, "");
    }
}

void require_decoded(std::string_view name, std::size_t line, const Source& source) {
    if (name.find(replacement_character) != std::string_view::npos) {
        source.fail(line, "{} is not valid {}. Name the file's encoding with {}, such as CP1252 or CP1251",
                    in_quotes(name), source.options.encoding, option_name("encoding"));
    }
}

bool Lines::next() {
    while (!rest_.empty()) {
        const auto end = std::min(rest_.find('\n'), rest_.size());
        text_ = trim(rest_.substr(0, end));
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
        ++number_;
        if (!text_.empty()) {
            return true;
        }
    }
    return false;
}

}  // namespace scalescout::formats
