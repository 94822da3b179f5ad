#include "modeler/search/factor_table.hpp"

#include <cmath>
#include <map>
#include <tuple>

namespace scalescout::modeler {
namespace {

/// A thread keeps tables of at most this many rows in all: 4 MB.
constexpr std::size_t most_kept_rows = 4096;

/// Fills in the rest of a table that has its choices.
void tabulate(FactorTable& table, std::uint8_t family, const Axis& axis) {
    table.values.resize(axis.values.size());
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
}

}  // namespace

std::shared_ptr<const FactorTable> factor_table(std::uint8_t family, const Axis& axis, bool overhead) {
    if (axis.assumed_power) {
        const auto table = std::make_shared<FactorTable>();
        table->choices.assign(family == normal_form ? 1 : 0, {{*axis.assumed_power}, 1});
        tabulate(*table, family, axis);
        return table;
    }
    using Key = std::tuple<std::uint8_t, bool, std::vector<double>>;
    thread_local std::map<Key, std::shared_ptr<const FactorTable>, std::less<>> kept;
    thread_local std::size_t kept_rows = 0;
    if (const auto found = kept.find(std::tie(family, overhead, axis.values)); found != kept.end()) {
        return found->second;
    }
    const auto table = std::make_shared<FactorTable>(FactorTable{families()[family].choices(axis.values)});
    for (auto& choice : table->choices) {
        choice.prior = overhead ? overhead_prior(choice.shape) : choice.prior;
    }
    tabulate(*table, family, axis);
    kept_rows += axis.values.size();
    if (kept_rows > most_kept_rows) {
        kept.clear();
        kept_rows = axis.values.size();
    }
    return kept[{family, overhead, axis.values}] = table;
}

void zoom_in(FactorTable& table, std::uint8_t family, const Choice& centre, const Axis& axis) {
    constexpr double steps = 25;
    table.choices.assign(block_width, {centre.shape, centre.prior / steps, centre.width / steps});
    for (std::size_t lane = 0; lane < block_width; ++lane) {
        table.choices[lane].shape.number += (static_cast<double>(lane) - (block_width / 2.0)) * centre.width / steps;
    }
    tabulate(table, family, axis);
}

}  // namespace scalescout::modeler
