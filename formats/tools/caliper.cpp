// A .cali stream defines a tree of nodes, each with an attribute and a value. Attributes are nodes too, with their type
// and properties above them. A "ctx" record refers to nodes and adds values of its own; "globals" describes the run.
#include "formats/tools/caliper.hpp"

#include <algorithm>
#include <unordered_map>

#include "formats/files/limits.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"
#include "formats/tools/caliper_profile.hpp"

namespace scalescout::formats {
namespace {

/// By key: the values that "=" separates.
using CaliRecord = std::map<std::string, std::vector<std::string>, std::less<>>;

CaliRecord parse_cali_record(std::string_view line) {
    CaliRecord record;
    std::vector<std::string> words(1);
    for (std::size_t at = 0; at <= line.size(); ++at) {
        if (at == line.size() || line[at] == ',') {
            record[words[0]].assign(words.begin() + 1, words.end());
            words.assign(1, {});
        } else if (line[at] == '=') {
            words.emplace_back();
        } else if (line[at] == '\\' && at + 1 < line.size()) {
            words.back() += line[++at] == 'n' ? '\n' : line[at];
        } else {
            words.back() += line[at];
        }
    }
    return record;
}

constexpr std::string_view thread_keys = "omp.thread.id pthread.id";

bool is_caliper_key(std::string_view name) {
    return name == "mpi.rank" || is_one_of(name, thread_keys) || name.starts_with("iteration#");
}

/// Caliper's own settings, and what is different in every run.
bool is_caliper_remark(std::string_view name) {
    return name.starts_with("cali.") || name.starts_with("spot.") ||
           is_one_of(name, "cmdline hostlist libraries pid uid");
}

class CaliReader {
public:
    explicit CaliReader(Source& source) : source_(source), profile_(source) {
        // Nodes 0 to 11 are built in: 8 names an attribute, 9 gives its type, and 10 its properties.
        for (int id = 0; id < 12; ++id) {
            nodes_[std::to_string(id)] = {.is_number = id == 1 || id == 2 || id == 5};
        }
        name_ = &nodes_["8"];
        properties_ = &nodes_["10"];
    }

    Sheet read(std::string_view text) {
        for (Lines lines(text); lines.next();) {
            line_ = lines.number();
            auto record = parse_cali_record(lines.text());
            const auto& kind = only(record, "__rec");
            if (kind == "node") {
                add_node(record);
            } else if (kind == "ctx") {
                add_snapshot(entries_of(record));
            } else if (kind == "globals") {
                add_globals(entries_of(record));
            }
        }
        if (!has_globals_) {
            source_.warn(line_, "the metadata that ends a profile is missing; the file may be cut short");
        }
        return profile_.finish();
    }

private:
    static constexpr unsigned as_value = 1;
    static constexpr unsigned hidden = 128;
    static constexpr unsigned nested = 256;

    /// What describes an attribute passes from a node to those below it.
    struct Node {
        const Node* attribute = nullptr;
        const Node* parent = nullptr;
        std::string data;
        std::size_t depth = 0;
        unsigned properties = 0;
        bool is_number = false;
        std::string_view alias;
        std::string_view unit;
    };
    struct Entry {
        const Node* attribute;
        std::string_view text;
    };

    const std::string& only(CaliRecord& record, const std::string& key) const {
        const auto& values = record[key];
        if (values.size() != 1) {
            source_.fail(line_, "this record needs one {}. Copy the file again", in_quotes(key));
        }
        return values[0];
    }

    [[nodiscard]] const Node* node(const std::string& id) const {
        const auto found = nodes_.find(id);
        if (found == nodes_.end()) {
            source_.fail(line_, "the node {} is not defined before its use. Copy the file again", in_quotes(id));
        }
        return &found->second;
    }

    void add_node(CaliRecord& record) {
        const auto* parent = record.contains("parent") ? node(only(record, "parent")) : nullptr;
        auto fresh = parent != nullptr ? *parent : Node{};
        fresh.parent = parent;
        fresh.attribute = node(only(record, "attr"));
        fresh.data = record["data"].empty() ? "" : record["data"][0];
        if (++fresh.depth > limits::call_depth) {
            source_.fail(line_, "the profile is more than {} deep. Filter the recursion out", limits::call_depth);
        }
        const auto [entry, is_new] = nodes_.try_emplace(only(record, "id"), std::move(fresh));
        auto& added = entry->second;
        if (!is_new) {
            if (added.attribute == nullptr) {  // some releases spell the built-in nodes out
                return;
            }
            source_.fail(line_, "the node {} is defined twice. Give each profile a file of its own",
                         in_quotes(entry->first));
        }
        if (added.attribute == properties_) {
            added.properties = static_cast<unsigned>(std::strtoul(added.data.c_str(), nullptr, 10));
        }
        added.alias = added.attribute->data == "attribute.alias" ? added.data : added.alias;
        added.unit = added.attribute->data == "attribute.unit" ? added.data : added.unit;
    }

    /// From the innermost on.
    std::vector<Entry> entries_of(CaliRecord& record) const {
        std::vector<Entry> entries;
        const auto& attributes = record["attr"];
        const auto& data = record["data"];
        if (attributes.size() != data.size() || record["ref"].size() > limits::parameters) {
            source_.fail(line_, "this record is damaged. Copy the file again");
        }
        entries.reserve(data.size());
        for (std::size_t index = 0; index < data.size(); ++index) {
            entries.push_back({node(attributes[index]), data[index]});
        }
        for (const auto& id : record["ref"]) {
            for (const auto* above = node(id); above != nullptr && above->attribute != nullptr; above = above->parent) {
                entries.push_back({above->attribute, above->data});
            }
        }
        std::erase_if(entries, [&](const Entry& entry) {
            return entry.attribute->attribute != name_ || (entry.attribute->properties & hidden) != 0;
        });
        return entries;
    }

    void add_snapshot(const std::vector<Entry>& entries) {
        std::vector<std::string_view> names;
        std::string_view rank;
        std::string_view thread;
        for (const auto& [attribute, text] : entries) {
            if (attribute->data == "spot.channel" && text != "regionprofile") {
                return;
            }
            rank = attribute->data == "mpi.rank" ? text : rank;
            thread = is_one_of(attribute->data, thread_keys) ? text : thread;
            if ((attribute->properties & nested) != 0) {
                names.push_back(text);
            }
        }
        profile_.begin_record(names, rank, thread, line_);
        for (const auto& [attribute, text] : entries) {
            if (attribute->is_number && (attribute->properties & as_value) != 0 && !is_caliper_key(attribute->data)) {
                const auto value = parse_plain(text);
                if (!value) {
                    source_.fail(line_, "{} is not a number. Copy the file again", in_quotes(text));
                }
                profile_.add_value({attribute->data, attribute->alias, attribute->unit}, *value);
            }
        }
    }

    void add_globals(std::vector<Entry> entries) {
        has_globals_ = true;
        std::ranges::reverse(entries);
        for (const auto& [attribute, text] : entries) {
            if (!is_caliper_remark(attribute->data)) {
                profile_.add_metadata(attribute->data, text);
            }
        }
    }

    Source& source_;
    CaliperProfile profile_;
    std::unordered_map<std::string, Node> nodes_;
    const Node* name_;
    const Node* properties_;
    std::uint32_t line_ = 0;
    bool has_globals_ = false;
};

/// From the innermost on. A node's parent comes before it.
std::vector<std::string_view> split_path(std::span<const Json> nodes, const Json& innermost, const Source& source) {
    std::vector<std::string_view> names;
    auto limit = nodes.size();
    for (const auto* index = &innermost; index != nullptr; index = nodes[limit].find("parent")) {
        limit = index->index(limit);
        names.push_back(nodes[limit].at("label").raw_text);
        if (names.size() > limits::call_depth) {
            source.fail(index->line, "the profile is more than {} deep. Filter the recursion out", limits::call_depth);
        }
    }
    return names;
}

}  // namespace

Sheet cali_sheet(std::string_view text, Source& source) {
    return CaliReader(source).read(text);
}

Sheet json_split_sheet(const Json& document, Source& source) {
    CaliperProfile profile(source);
    const auto columns = document.at("columns").items();
    const auto descriptions = document.at("column_metadata").items();
    const auto nodes = document.at("nodes").items();
    const auto find_column = [&](std::string_view names) {
        return static_cast<std::size_t>(
            std::ranges::find_if(columns, [&](const Json& name) { return is_one_of(name.raw_text, names); }) -
            columns.begin());
    };
    const auto path = std::min(find_column("path"), find_column("source.function#callpath.address"));
    const auto rank = find_column("mpi.rank");
    const auto thread = find_column(thread_keys);
    const auto text_at = [](const Json& object, std::string_view key) {
        return object.find(key) != nullptr ? std::string_view(object.at(key).raw_text) : "";
    };
    for (const auto& row : document.at("data").items()) {
        const auto cells = row.items();
        if (cells.size() != columns.size() || descriptions.size() != columns.size()) {
            row.expected("a value for each of the columns");
        }
        const auto has = [&](std::size_t column) {
            return column < cells.size() && cells[column].kind != Json::Kind::null;
        };
        // A cell holds its value, or else the number of a node that does.
        const auto key_at = [&](std::size_t column) {
            return !has(column) ? ""
                   : descriptions[column].text_or("is_value", "") == "true"
                       ? cells[column].text()
                       : nodes[cells[column].index(nodes.size())].at("label").text();
        };
        profile.begin_record(has(path) ? split_path(nodes, cells[path], source) : std::vector<std::string_view>{},
                             key_at(rank), key_at(thread), row.line);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const auto& description = descriptions[column];
            if (cells[column].kind == Json::Kind::number && description.text_or("is_value", "") == "true" &&
                !is_caliper_key(columns[column].raw_text)) {
                profile.add_value({columns[column].raw_text, text_at(description, "attribute.alias"),
                                   text_at(description, "attribute.unit")},
                                  cells[column].number());
            }
        }
    }
    for (const auto& member : document.members()) {
        if ((member.kind == Json::Kind::text || member.kind == Json::Kind::number) && !is_caliper_remark(member.key)) {
            profile.add_metadata(member.key, member.text());
        }
    }
    return profile.finish();
}

}  // namespace scalescout::formats
