#include "modeler/predictive/surroundings.hpp"

#include <algorithm>
#include <cctype>

#include "base/order.hpp"
#include "modeler/data/offsets.hpp"

namespace scalescout::modeler {
namespace {

constexpr std::size_t most_pooled_series = 192;

}  // namespace

// Nodes may be those of a graph, but the name is only one input among many.
bool names_cores(std::string name) {
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
    return name == "p" || name == "np" ||
           std::ranges::any_of(std::array{"proc", "core", "cpu", "gpu", "node", "rank", "task", "thread", "worker"},
                               has);
}

Surroundings::Surroundings(std::span<const Observations* const> series, std::span<const std::string> parameters) {
    std::vector<std::size_t> ids(series.size());
    std::iota(ids.begin(), ids.end(), 0);
    keep_evenly(ids, most_pooled_series);
    std::vector<const Observations*> sample(ids.size());
    std::ranges::transform(ids, sample.begin(), [&](std::size_t id) { return series[id]; });
    offset_variance = modeler::offset_variance(sample);
    for (std::size_t parameter = 0; parameter < parameters.size(); ++parameter) {
        pools.emplace_back(sample, ids, parameter);
        counts_cores.push_back(names_cores(parameters[parameter]));
    }
}

}  // namespace scalescout::modeler
