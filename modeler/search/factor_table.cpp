#include "modeler/search/factor_table.hpp"

#include <cmath>
#include <map>
#include <tuple>

namespace scalescout::modeler {
namespace {

/// A thread keeps tables of at most this many rows in all: 4 MB.
constexpr std::size_t most_kept_rows = 4096;

FactorTable tabulate(std::uint8_t family, std::vector<Choice> choices, const Axis& axis) {
    FactorTable table{.choices = std::move(choices), .values = std::vector<Lanes>(axis.values.size())};
    const auto value = families()[family].value;
    table.log_priors.fill(-INFINITY);
    for (std::size_t lane = 0; lane < table.choices.size(); ++lane) {
        table.log_priors[lane] = std::log(table.choices[lane].prior);
    }
    for (std::size_t row = 0; row < axis.values.size(); ++row) {
        for (std::size_t lane = 0; lane < table.choices.size(); ++lane) {
            table.values[row][lane] = value(table.choices[lane].shape, axis.values[row], axis.logs[row]);
        }
    }
    return table;
}

}  // namespace

std::shared_ptr<const FactorTable> factor_table(std::uint8_t family, const Axis& axis, bool overhead) {
    using Key = std::tuple<std::uint8_t, bool, std::vector<double>>;
    thread_local std::map<Key, std::shared_ptr<const FactorTable>, std::less<>> kept;
    thread_local std::size_t kept_rows = 0;
    if (const auto found = kept.find(std::tie(family, overhead, axis.values)); found != kept.end()) {
        return found->second;
    }
    auto choices = families()[family].choices(axis.values);
    for (auto& choice : choices) {
        choice.prior = overhead ? overhead_prior(choice.shape) : choice.prior;
    }
    kept_rows += axis.values.size();
    if (kept_rows > most_kept_rows) {
        kept.clear();
        kept_rows = axis.values.size();
    }
    return kept[{family, overhead, axis.values}] =
               std::make_shared<const FactorTable>(tabulate(family, std::move(choices), axis));
}

FactorTable zoomed_table(std::uint8_t family, const Choice& centre, const Axis& axis) {
    constexpr double steps = 25;
    std::vector<Choice> choices(block_width, {centre.shape, centre.prior / steps, centre.width / steps});
    for (std::size_t lane = 0; lane < block_width; ++lane) {
        choices[lane].shape.number += (static_cast<double>(lane) - (block_width / 2.0)) * centre.width / steps;
    }
    return tabulate(family, std::move(choices), axis);
}

}  // namespace scalescout::modeler
