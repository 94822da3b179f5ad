#include "formats/binary/zip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include "formats/binary/cursor.hpp"
#include "formats/binary/inflate.hpp"
#include "formats/files/limits.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

constexpr std::string_view zip_member_mark = "PK\x03\x04";
constexpr std::string_view zip_entry_mark = "PK\x01\x02";
constexpr std::string_view zip_end_mark = "PK\x05\x06";
constexpr std::string_view zip64_end_mark = "PK\x06\x06";

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace

ZipReader::ZipReader(std::string_view archive, const Source& source) : archive_(archive), source_(source) {
    const auto end = archive.rfind(zip_end_mark);
    if (end == std::string_view::npos) {
        fail_as_damaged(source, "the zip archive has no directory");
    }
    std::uint64_t start = Cursor{source, archive.substr(end)}.skip(16).read<std::uint32_t>();
    if (start == UINT32_MAX) {
        start = Cursor{source, archive}.skip(archive.rfind(zip64_end_mark, end)).skip(48).read<std::uint64_t>();
    }
    Cursor directory{source, archive};
    directory.skip(start);
    while (directory.rest.starts_with(zip_entry_mark)) {
        Cursor record{source, directory.take(46)};
        Entry entry{.method = record.skip(10).read<std::uint16_t>(),
                    .checksum = record.skip(4).read<std::uint32_t>(),
                    .packed_size = record.read<std::uint32_t>(),
                    .size = record.read<std::uint32_t>()};
        const auto name = directory.take(record.read<std::uint16_t>());
        Cursor extras{source, directory.take(record.read<std::uint16_t>())};
        directory.skip(record.read<std::uint16_t>());
        entry.offset = record.skip(8).read<std::uint32_t>();
        // Zip64 moves each field that is full into the extra record 1.
        while (extras.rest.size() >= 4) {
            const auto kind = extras.read<std::uint16_t>();
            Cursor extra{source, extras.take(extras.read<std::uint16_t>())};
            for (auto* field : {&entry.size, &entry.packed_size, &entry.offset}) {
                *field = kind == 1 && *field == UINT32_MAX ? extra.read<std::uint64_t>() : *field;
            }
        }
        entries_.emplace(name, entry);
    }
}

const std::string& ZipReader::member(const std::string& name) {
    if (const auto known = unpacked_.find(name); known != unpacked_.end()) {
        return known->second;
    }
    if (!has(name)) {
        fail_as_damaged(source_, fmt::format("the archive lacks {}", in_quotes(name)));
    }
    const auto& [method, sum, packed_size, size, offset] = entries_[name];
    unpacked_bytes_ += std::min<std::uint64_t>(size, limits::unpacked_bytes + 1);
    if (unpacked_bytes_ > limits::unpacked_bytes) {
        source_.fail(0, "unpacks to more than the limit of {} MiB. Save fewer regions in it",
                     limits::unpacked_bytes >> 20U);
    }
    Cursor local{source_, archive_};
    const auto name_size = local.skip(offset).skip(26).read<std::uint16_t>();
    const auto extra_size = local.read<std::uint16_t>();
    const auto packed = local.skip(name_size).skip(extra_size).take(packed_size);
    auto content = method == 0 ? std::string(packed) : Inflater(source_, Inflater::Framing::none).unpack(packed);
    if (content.size() != size || checksum(content) != sum) {
        fail_as_damaged(source_, fmt::format("the checksum of {} is wrong", in_quotes(name)));
    }
    return unpacked_[name] = std::move(content);
}

std::string to_zip(const std::map<std::string, std::string>& members) {
    std::string archive;
    std::string directory;
    for (const auto& [name, content] : members) {
        if (archive.size() + content.size() > limits::file_bytes) {
            throw InputError(fmt::format("the archive would exceed {} MiB. Save fewer regions or metrics",
                                         limits::file_bytes >> 20U));
        }
        std::string fields;
        // Version 2.0, no flags, stored, and the first day of 1980, so that the same input gives the same bytes.
        for (const std::uint16_t field : {20, 0, 0, 0, 0x21}) {
            store_number(fields, field);
        }
        store_number(fields, checksum(content));
        store_number(fields, static_cast<std::uint32_t>(content.size()));
        store_number(fields, static_cast<std::uint32_t>(content.size()));
        store_number(fields, static_cast<std::uint32_t>(name.size()));  // with an empty extra field

        store_number<std::uint16_t>(directory.append(zip_entry_mark), 20);
        store_number(directory.append(fields).append(10, '\0'), static_cast<std::uint32_t>(archive.size()));
        directory += name;
        archive.append(zip_member_mark).append(fields).append(name).append(content);
    }
    const auto start = static_cast<std::uint32_t>(archive.size());
    archive.append(directory).append(zip_end_mark).append(4, '\0');
    store_number(archive, static_cast<std::uint16_t>(members.size()));
    store_number(archive, static_cast<std::uint16_t>(members.size()));
    store_number(archive, static_cast<std::uint32_t>(directory.size()));
    store_number(archive, start);
    return archive.append(2, '\0');
}

}  // namespace scalescout::formats
