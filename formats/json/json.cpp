#include "formats/json/json.hpp"

#include <algorithm>
#include <cmath>

#include "formats/settings/settings.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {

const Json* Json::find(std::string_view name) const {
    const Json* exact = nullptr;
    const Json* alike = nullptr;
    for (const auto& child : kind == Kind::object ? std::span{children} : std::span<const Json>{}) {
        if (child.key == name && exact != nullptr) {
            source->fail(child.line, "the key {} is given twice. Remove one", in_quotes(name));
        }
        exact = child.key == name ? &child : exact;
        alike = same_letters(trim(child.key), name) ? &child : alike;
    }
    const Json* found = exact != nullptr ? exact : alike;
    return found != nullptr && found->kind != Kind::null ? found : nullptr;
}

const Json& Json::at(std::string_view name) const {
    const Json* found = find(name);
    if (found == nullptr) {
        expected(fmt::format("an object with the key {}", in_quotes(name)));
    }
    return *found;
}

const std::vector<Json>& Json::members() const {
    if (kind != Kind::object) {
        expected("an object, in { }");
    }
    return children;
}

std::span<const Json> Json::items() const {
    return kind == Kind::list || kind == Kind::null ? std::span{children} : std::span{this, 1};
}

bool Json::holds_number() const {
    return kind == Kind::number || (kind == Kind::text && parse_plain(trim(raw_text)));
}

double Json::number() const {
    if (!holds_number()) {
        expected("a number");
    }
    return kind == Kind::number ? raw_number : *parse_plain(trim(raw_text));
}

std::vector<double> Json::numbers() const {
    std::vector<double> values(items().size());
    std::ranges::transform(items(), values.begin(), &Json::number);
    return values;
}

std::uint32_t Json::index(std::size_t count) const {
    const double value = number();
    if (value != std::floor(value) || value < 0 || value >= static_cast<double>(count)) {
        expected(fmt::format("a whole number below {}", count));
    }
    return static_cast<std::uint32_t>(value);
}

std::string Json::text() const {
    if (kind == Kind::boolean) {
        return raw_number != 0 ? "true" : "false";
    }
    if (kind != Kind::text && kind != Kind::number) {
        expected("text, in quotes");
    }
    return kind == Kind::text ? raw_text : exact_number(raw_number);
}

std::string Json::cell() const {
    return kind == Kind::null ? "null" : kind == Kind::number ? number_cell(raw_number) : std::string(trim(text()));
}

std::string Json::text_or(std::string_view name, std::string_view otherwise) const {
    const Json* found = find(name);
    return found != nullptr ? found->text() : std::string(otherwise);
}

void Json::expected(std::string_view form) const {
    const auto what = !key.empty()         ? "the value of " + in_quotes(key)
                      : kind == Kind::text ? in_quotes(raw_text)
                                           : "this entry";
    source->fail(line, "{} has the wrong form. Write {}", what, form);
}

}  // namespace scalescout::formats
