#include "formats/cube/anchor.hpp"

#include <pugixml.hpp>

#include <unordered_map>

#include "formats/binary/cursor.hpp"
#include "formats/binary/inflate.hpp"
#include "formats/files/limits.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats::cube {
namespace {

class AnchorReader {
public:
    explicit AnchorReader(const Source& source) : source_(source) {}

    Anchor read(pugi::xml_node cube) {
        add_metrics(cube.child("metrics"), 0);
        for (const auto region : cube.child("program").children("region")) {
            regions_[region.attribute("id").value()] = region.child_value("name");
        }
        anchor_.roots = add_nodes(cube.child("program"), "", 0);
        count_locations(cube.child("system"), 0);
        if (anchor_.nodes.empty() || anchor_.threads == 0) {
            fail_as_damaged(source_, "anchor.xml names no call path or no thread");
        }
        if (anchor_.locations > limits::locations) {
            source_.fail(0, "has more than {} threads. Aggregate them with the Cube tools", limits::locations);
        }
        return std::move(anchor_);
    }

private:
    void check_depth(std::size_t depth) const {
        if (depth > limits::call_depth) {
            source_.fail(0, "a tree in the profile is more than {} deep. Filter the recursion out", limits::call_depth);
        }
    }

    void add_metrics(pugi::xml_node parent, std::size_t depth) {
        check_depth(depth);
        for (const auto metric : parent.children("metric")) {
            const std::string_view kind = metric.attribute("type").as_string("EXCLUSIVE");
            const auto unit = trim(metric.child_value("uom"));
            if (kind.find("DERIVED") != std::string_view::npos ||
                same_letters(metric.attribute("viztype").value(), "ghost")) {
                anchor_.unstored.emplace_back(metric.child_value("uniq_name"));
            } else {
                anchor_.metrics.push_back({.id = metric.attribute("id").value(),
                                           .name = metric.child_value("uniq_name"),
                                           .unit = std::string(unit == "sec"              ? "s"
                                                               : is_one_of(unit, "occ #") ? ""
                                                                                          : unit),
                                           .type = std::string(trim(metric.child_value("dtype"))),
                                           .is_inclusive = kind == "INCLUSIVE",
                                           .is_top_level = depth == 0});
            }
            add_metrics(metric, depth + 1);
        }
    }

    std::vector<std::uint32_t> add_nodes(pugi::xml_node parent, const std::string& prefix, std::size_t depth) {
        check_depth(depth);
        std::vector<std::uint32_t> added;
        for (const auto node : parent.children("cnode")) {
            const auto region = regions_.find(node.attribute("calleeId").value());
            if (region == regions_.end()) {
                fail_as_damaged(source_, "a call path leads to an unknown region");
            }
            const auto path = prefix + std::string(region->second);
            if (path_bytes_ += path.size(); path_bytes_ > limits::call_path_bytes) {
                source_.fail(0, "the call paths take more than {} MiB. Filter the call tree",
                             limits::call_path_bytes >> 20U);
            }
            added.push_back(static_cast<std::uint32_t>(anchor_.nodes.size()));
            anchor_.nodes.push_back({path});
            auto children = add_nodes(node, path + "->", depth + 1);
            anchor_.nodes[added.back()].children = std::move(children);
        }
        return added;
    }

    void count_locations(pugi::xml_node parent, std::size_t depth) {
        check_depth(depth);
        for (const auto child : parent.children()) {
            const std::string_view tag = child.name();
            if (tag == "location" || tag == "thread") {
                ++anchor_.locations;
                anchor_.threads += trim(child.child_value("type")) == "metric" ? 0 : 1;
            } else if (tag != "topologies") {
                count_locations(child, depth + 1);
            }
        }
    }

    const Source& source_;
    Anchor anchor_;
    std::unordered_map<std::string_view, std::string_view> regions_;
    std::size_t path_bytes_ = 0;
};

}  // namespace

Anchor read_anchor(Archive& archive) {
    const auto& source = archive.source();
    const auto member = archive.find("anchor.xml");
    if (!member) {
        source.fail(0,
                    "has no anchor.xml, so it is not a whole Cube 4 profile. Unpack an archive of runs first, and copy "
                    "a profile again");
    }
    const auto stored = archive.view(*member, 0, member->size);
    auto text = is_gzip(stored) ? Inflater(source).unpack(stored) : std::string(stored);
    pugi::xml_document document;
    const auto parsed =
        document.load_buffer_inplace(text.data(), text.size(), pugi::parse_default | pugi::parse_embed_pcdata);
    if (!parsed) {
        fail_as_damaged(source,
                        fmt::format("anchor.xml is not XML at byte {} ({})", parsed.offset, parsed.description()));
    }
    return AnchorReader(source).read(document.child("cube"));
}

}  // namespace scalescout::formats::cube
