#pragma once

#include <scalescout/read_options.hpp>

#include <string>

namespace scalescout::formats {

/// Applies `where`, `parameters`, `categories` and `metrics` to measurements that were read without them.
void select(ReadResult& result, const std::string& name, const ReadOptions& options);

}  // namespace scalescout::formats
