#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "formats/cube/archive.hpp"

namespace scalescout::formats::cube {

struct Metric {
    std::string id;
    std::string name;
    std::string unit;
    std::string type;
    /// Whether the stored values of a node include its children's.
    bool is_inclusive = false;
    bool is_top_level = true;
};

struct Node {
    /// The names from the root on, joined with "->".
    std::string path;
    std::vector<std::uint32_t> children;
};

/// What anchor.xml says of a profile.
struct Anchor {
    /// Those that are stored, and not derived from others.
    std::vector<Metric> metrics;
    /// Depth first, which is also the order of an exclusive metric's rows.
    std::vector<Node> nodes;
    std::vector<std::uint32_t> roots;
    /// What a row has a value for: the threads of all processes, and the places where only metrics were recorded.
    std::size_t locations = 0;
    std::size_t threads = 0;
    /// The metrics that are derived from others, or only serve to derive them.
    std::vector<std::string> unstored;
};

[[nodiscard]] Anchor read_anchor(Archive& archive);

}  // namespace scalescout::formats::cube
