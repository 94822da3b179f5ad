#include "answers/culprits/flames.hpp"

#include <algorithm>
#include <functional>

#include "modeler/data/call_tree.hpp"

namespace scalescout {

std::vector<Flame> flame_graph(const Measurements& measured, std::span<const std::size_t> series,
                               std::span<const Flame> own) {
    constexpr double least_share = 0.002;
    const CallTree tree(measured, series);
    const auto& nodes = tree.nodes();
    std::vector<Flame> boxes(nodes.size());
    for (auto index = nodes.size(); index-- > 0;) {
        auto& box = boxes[index];
        box = nodes[index].series ? own[*nodes[index].series] : Flame{};
        for (const auto child : nodes[index].children) {
            box.measured += boxes[child].measured;
            box.predicted += boxes[child].predicted;
        }
    }
    std::vector<Flame> flames;
    for (std::vector<std::size_t> open{0}; !open.empty();) {
        const auto index = open.back();
        open.pop_back();
        flames.emplace_back(boxes[index]).name = index == 0 ? "all" : nodes[index].name;
        auto children = nodes[index].children;
        std::ranges::sort(children, std::greater{}, [&](std::size_t child) { return nodes[child].name; });
        for (const auto child : children) {
            auto& box = boxes[child];
            if (box.measured > least_share * boxes[0].measured || box.predicted > least_share * boxes[0].predicted) {
                box.depth = boxes[index].depth + 1;
                open.push_back(child);
            }
        }
    }
    return flames;
}

}  // namespace scalescout
