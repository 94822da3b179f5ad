#include "formats/settings/study_values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

#include "base/units.hpp"
#include "formats/settings/study_parameters.hpp"

namespace scalescout::formats {

StudyValues::StudyValues(const Setting& document) {
    const auto* parameters = document.find("parameters");
    for (const auto& entry : parameters->entries()) {
        claim(entry);
        if (!takes_text(entry)) {
            names_.push_back(entry.key);
        }
    }
    if (const auto* table = document.find("linked")) {
        for (const auto& group : table->entries()) {
            const auto* parameter = parameters->find(group.key);
            if (parameter == nullptr) {
                group.fail(fmt::format("\"{}\" is no parameter. Name the one to follow, as in [linked.{}]", group.key,
                                       claimed_[0]));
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
}

void StudyValues::claim(const Setting& entry) {
    if (entry.key.empty() || std::ranges::any_of(entry.key, [](unsigned char c) { return c < ' '; })) {
        entry.fail("a name cannot be empty or hold control characters. Rename it");
    }
    if (std::ranges::count(claimed_, entry.key) > 0) {
        entry.fail(fmt::format("\"{}\" is defined twice. Rename or remove one", entry.key));
    }
    claimed_.push_back(entry.key);
}

void StudyValues::add_link(const Setting& entry, const Setting& parameter) {
    claim(entry);
    Link link{entry, parameter.key};
    if (entry.kind == Setting::Kind::table) {
        for (const auto& item : entry.children) {
            const auto number = parse_in(item.key, "");
            if (!number && !takes_text(parameter)) {
                item.fail(fmt::format(R"("{}" is no value of {}. Write it as in {{ 4 = 2, "0.5" = 1 }})", item.key,
                                      parameter.key));
            }
            link.values.emplace(takes_text(parameter) ? item.key : exact_number(*number), item);
        }
    } else if (parameter.kind == Setting::Kind::table) {
        entry.fail(
            fmt::format("{} is a range, so a list cannot follow it. List its values, or use [derived]", parameter.key));
    } else if (entry.items().size() == parameter.items().size()) {
        for (std::size_t i = 0; i < entry.items().size(); ++i) {
            link.values.emplace(parameter.items()[i].word(), entry.items()[i]);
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

const Setting& StudyValues::linked(const Link& link, const VariantPoint& at) const {
    const auto text = std::ranges::find(at.variant, link.parameter, &Labels::value_type::first);
    const auto value =
        text != at.variant.end() ? text->second : exact_number(at.point.at(find_name(names_, link.parameter)));
    const auto found = link.values.find(value);
    if (found == link.values.end()) {
        link.source.fail(
            fmt::format(R"("{0}" has no value for {1}={2}. List them by value, as in {0} = {{ "{2}" = ... }})",
                        link.source.key, link.parameter, value));
    }
    return found->second;
}

std::vector<double> StudyValues::numbers(const VariantPoint& at) const {
    auto values = at.point;
    for (const auto& link : links_) {
        if (link.numeric) {
            values.push_back(linked(link, at).raw_number);
        }
    }
    for (const auto& expression : derived_) {
        values.push_back(expression(values));
    }
    return values;
}

Labels StudyValues::texts(const VariantPoint& at) const {
    Labels labels = at.variant;
    const auto values = numbers(at);
    for (std::size_t i = 0; i < values.size(); ++i) {
        labels.emplace_back(names_[i], exact_number(values[i]));
    }
    for (const auto& link : links_) {
        if (!link.numeric) {
            labels.emplace_back(link.source.key, linked(link, at).word());
        }
    }
    return labels;
}

std::string StudyValues::describe(const VariantPoint& at) const {
    std::vector<std::string> parts;
    parts.reserve(at.point.size() + at.variant.size());
    for (std::size_t i = 0; i < at.point.size(); ++i) {
        parts.push_back(names_[i] + "=" + exact_number(at.point[i]));
    }
    for (const auto& [name, text] : at.variant) {
        parts.push_back(name + "=" + text);
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

StudyRule::StudyRule(Setting source, const StudyValues& values, Zero zero)
    : source_(std::move(source)),
      values_(std::make_shared<StudyValues>(values)),
      expression_(source_.expression(values.names())),
      zero_(zero) {}

double StudyRule::operator()(const VariantPoint& at) const {
    const double amount = expression_(values_->numbers(at));
    if (!std::isfinite(amount) || amount < 0 || (amount == 0 && zero_ == Zero::refused)) {
        source_.fail(fmt::format("{} is {} at {}. It must be above 0; change it, or add a constraint", source_.key,
                                 amount, values_->describe(at)));
    }
    return amount;
}

}  // namespace scalescout::formats
