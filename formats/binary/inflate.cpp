#include "formats/binary/inflate.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "formats/binary/cursor.hpp"
#include "formats/files/limits.hpp"

namespace scalescout::formats {

struct Inflater::Stream : z_stream {};

Inflater::Inflater(const Source& source, Framing framing) : source_(source), stream_(std::make_unique<Stream>()) {
    if (inflateInit2(stream_.get(), framing == Framing::none ? -MAX_WBITS : MAX_WBITS + 32) != Z_OK) {
        throw std::bad_alloc();
    }
}

Inflater::~Inflater() {
    inflateEnd(stream_.get());
}

void Inflater::start(std::string_view packed) {
    inflateReset(stream_.get());
    stream_->next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream_->avail_in = static_cast<uInt>(packed.size());
}

std::string Inflater::unpack(std::string_view packed) {
    const auto allowed =
        std::clamp(packed.size() * limits::expansion, limits::always_unpacked_bytes, limits::unpacked_bytes);
    std::string unpacked;
    start(packed);
    for (int state = Z_OK; state != Z_STREAM_END;) {
        const auto held = unpacked.size();
        unpacked.resize(std::min(held + std::max(held / 2, 4 * packed.size()) + 64, allowed + 1));
        stream_->next_out = reinterpret_cast<Bytef*>(unpacked.data() + held);
        stream_->avail_out = static_cast<uInt>(unpacked.size() - held);
        state = inflate(stream_.get(), Z_NO_FLUSH);
        unpacked.resize(unpacked.size() - stream_->avail_out);
        if (unpacked.size() > allowed) {
            source_.fail(0, "{} bytes unpack to more than the limit of {} MiB. If that is right, unpack them first",
                         packed.size(), allowed >> 20U);
        }
        if (state != Z_OK && state != Z_STREAM_END) {
            fail_as_damaged(source_, "compressed data cannot be unpacked");
        }
        // Files that were packed one by one and then joined.
        if (const auto rest = packed.substr(packed.size() - stream_->avail_in);
            state == Z_STREAM_END && is_gzip(rest)) {
            start(rest);
            state = Z_OK;
        }
    }
    return unpacked;
}

void Inflater::unpack_exactly(std::string_view packed, std::string& unpacked) {
    start(packed);
    stream_->next_out = reinterpret_cast<Bytef*>(unpacked.data());
    stream_->avail_out = static_cast<uInt>(unpacked.size());
    if (inflate(stream_.get(), Z_FINISH) != Z_STREAM_END || stream_->avail_out != 0) {
        fail_as_damaged(source_, "compressed data does not unpack to its size");
    }
}

}  // namespace scalescout::formats
