#include "base/order.hpp"

#include <doctest/doctest.h>

namespace scalescout::modeler {

TEST_CASE("a thinned list keeps its last item and those that are spared, with gaps that differ by one at most") {
    for (std::size_t count = 3; count < 40; ++count) {
        for (std::size_t most = 3; most < count + 2; ++most) {
            for (const std::size_t spared : {0, 1}) {
                auto items = order_by(count, std::identity{});
                keep_evenly(items, most, spared);
                REQUIRE(items.size() == std::min(count, most));
                CHECK(items.back() == count - 1);
                CHECK((spared == 0 || items.front() == 0));
                std::adjacent_difference(items.begin(), items.end(), items.begin());
                const auto [least, greatest] = std::ranges::minmax(std::span(items).subspan(1));
                CHECK((least > 0 && greatest - least <= 1));
            }
        }
    }
}

}  // namespace scalescout::modeler
