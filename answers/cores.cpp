#include "answers/cores.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/option_name.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/processors.hpp"

namespace scalescout::answers {

CoreCount::CoreCount(const std::string& rule, std::vector<std::string> parameters, std::optional<std::size_t> along)
    : parameters_(std::move(parameters)) {
    if (!rule.empty()) {
        try {
            rule_ = Expression::parse(rule, parameters_);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", option_name("cores"), error.what()));
        }
        return;
    }
    std::map<Counted, std::size_t> named;
    if (along) {
        const auto kind = counted_by(parameters_[*along]);
        named.emplace(kind == Counted::nothing || kind == Counted::gpus ? Counted::processes : kind, *along);
    }
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        named.emplace(counted_by(parameters_[index]), index);
    }
    const auto take = [&](Counted kind) {
        if (named.contains(kind)) {
            factors_.push_back(named[kind]);
        }
        return named.contains(kind);
    };
    if (take(Counted::cores)) {
        return;
    }
    const bool has_threads = take(Counted::threads);
    if (take(Counted::processes)) {
        return;
    }
    const bool has_per_node = take(Counted::per_node);
    if (take(Counted::nodes) && !has_per_node) {
        doubt_ = fmt::format("the core-hours count one {} a node. Say how many cores there are, as in {} '128 * {}'",
                             has_threads ? "process" : "core", option_name("cores"), parameters_[factors_.back()]);
    } else if (factors_.empty()) {
        doubt_ = fmt::format("the core-hours count one core a job. Say how many there are, as in {}",
                             option_name("cores", "16"));
    }
}

double CoreCount::at(const Point& point) const {
    double count = rule_ ? (*rule_)(point) : 1;
    for (const auto factor : factors_) {
        count *= std::max(point[factor], 1.0);
    }
    if (!(count > 0) || std::isinf(count)) {
        throw InputError(fmt::format("{} gives {} at {}. Write a positive number, as in '128 * nodes'",
                                     option_name("cores"), count, values_text(parameters_, point)));
    }
    return count;
}

}  // namespace scalescout::answers
