#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "api/arguments.hpp"
#include "experiments/strategies/benchmark.hpp"

namespace scalescout::api {

namespace strategies = experiments::strategies;

/// The distinct items of an option's list. `read` gets each as a command line of its own, so the usual getters apply.
template <class T, class Read>
[[nodiscard]] std::vector<T> distinct_items(const Arguments& arguments, const std::string& name, Read read) {
    std::vector<T> items;
    for (const auto& text : arguments.list(name)) {
        const auto item = static_cast<T>(read(Arguments{.options = {{name, {text}}}}));
        if (std::ranges::count(items, item) == 0) {
            items.push_back(item);
        }
    }
    return items;
}

[[nodiscard]] std::vector<std::string> distinct_names(const Arguments& arguments, const std::string& name);

/// What the operand names: a preset, a scenario file or a corpus.
[[nodiscard]] std::string bench_source(const Arguments& arguments);

/// From the options of `bench`. Unless they ask for a replay, the cases are those of `synthetic`.
[[nodiscard]] strategies::Benchmark set_up_benchmark(
    const Arguments& arguments, std::vector<strategies::Competitor> competitors,
    const std::function<strategies::Suite(const strategies::Selection&)>& synthetic);

}  // namespace scalescout::api
