#include "formats/cube/rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "formats/binary/cursor.hpp"
#include "formats/files/limits.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats::cube {
namespace {

using Encoding = ValueType::Encoding;

/// An inclusive metric stores the children of a node side by side, and then does the same below each of them.
void append_siblings_first(const Anchor& anchor, std::uint32_t node, std::vector<std::uint32_t>& order) {
    const auto& children = anchor.nodes[node].children;
    order.insert(order.end(), children.begin(), children.end());
    for (const auto child : children) {
        append_siblings_first(anchor, child, order);
    }
}

std::vector<std::uint32_t> storage_order(const Anchor& anchor, const Metric& metric) {
    std::vector<std::uint32_t> order;
    if (metric.is_inclusive) {
        for (const auto root : anchor.roots) {
            order.push_back(root);
            append_siblings_first(anchor, root, order);
        }
    } else {
        order.resize(anchor.nodes.size());
        std::iota(order.begin(), order.end(), 0);
    }
    return order;
}

template <class T>
void decode_as(const char* bytes, std::endian order, std::span<double> values) {
    for (auto& value : values) {
        value = static_cast<double>(load_number<T>(bytes, order));
        bytes += sizeof(T);
    }
}

template <class Signed>
void decode_whole(const char* bytes, std::endian order, Encoding encoding, std::span<double> values) {
    if (encoding == Encoding::signed_whole) {
        decode_as<Signed>(bytes, order, values);
    } else {
        decode_as<std::make_unsigned_t<Signed>>(bytes, order, values);
    }
}

void decode_row(const char* bytes, const ValueType& type, std::endian order, std::span<double> values) {
    if (type.encoding == Encoding::real && type.bytes == 8 * type.parts()) {
        decode_as<double>(bytes, order, values);
    } else if (type.encoding == Encoding::real) {
        for (auto& value : values) {
            value = 0;
            for (std::size_t part = 0; part < type.count; ++part) {
                value += load_number<double>(bytes + type.offset + (8 * part), order);
            }
            bytes += type.bytes;
        }
    } else if (type.bytes == 8) {
        decode_whole<std::int64_t>(bytes, order, type.encoding, values);
        // A hardware counter that came out slightly negative; Cube shows it as 0.
        std::ranges::replace(values, 0x1p64, 0.0);
    } else if (type.bytes == 4) {
        decode_whole<std::int32_t>(bytes, order, type.encoding, values);
    } else if (type.bytes == 2) {
        decode_whole<std::int16_t>(bytes, order, type.encoding, values);
    } else {
        decode_whole<std::int8_t>(bytes, order, type.encoding, values);
    }
}

}  // namespace

std::optional<ValueType> parse_value_type(std::string_view name) {
    const auto whole = [](std::size_t bytes) { return ValueType{bytes, Encoding::signed_whole}; };
    const auto natural = [](std::size_t bytes) {
        return ValueType{bytes, Encoding::unsigned_whole, Algebra::unsigned_sum};
    };
    const std::array<std::pair<std::string_view, ValueType>, 14> types{{
        {"DOUBLE|FLOAT", {}},
        {"UINT64|UNSIGNED INTEGER", natural(8)},
        {"UINT32|UNSIGNED INT", natural(4)},
        {"UINT16|UNSIGNED SHORT INT", natural(2)},
        {"UINT8|CHAR", natural(1)},
        {"INT64|INTEGER|SIGNED INTEGER", whole(8)},
        {"INT32|INT|SIGNED INT", whole(4)},
        {"INT16|SHORT INT|SIGNED SHORT INT", whole(2)},
        {"INT8", whole(1)},
        {"MINDOUBLE", {.algebra = Algebra::minimum}},
        {"MAXDOUBLE", {.algebra = Algebra::maximum}},
        {"RATE", {.bytes = 16, .algebra = Algebra::ratio}},
        {"COMPLEX", {.bytes = 16, .algebra = Algebra::magnitude}},
        {"TAU_ATOMIC", {.bytes = 36, .offset = 20}},  // count, minimum, maximum, sum, sum of squares
    }};
    for (const auto& [spellings, type] : types) {
        if (std::ranges::count(split(spellings, "|"), name) > 0) {
            return type;
        }
    }
    const auto words = split(name, "()");
    const double size = words.size() == 2 ? parse_plain(words[1]).value_or(0) : 0;
    if (!(size >= 1 && size <= 65536) || !is_one_of(words[0], "NDOUBLES HISTOGRAM")) {
        return std::nullopt;
    }
    const auto count = static_cast<std::size_t>(size);
    const std::size_t bounds = words[0] == "HISTOGRAM" ? 16 : 0;
    return ValueType{.bytes = bounds + (8 * count), .offset = bounds, .count = count};
}

Rows::Rows(Archive& archive, const Anchor& anchor, const Metric& metric, const ValueType& type)
    : archive_(archive), type_(type), row_bytes_(anchor.locations * type.bytes), rows_(anchor.nodes.size()) {
    const auto nodes = read_index(anchor, metric);
    data_ = archive.find(metric.id + ".data").value_or(Extent{});
    constexpr std::string_view mark = "CUBEX.DATA";
    if (archive.view(data_, 0, mark.size()) != mark) {
        locate_packed_rows(nodes);
        return;
    }
    if ((data_.size - mark.size()) % row_bytes_ != 0 || (data_.size - mark.size()) / row_bytes_ != nodes.size()) {
        fail_as_damaged(archive.source(),
                        fmt::format("the values of {} do not fit the call tree", in_quotes(metric.name)));
    }
    for (std::size_t row = 0; row < nodes.size(); ++row) {
        rows_[nodes[row]] = {mark.size() + (row * row_bytes_), row_bytes_};
    }
}

std::vector<std::uint32_t> Rows::read_index(const Anchor& anchor, const Metric& metric) {
    const auto member = archive_.find(metric.id + ".index").value_or(Extent{});
    Cursor index{archive_.source(), archive_.view(member, 0, member.size)};
    if (index.take(11) != "CUBEX.INDEX") {
        fail_as_damaged(index.source, fmt::format("the index of {} has no header", in_quotes(metric.name)));
    }
    order_ = index.order = index.read<std::uint32_t>() == 1 ? std::endian::little : std::endian::big;
    auto order = storage_order(anchor, metric);
    if (index.skip(3).rest.empty()) {  // a dense index lists nothing
        return order;
    }
    std::vector<std::uint32_t> nodes;
    for (auto left = index.read<std::uint32_t>(); left > 0; --left) {
        const auto position = index.read<std::uint32_t>();
        if (position >= order.size()) {
            fail_as_damaged(index.source,
                            fmt::format("the index of {} leads out of the call tree", in_quotes(metric.name)));
        }
        nodes.push_back(order[position]);
    }
    return nodes;
}

// Each row is packed by itself. A table gives, for each, two positions and then its packed size.
void Rows::locate_packed_rows(const std::vector<std::uint32_t>& nodes) {
    const auto& source = archive_.source();
    Cursor header{source, archive_.view(data_, 0, 19), order_};
    const bool is_packed = header.take(11) == "ZCUBEX.DATA";
    const auto entries = header.read<std::uint64_t>();
    if (!is_packed || entries > data_.size / 24) {
        fail_as_damaged(source, "the values of a metric have no header");
    }
    if (row_bytes_ > limits::unpacked_bytes) {
        source.fail(0, "one row of values unpacks to more than the limit of {} MiB. Leave the metric out",
                    limits::unpacked_bytes >> 20U);
    }
    std::uint64_t start = 19 + (24 * entries);
    std::size_t row = 0;
    for (Cursor table{source, archive_.view(data_, 19, 24 * entries), order_}; !table.rest.empty();) {
        const auto size = table.skip(16).read<std::uint64_t>();
        if (size > 0 && row++ < nodes.size()) {
            rows_[nodes[row - 1]] = {start, size};
        }
        start += size;
    }
    if (row != nodes.size()) {
        fail_as_damaged(source, "the packed values of a metric do not fit its index");
    }
    inflater_.emplace(source);
    unpacked_.resize(row_bytes_);
}

void Rows::read(std::uint32_t node, std::span<double> values) {
    auto bytes = archive_.view(data_, rows_[node].start, rows_[node].size);
    if (inflater_) {
        inflater_->unpack_exactly(bytes, unpacked_);
        bytes = unpacked_;
    }
    const char* const row = bytes.data();
    decode_row(row, type_, order_, values);
}

}  // namespace scalescout::formats::cube
