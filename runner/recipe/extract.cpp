#include "runner/recipe/extract.hpp"

#include <algorithm>
#include <cmath>

#include "formats/detect.hpp"
#include "formats/table/role_rules.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::runner {
namespace {

void add_fields(const formats::Template& pattern, const std::vector<std::string_view>& texts, const Reading& defaults,
                std::vector<Reading>& readings) {
    const auto& fields = pattern.fields();
    const auto text_or = [&](std::string_view name, std::string_view otherwise) {
        const auto field = std::ranges::find(fields, name, &formats::Template::Field::name);
        return std::string(field == fields.end() ? otherwise : texts[field - fields.begin()]);
    };
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const auto& [name, written_unit] = fields[index];
        const auto numeral = formats::parse_numeral(texts[index]);
        if (is_one_of(name, "region metric") || formats::role_by_name({.name = name}) == formats::Role::parameter) {
            continue;
        }
        if (!numeral || !std::isfinite(numeral->value)) {
            if (formats::role_by_name({.name = name, .unit = written_unit}) == formats::Role::values) {
                throw InputError(
                    fmt::format("{} for {{{}}} in the output is no number", in_quotes(texts[index]), name));
            }
            continue;
        }
        // One run may print seconds, and the next minutes.
        const auto unit = find_unit(numeral->unit).value_or(Unit{written_unit.empty() ? defaults.unit : written_unit});
        readings.push_back({text_or("region", defaults.region),
                            text_or("metric", name == "value" ? defaults.metric : name), unit.base,
                            numeral->value_with('.') * unit.factor});
    }
}

}  // namespace

std::vector<Reading> extract(const formats::Template& pattern, const std::vector<std::filesystem::path>& files,
                             const Reading& defaults) {
    std::vector<Reading> readings;
    bool was_found = false;
    for (const auto& file : files) {
        const auto text = exists(file) ? formats::text_of_log(formats::load_bytes(file), {.name = file.string()}) : "";
        for (formats::Lines lines(text); lines.next();) {
            if (const auto texts = pattern.match(lines.text())) {
                add_fields(pattern, *texts, defaults, readings);
                was_found = true;
            }
        }
    }
    if (!was_found) {
        throw InputError(fmt::format("no line of the output matches '{}'", pattern.text()));
    }
    return readings;
}

}  // namespace scalescout::runner
