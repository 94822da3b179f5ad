#include "formats/json/flatten.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "formats/table/role_rules.hpp"

namespace scalescout::formats {
namespace {

std::string below(std::string_view path, std::string_view key) {
    return path.empty() ? std::string(key) : fmt::format("{}.{}", path, key);
}

bool leads_to(std::string_view path, std::string_view end) {
    return path.empty() || path == end || (end.starts_with(path) && end[path.size()] == '.');
}

bool holds_objects(const Json& value) {
    return value.kind == Json::Kind::list && !value.children.empty() && value.children[0].kind == Json::Kind::object;
}

class Flattener {
public:
    Flattener(std::string_view records, const std::function<bool(std::string_view)>& is_wanted, const Source& source)
        : records_(records), is_wanted_(is_wanted), sheet_(source) {}

    /// Records may also stand in an object, each under its name.
    void add_records(const Json& list, const std::string& path) {
        const bool is_keyed = !path.empty() && list.kind == Json::Kind::object;
        for (const auto& record : is_keyed ? std::span(list.children) : list.items()) {
            const auto inherited = fields_.size();
            const Json* inner = nullptr;
            std::string inner_path;
            if (record.kind == Json::Kind::object) {
                gather(record, path, inner, inner_path);
            }
            if (inner != nullptr) {
                add_records(*inner, inner_path);
            } else if (record.kind == Json::Kind::object) {
                add_rows(record.line);
            }
            fields_.resize(inherited);
        }
    }

    Sheet finish() { return sheet_.finish(); }

private:
    struct Field {
        std::size_t column;
        bool is_list;
        std::vector<const Json*> values;
    };

    static void add_leaves(const Json& value, std::vector<const Json*>& leaves) {
        if (value.kind == Json::Kind::list) {
            std::ranges::for_each(value.children, [&](const Json& item) { add_leaves(item, leaves); });
        } else if (value.kind != Json::Kind::object) {
            leaves.push_back(&value);
        }
    }

    void gather(const Json& object, const std::string& path, const Json*& inner, std::string& inner_path) {
        for (const auto& member : object.children) {
            const auto* tag = member.find("tag") != nullptr ? member.find("tag") : member.find("name");
            const bool is_tagged = object.kind == Json::Kind::list && tag != nullptr && tag->kind == Json::Kind::text;
            const auto place = below(path, is_tagged ? tag->raw_text : member.key);
            if (!place.empty() && (holds_objects(member) ? leads_to(place, records_)
                                                         : place == records_ && member.kind == Json::Kind::object)) {
                inner = &member;
                inner_path = place;
            } else if (member.kind == Json::Kind::object || holds_objects(member)) {
                if (is_tagged || object.kind == Json::Kind::object) {
                    gather(member, place, inner, inner_path);
                }
            } else if (is_wanted_(place)) {
                fields_.push_back({sheet_.column(place), member.kind == Json::Kind::list});
                add_leaves(member, fields_.back().values);
            }
        }
    }

    void add_rows(std::uint32_t line) {
        std::size_t count = 1;
        for (const auto& field : fields_) {
            count = std::max(count, field.values.size());
        }
        for (std::size_t row = 0; row < count; ++row) {
            sheet_.add_row(line);
            for (const auto& [column, is_list, values] : fields_) {
                if (const auto index = is_list ? row : 0; index < values.size()) {
                    sheet_.set(column, values[index]->kind == Json::Kind::null ? "null" : values[index]->text());
                }
            }
        }
    }

    std::string_view records_;
    const std::function<bool(std::string_view)>& is_wanted_;
    SheetBuilder sheet_;
    std::vector<Field> fields_;
};

/// What the objects of each list hold, apart from lists of further objects.
struct Census {
    /// By the list's path: whether a field is named like a measurement, and how many numbers there are.
    std::map<std::string, std::pair<bool, std::size_t>> lists;
    /// By a field's path: whether it is a list of measurements, and no list of settings.
    std::map<std::string, bool, std::less<>> fields;

    void count(const Json& value, const std::string& path, const std::string& list) {
        if (value.kind == Json::Kind::object) {
            std::ranges::for_each(value.children,
                                  [&](const Json& member) { count(member, below(path, member.key), list); });
        } else if (holds_objects(value)) {
            std::ranges::for_each(value.children, [&](const Json& item) { count(item, path, path); });
        } else {
            const auto items = value.items();
            const bool is_number = !items.empty() && (items[0].holds_number() || items[0].kind == Json::Kind::list);
            const bool is_measured =
                is_one_of(value.key, "value values") || role_by_name(parse_header(value.key)) == Role::values;
            lists[list].first = lists[list].first || is_measured;
            lists[list].second += is_number ? items.size() : 0;
            fields[path] = fields[path] || is_number || value.kind != Json::Kind::list;
        }
    }
};

}  // namespace

bool has_path(const Json& value, std::string_view path) {
    const auto dot = std::min(path.find('.'), path.size());
    return std::ranges::any_of(value.items(), [&](const Json& item) {
        const auto* member = item.find(path.substr(0, dot));
        return member != nullptr && (dot == path.size() || has_path(*member, path.substr(dot + 1)));
    });
}

Sheet flatten(std::span<const Json> documents, std::string_view records,
              const std::function<bool(std::string_view)>& is_wanted, const Source& source) {
    Flattener flattener(records, is_wanted, source);
    for (const auto& document : documents) {
        flattener.add_records(document, "");
    }
    return flattener.finish();
}

Sheet flatten(std::span<const Json> documents, const Source& source) {
    Census census;
    for (const auto& document : documents) {
        census.count(document, "", "");
    }
    const auto best = std::ranges::max_element(census.lists, {}, [](const auto& list) { return list.second; });
    if (best == census.lists.end() || best->second.second == 0) {
        source.fail(1, "this JSON holds no records with numbers. Write a list such as [{{\"p\": 4, \"time\": 1.5}}]");
    }
    const auto& records = best->first;
    const auto is_wanted = [&](std::string_view path) {
        const auto field = census.fields.find(path);
        return field != census.fields.end() && field->second;
    };
    auto sheet = flatten(documents, records, is_wanted, source);
    const auto last_key = [](std::string_view path) { return path.substr(path.rfind('.') + 1); };
    const auto paths = sheet.header;
    for (std::size_t column = 0; column < paths.size(); ++column) {
        const std::string_view path = paths[column];
        const auto key = last_key(path);
        const auto owner = last_key(path.substr(0, path.size() - std::min(path.size(), key.size() + 1)));
        const bool is_inside = leads_to(records, path);
        sheet.hints[column] = {is_one_of(owner, "params parameters") ? Role::parameter : Role::open,
                               !is_inside && documents.size() == 1 && documents[0].kind == Json::Kind::object};
        const bool is_unique = std::ranges::count(paths, key, last_key) == 1;
        sheet.header[column] = is_unique ? key : path.substr(is_inside && !records.empty() ? records.size() + 1 : 0);
        if (is_unique && key == "values") {
            sheet.header[column] = "value";
        }
    }
    return sheet;
}

}  // namespace scalescout::formats
