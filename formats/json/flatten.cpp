#include "formats/json/flatten.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "formats/table/role_rules.hpp"
#include "formats/text/number.hpp"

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
    Flattener(std::string_view records, const std::function<FieldKind(std::string_view)>& kind_of, const Source& source)
        : records_(records), kind_of_(kind_of), sheet_(source) {}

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
        std::string path;
        FieldKind kind;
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
            const auto place = below(path, is_tagged ? trim(tag->raw_text) : trim(member.key));
            if (!place.empty() && (holds_objects(member) ? leads_to(place, records_)
                                                         : place == records_ && member.kind == Json::Kind::object)) {
                inner = &member;
                inner_path = place;
            } else if (member.kind == Json::Kind::object || holds_objects(member)) {
                if (is_tagged || object.kind == Json::Kind::object) {
                    gather(member, place, inner, inner_path);
                }
            } else if (const auto kind = kind_of_(place); kind != FieldKind::unwanted) {
                fields_.push_back({place, kind, member.kind == Json::Kind::list});
                add_leaves(member, fields_.back().values);
            }
        }
    }

    void add_rows(std::uint32_t line) {
        constexpr std::size_t longest_tuple = 4;
        std::size_t measured = 0;
        for (const auto& field : fields_) {
            measured = std::max(measured, field.kind == FieldKind::measured ? field.values.size() : 0);
        }
        const auto is_tuple = [&](const Field& field) {
            const auto size = field.values.size();
            return size > 1 && (field.kind == FieldKind::setting || (field.kind == FieldKind::unknown && measured > 0 &&
                                                                     size != measured && size <= longest_tuple));
        };
        std::size_t count = 1;
        std::vector<std::pair<std::size_t, std::string>> shared;
        std::vector<std::pair<std::size_t, const Field*>> lists;
        for (const auto& field : fields_) {
            if (is_tuple(field)) {
                for (std::size_t index = 0; index < field.values.size(); ++index) {
                    shared.emplace_back(sheet_.column(fmt::format("{}_{}", field.path, index + 1)),
                                        field.values[index]->cell());
                }
            } else if (field.is_list) {
                lists.emplace_back(sheet_.column(field.path), &field);
                count = std::max(count, field.values.size());
            } else {
                shared.emplace_back(sheet_.column(field.path), field.values[0]->cell());
            }
        }
        for (std::size_t row = 0; row < count; ++row) {
            sheet_.add_row(line);
            for (const auto& [column, text] : shared) {
                sheet_.set(column, text);
            }
            for (const auto& [column, field] : lists) {
                sheet_.set(column, row < field->values.size() ? field->values[row]->cell() : "");
            }
        }
    }

    std::string_view records_;
    const std::function<FieldKind(std::string_view)>& kind_of_;
    SheetBuilder sheet_;
    std::vector<Field> fields_;
};

/// What the objects of each list hold, apart from lists of further objects.
struct ListCounts {
    /// By the list's path: whether a field is named like a measurement, and how many numbers there are.
    std::map<std::string, std::pair<bool, std::size_t>> lists;
    /// By the list's path: a field whose numbers only their place or their key explains.
    std::map<std::string, const Json*> obscure;
    std::map<std::string, FieldKind, std::less<>> fields;

    void count(const Json& value, const std::string& path, const std::string& list) {
        if (value.kind == Json::Kind::object) {
            for (const auto& member : value.children) {
                count(member, below(path, trim(member.key)), list);
            }
        } else if (holds_objects(value)) {
            std::ranges::for_each(value.children, [&](const Json& item) { count(item, path, path); });
        } else {
            const auto items = value.items();
            const bool is_nested = std::ranges::count(items, Json::Kind::list, &Json::kind) > 0;
            const bool is_number = is_nested || std::ranges::any_of(items, &Json::holds_number);
            const bool is_measured = is_one_of(value.key, "value values samples measurements") ||
                                     role_by_name(parse_header(value.key)) == Role::values;
            lists[list].first = lists[list].first || is_measured;
            lists[list].second += is_number ? items.size() : 0;
            if (is_nested ? !is_measured || path == list || !std::ranges::all_of(items, holds_only_numbers)
                          : is_number && parse_plain(value.key)) {
                obscure.try_emplace(list, &value);
            }
            if (is_number || value.kind != Json::Kind::list) {
                fields[path] = is_measured ? FieldKind::measured : FieldKind::unknown;
            }
        }
    }

    static bool holds_only_numbers(const Json& list) {
        return std::ranges::all_of(
            list.items(), [](const Json& item) { return item.holds_number() || item.kind == Json::Kind::null; });
    }
};

[[noreturn]] void fail_as_no_records(std::uint32_t line, const Source& source) {
    source.fail(line,
                "this JSON is from no known tool, and no list of like records with numbers. Write a list such as "
                "[{{\"p\": 4, \"time\": 1.5}}], or CSV");
}

}  // namespace

bool has_path(const Json& value, std::string_view path) {
    const auto dot = std::min(path.find('.'), path.size());
    return std::ranges::any_of(value.items(), [&](const Json& item) {
        const auto* member = item.find(path.substr(0, dot));
        return member != nullptr && (dot == path.size() || has_path(*member, path.substr(dot + 1)));
    });
}

Sheet flatten(std::span<const Json> documents, std::string_view records,
              const std::function<FieldKind(std::string_view)>& kind_of, const Source& source) {
    Flattener flattener(records, kind_of, source);
    for (const auto& document : documents) {
        flattener.add_records(document, "");
    }
    return flattener.finish();
}

Sheet flatten(std::span<const Json> documents, const Source& source) {
    ListCounts census;
    for (const auto& document : documents) {
        census.count(document, "", "");
    }
    const auto best = std::ranges::max_element(census.lists, {}, [](const auto& list) { return list.second; });
    if (best == census.lists.end() || best->second.second == 0) {
        fail_as_no_records(1, source);
    }
    const auto& records = best->first;
    if (census.obscure.contains(records)) {
        fail_as_no_records(census.obscure[records]->line, source);
    }
    const auto kind_of = [&](std::string_view path) {
        const auto field = census.fields.find(path);
        return field != census.fields.end() ? field->second : FieldKind::unwanted;
    };
    auto sheet = flatten(documents, records, kind_of, source);
    const auto last_key = [](std::string_view path) { return path.substr(path.rfind('.') + 1); };
    const auto paths = sheet.header;
    std::map<std::string_view, std::size_t> uses;
    for (const auto& path : paths) {
        // One row that gives a parameter again and again is several records, each under a name.
        if (++uses[last_key(path)] > 2 && sheet.rows() == 1 &&
            role_by_name(parse_header(last_key(path))) == Role::parameter) {
            fail_as_no_records(sheet.lines[0], source);
        }
    }
    for (std::size_t column = 0; column < paths.size(); ++column) {
        const std::string_view path = paths[column];
        const auto key = last_key(path);
        const auto owner = last_key(path.substr(0, path.size() - std::min(path.size(), key.size() + 1)));
        const bool is_inside = leads_to(records, path);
        sheet.hints[column] = {is_one_of(owner, "params parameters") ? Role::parameter : Role::open,
                               !is_inside && documents.size() == 1 && documents[0].kind == Json::Kind::object};
        const bool is_unique = uses[key] == 1;
        sheet.header[column] = is_unique ? key : path.substr(is_inside && !records.empty() ? records.size() + 1 : 0);
        if (is_unique && key == "values") {
            sheet.header[column] = "value";
        }
    }
    return sheet;
}

}  // namespace scalescout::formats
