#include "answers/limits.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <set>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "modeler/data/time_metric.hpp"

namespace scalescout::answers {
namespace {

struct WrittenLimit {
    /// Empty if the limit names none.
    std::string metric;
    std::string amount;

    /// In the model's unit; empty if the limit is not for this metric.
    [[nodiscard]] std::optional<double> bound_for(const Model& model, const std::optional<std::string>& time) const {
        if (!metric.empty() && metric != model.metric) {
            return std::nullopt;
        }
        if (const auto bound = parse_in(amount, model.unit)) {
            return bound;
        }
        const auto seconds = parse_duration(amount);
        const auto per_unit = seconds_in(model, metric.empty() ? time : metric);
        return seconds && per_unit ? std::optional{*seconds / *per_unit} : std::nullopt;
    }
};

WrittenLimit parse_limit(std::string_view text) {
    const auto sign = text.rfind('=');
    WrittenLimit limit{std::string(sign == std::string_view::npos ? "" : trim(text.substr(0, sign))),
                       std::string(trim(text.substr(sign + 1)))};
    const auto quantity = parse_quantity(limit.amount);
    if (!((quantity ? quantity->value : parse_duration(limit.amount).value_or(0)) > 0)) {
        throw InputError(
            fmt::format("{} needs a positive limit such as 90, '30 min', 1:30:00 or 'memory=80 GiB', not \"{}\"",
                        option_name("within"), text));
    }
    return limit;
}

[[noreturn]] void refuse_limit(const std::string& text, const std::vector<Subject>& subjects) {
    std::set<std::string> metrics;
    for (const auto& subject : subjects) {
        const auto& model = subject.model;
        metrics.insert(fmt::format("{} ({})", model.metric, model.unit.empty() ? "no unit" : model.unit));
    }
    throw InputError(fmt::format("{} '{}' suits none of the metrics: {}. Write METRIC=LIMIT, in a unit that fits",
                                 option_name("within"), text, name_list(std::vector(metrics.begin(), metrics.end()))));
}

}  // namespace

std::vector<LimitedSubjects> apply_limits(const std::vector<std::string>& limits, const Measurements& measurements,
                                          const std::vector<Subject>& subjects, bool as_total) {
    const auto time = time_metric(measurements);
    std::vector<LimitedSubjects> groups;
    std::vector<std::set<std::size_t>> applied;
    std::map<std::tuple<std::string, std::string, Labels>, std::size_t> numbers;
    for (std::size_t index = 0; index < limits.size(); ++index) {
        const auto limit = parse_limit(limits[index]);
        bool suits = false;
        for (const auto& subject : subjects) {
            const auto& model = subject.model;
            if (const auto bound = limit.bound_for(model, time)) {
                suits = true;
                // The whole of one metric may be a sum, and that of another one region.
                const auto region = as_total ? "" : model.region;
                const auto number =
                    numbers
                        .try_emplace({region, limits.size() == 1 ? model.metric : "", model.categories}, groups.size())
                        .first->second;
                groups.resize(numbers.size());
                applied.resize(numbers.size());
                groups[number].subjects.push_back(&subject);
                groups[number].bounds.push_back(*bound);
                applied[number].insert(index);
            }
        }
        if (!suits && !subjects.empty()) {
            refuse_limit(limits[index], subjects);
        }
    }
    std::vector<LimitedSubjects> complete;
    for (std::size_t number = 0; number < groups.size(); ++number) {
        if (applied[number].size() == limits.size()) {
            complete.push_back(std::move(groups[number]));
        }
    }
    return complete;
}

}  // namespace scalescout::answers
