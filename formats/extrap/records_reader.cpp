#include <algorithm>
#include <optional>

#include "formats/extrap/extras.hpp"
#include "formats/files/limits.hpp"
#include "formats/readers.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

const Json* parameters_of(const Json& record) {
    const auto* found = record.find("params");
    found = found != nullptr ? found : record.find("parameters");
    return found != nullptr && found->kind == Json::Kind::object ? found : nullptr;
}

/// Reads the records of JSON Lines and of TaLPas.
class RecordReader {
public:
    explicit RecordReader(Source& source) : source_(source) {}

    [[nodiscard]] bool has_begun() const { return collector_.has_value(); }

    void add(const Json& record) {
        const auto* given = parameters_of(record);
        const auto& parameters = given != nullptr ? *given : record.at("params");
        if (!collector_) {
            begin(parameters);
        }
        if (const auto* runs = record.find("scalescout_runs")) {
            first_run_ = collector_->runs().size();
            read_runs(*runs, *collector_);
        }
        const auto is_value = [](const Json& member) { return same_letters(member.key, "value"); };
        const auto* values = record.find("value");
        if (values == nullptr && std::ranges::any_of(record.members(), is_value)) {
            missing_.add(record.line);
        } else {
            add_values(record, parameters, record.at("value").items());
        }
    }

    Measurements finish() {
        if (missing_.count > 0) {
            source_.warn(missing_.first_line, "passed over {} value(s) that are null", missing_.count);
        }
        return collector_->finish();
    }

private:
    void begin(const Json& parameters) {
        std::vector<std::string> names;
        for (const auto& member : parameters.members()) {
            const bool is_text = member.kind == Json::Kind::text || member.kind == Json::Kind::boolean;
            (is_text && !member.holds_number() ? categories_ : names).emplace_back(trim(member.key));
        }
        if (names.empty()) {
            parameters.expected("at least one parameter with a number, as in {\"p\": 4}");
        }
        collector_.emplace(source_, std::move(names), parameters.line);
    }

    void add_values(const Json& record, const Json& parameters, std::span<const Json> values) {
        if (values.empty()) {
            return;
        }
        point_.clear();
        for (const auto& name : collector_->parameters()) {
            point_.push_back(parameters.at(name).number());
        }
        auto labels = read_labels(source_.mode.as_extrap ? nullptr : record.find("categories"));
        for (const auto& name : categories_) {
            labels.emplace_back(name, parameters.at(name).cell());
        }
        if (parameters.members().size() != point_.size() + categories_.size()) {
            source_.fail(record.line, "this line has parameters that the first one lacks. Give every line the same");
        }
        const auto point = collector_->point(point_, record.line);
        const auto region = source_.mode.as_extrap ? record.text_or("callpath", "<root>")
                                                   : record.text_or("region", record.text_or("callpath", "main"));
        const auto metric = record.text_or("metric", source_.mode.as_extrap ? "<default>" : "time");
        const auto series = collector_->series(trim(region), trim(metric), labels);
        const auto* number = record.find("scalescout_run");
        const auto run = number != nullptr ? read_run_number(*number, first_run_, point, *collector_) : no_run;
        const auto unit = record.text_or("unit", "");
        for (const auto& value : values) {
            if (value.kind == Json::Kind::null) {
                missing_.add(value.line);
            } else if (value.kind == Json::Kind::list) {  // a list per repetition, with a value per process
                add_values(record, parameters, value.items());
            } else {
                collector_->add(series, {point, value.number(), run, value.line}, trim(unit));
            }
        }
    }

    Source& source_;
    std::optional<Collector> collector_;
    std::vector<std::string> categories_;
    std::size_t first_run_ = 0;
    Occurrences missing_;
    Point point_;
};

bool is_extrap_record(const Json& record) {
    const auto is_content = [](const Json& member) { return is_one_of(member.key, "value scalescout_runs"); };
    return parameters_of(record) != nullptr && std::ranges::any_of(record.members(), is_content);
}

}  // namespace

std::optional<Measurements> read_extrap_records(std::string text, Source& source, std::vector<Json>& documents) {
    RecordReader records(source);
    std::optional<Measurements> document;
    const auto size = text.size();
    parse_json(std::move(text), source, [&](Json&& value) {
        if (document) {
            source.fail(value.line, "more follows the end of the JSON document. Keep one document per file");
        }
        if (records.has_begun() ||
            (documents.empty() && !value.items().empty() && is_extrap_record(value.items()[0]))) {
            std::ranges::for_each(value.items(), [&](const Json& record) { records.add(record); });
        } else if (documents.empty() && value.find("measurements") != nullptr && value.find("parameters") != nullptr &&
                   value.at("parameters").kind != Json::Kind::object) {
            document = read_extrap_json(value, source);
        } else if (size > limits::json_bytes) {
            source.fail(0, "is larger than the limit of {} MiB for such JSON. Use CSV", limits::json_bytes >> 20U);
        } else {
            documents.push_back(std::move(value));
        }
    });
    return records.has_begun() ? records.finish() : std::move(document);
}

}  // namespace scalescout::formats
