// A benchmark lists the values of each parameter, and a result for each combination, the last parameter varying
// fastest. Version 1 keeps these lists under keys, and version 2 in the order of "result_columns".
#include "formats/tools/asv.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace scalescout::formats {
namespace {

std::span<const Json> asv_field(const Json& document, const Json& benchmark, std::string_view name) {
    if (const auto* columns = document.find("result_columns")) {
        const auto place = static_cast<std::size_t>(std::ranges::find(columns->items(), name, &Json::raw_text) -
                                                    columns->items().begin());
        return place < benchmark.items().size() ? benchmark.items()[place].items() : std::span<const Json>{};
    }
    return benchmark.find(name) != nullptr ? benchmark.at(name).items() : std::span<const Json>{};
}

/// The start of a function's name says what it measures.
std::string_view asv_metric(std::string_view name) {
    name.remove_prefix(name.rfind('.') + 1);
    return same_letters(name.substr(0, 4), "time")      ? "time (s)"
           : same_letters(name.substr(0, 7), "peakmem") ? "peak memory (B)"
           : same_letters(name.substr(0, 3), "mem")     ? "memory (B)"
                                                        : name;
}

}  // namespace

Sheet asv_sheet(const Json& document, const Source& source) {
    SheetBuilder sheet(source);
    for (const auto& benchmark : document.at("results").members()) {
        const auto results = asv_field(document, benchmark, "result");
        const auto axes = asv_field(document, benchmark, "params");
        for (std::size_t index = 0; index < results.size(); ++index) {
            sheet.add_row(benchmark.line);
            sheet.set("benchmark", benchmark.key, {Role::region});
            sheet.set("commit", document.at("commit_hash").text().substr(0, 8), {Role::category, true});
            sheet.set("environment", document.at("env_name").text(), {Role::category, true});
            sheet.set("machine", document.at("params").text_or("machine", ""), {Role::category, true});
            auto stride = results.size();
            for (std::size_t axis = 0; axis < axes.size(); ++axis) {
                const auto values = axes[axis].items();
                if (values.empty() || stride % values.size() != 0) {
                    benchmark.expected("a result for each combination of the parameters");
                }
                stride /= values.size();
                auto value = values[index / stride % values.size()].cell();
                // Values are Python's reprs. One benchmark may have a number where another has a text.
                const bool is_number = values[0].holds_number();
                std::erase(value, '\'');
                sheet.set(fmt::format("{}{}", is_number ? "param" : "label", axis + 1), value,
                          {is_number ? Role::parameter : Role::category});
            }
            const auto& result = results[index];
            sheet.set(asv_metric(benchmark.key), result.kind == Json::Kind::null ? "failed" : result.cell(),
                      {Role::values});
        }
    }
    return sheet.finish();
}

}  // namespace scalescout::formats
