#include "formats/settings/study_values.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace scalescout::formats {

StudyValues::StudyValues(const Setting& document) {
    const auto* parameters = document.find("parameters");
    if (parameters == nullptr || parameters->entries().empty()) {
        document.fail("the study has no parameters. Add [parameters], and below it a line such as: p = [2, 4, 8, 16]");
    }
    for (const auto& entry : parameters->entries()) {
        constexpr std::array columns{"value", "region", "metric", "rep", "run", "round", "elapsed", "cost", "status"};
        if (std::ranges::count(columns, entry.key) > 0 || entry.key.starts_with("meta_")) {
            entry.fail(
                fmt::format("\"{}\" is a column of the log, so it cannot name a parameter. Rename it", entry.key));
        }
        claim(entry);
        names_.push_back(entry.key);
    }
    if (const auto* table = document.find("linked")) {
        for (const auto& group : table->entries()) {
            const auto* parameter = parameters->find(group.key);
            if (parameter == nullptr) {
                group.fail(fmt::format("\"{}\" is no parameter. Name the one to follow, as in [linked.{}]", group.key,
                                       names_[0]));
            }
            for (const auto& entry : group.entries()) {
                add_link(entry, *parameter);
            }
        }
    }
    if (const auto* table = document.find("derived")) {
        for (const auto& entry : table->entries()) {
            claim(entry);
            derived_.push_back(entry.expression(names_));
            names_.push_back(entry.key);
        }
    }
    const auto* budget = document.find("budget");
    if (const auto* rule = budget != nullptr ? budget->find("cores") : nullptr) {
        cores_ = rule->expression(names_);
        cores_place_ = rule->place;
    }
}

void StudyValues::claim(const Setting& entry) const {
    if (entry.key.empty() || std::ranges::any_of(entry.key, [](unsigned char c) { return c < ' '; })) {
        entry.fail("a name cannot be empty or hold control characters. Rename it");
    }
    if (std::ranges::count(names_, entry.key) > 0 ||
        std::ranges::any_of(links_, [&](const Link& link) { return link.source.key == entry.key; })) {
        entry.fail(fmt::format("\"{}\" is defined twice. Rename or remove one", entry.key));
    }
}

void StudyValues::add_link(const Setting& entry, const Setting& parameter) {
    claim(entry);
    Link link{entry, static_cast<std::size_t>(std::ranges::find(names_, parameter.key) - names_.begin())};
    if (entry.kind == Setting::Kind::table) {
        for (const auto& item : entry.children) {
            double value = 0;
            const char* last = item.key.data() + item.key.size();
            const auto [end, error] = std::from_chars(item.key.data(), last, value);
            if (error != std::errc{} || end != last || !std::isfinite(value)) {
                item.fail(fmt::format(R"("{}" is no value of {}. Write it as in {{ 4 = 2, "0.5" = 1 }})", item.key,
                                      parameter.key));
            }
            link.values.emplace(value, item);
        }
    } else if (entry.items().size() == parameter.items().size()) {
        for (std::size_t i = 0; i < entry.items().size(); ++i) {
            link.values.emplace(parameter.items()[i].amount(), entry.items()[i]);
        }
    } else {
        entry.fail(fmt::format("\"{}\" has {} values, but {} has {}. Give one for each", entry.key,
                               entry.items().size(), parameter.key, parameter.items().size()));
    }
    link.numeric =
        std::ranges::all_of(link.values, [](const auto& item) { return item.second.kind == Setting::Kind::number; });
    if (link.numeric) {
        names_.push_back(entry.key);
    }
    links_.push_back(std::move(link));
}

const Setting& StudyValues::linked(const Link& link, const Point& point) const {
    const auto found = link.values.find(point[link.parameter]);
    if (found == link.values.end()) {
        link.source.fail(
            fmt::format(R"("{0}" has no value for {1}={2}. List them by value, as in {0} = {{ "{2}" = ... }})",
                        link.source.key, names_[link.parameter], exact_number(point[link.parameter])));
    }
    return found->second;
}

std::vector<double> StudyValues::numbers(const Point& point) const {
    auto values = point;
    for (const auto& link : links_) {
        if (link.numeric) {
            values.push_back(linked(link, point).raw_number);
        }
    }
    for (const auto& expression : derived_) {
        values.push_back(expression(values));
    }
    return values;
}

Labels StudyValues::texts(const Point& point) const {
    Labels labels;
    const auto values = numbers(point);
    for (std::size_t i = 0; i < values.size(); ++i) {
        labels.emplace_back(names_[i], exact_number(values[i]));
    }
    for (const auto& link : links_) {
        if (!link.numeric) {
            labels.emplace_back(link.source.key, linked(link, point).word());
        }
    }
    return labels;
}

double StudyValues::cores(const Point& point) const {
    const double count = cores_ ? (*cores_)(numbers(point)) : 1;
    if (!std::isfinite(count) || count <= 0) {
        throw InputError(fmt::format("{}: cores is {} at {}. It must be above 0; change it, or add a constraint",
                                     cores_place_, count, describe(point)));
    }
    return count;
}

std::string StudyValues::describe(const Point& point) const {
    std::string text;
    for (std::size_t i = 0; i < point.size(); ++i) {
        text += fmt::format("{}{}={}", i > 0 ? ", " : "", names_[i], exact_number(point[i]));
    }
    return text;
}

}  // namespace scalescout::formats
