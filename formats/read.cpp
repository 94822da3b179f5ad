#include <scalescout/read.hpp>

#include "formats/read_as.hpp"

namespace scalescout {

ReadResult read(const std::filesystem::path& path, const ReadOptions& options) {
    return formats::read_as(path, options, {});
}

ReadResult read_all(const std::vector<std::filesystem::path>& paths, const ReadOptions& options) {
    return formats::read_files(paths, options, {});
}

}  // namespace scalescout
