#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace scalescout::modeler {

/// The value below which `share` of them lie, taking the lower of two. Reorders `values`, which must not be empty.
[[nodiscard]] inline double quantile_of(std::span<double> values, double share = 0.5) {
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

/// The indices below `count`, in rising order of `key(index)`; ties keep their order.
template <class Key>
[[nodiscard]] std::vector<std::size_t> order_by(std::size_t count, const Key& key) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, key);
    return order;
}

/// Keeps at most `most` items, evenly spaced, the last one among them. The first `spared` stay, and count.
template <class Item>
void keep_evenly(std::vector<Item>& items, std::size_t most, std::size_t spared = 0) {
    const auto count = items.size();
    for (std::size_t index = spared; count > most && index < most; ++index) {
        std::swap(items[index], items[spared + ((index + 1 - spared) * (count - spared) / (most - spared)) - 1]);
    }
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(std::min(count, most)), items.end());
}

}  // namespace scalescout::modeler
