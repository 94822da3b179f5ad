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

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace

ZipReader::ZipReader(std::string_view archive, const Source& source) : archive_(archive), source_(source) {
    const auto end = archive.rfind(zip_end_mark);
    if (end == std::string_view::npos) {
        fail_as_damaged(source, "the zip archive has no directory");
    }
    Cursor directory{source, archive};
    directory.skip(Cursor{source, archive.substr(end)}.skip(16).read<std::uint32_t>());
    while (directory.rest.starts_with(zip_entry_mark)) {
        const auto record = directory.take(46);
        Cursor lengths{source, record.substr(28)};
        entries_.emplace(directory.take(lengths.read<std::uint16_t>()), record);
        directory.skip(lengths.read<std::uint16_t>());
        directory.skip(lengths.read<std::uint16_t>());
    }
}

const std::string& ZipReader::member(const std::string& name) {
    if (const auto known = unpacked_.find(name); known != unpacked_.end()) {
        return known->second;
    }
    if (!has(name)) {
        fail_as_damaged(source_, fmt::format("the archive lacks {}", in_quotes(name)));
    }
    Cursor record{source_, entries_[name]};
    const auto method = record.skip(10).read<std::uint16_t>();
    const auto sum = record.skip(4).read<std::uint32_t>();
    const auto packed_size = record.read<std::uint32_t>();
    const auto size = record.read<std::uint32_t>();
    unpacked_bytes_ += size;
    if (unpacked_bytes_ > limits::unpacked_bytes) {
        source_.fail(0, "unpacks to more than the limit of {} MiB. Save fewer regions in it",
                     limits::unpacked_bytes >> 20U);
    }
    Cursor local{source_, archive_};
    const auto name_size = local.skip(record.skip(14).read<std::uint32_t>()).skip(26).read<std::uint16_t>();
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
